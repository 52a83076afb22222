import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { newAccount, type RoleName, type TestAccount } from "./accounts";
import { pagesUrl } from "./settings";

export * from "./accounts";
export { expect };

/** An account, signed in on a blank page of a browser of its own. */
export interface User extends TestAccount {
  page: Page;
}

interface Fixtures {
  /** What went wrong in any page. A test fails unless this ends up empty. */
  faults: string[];
  newUser(role?: RoleName, login?: string): Promise<User>;
  player: User;
  organizer: User;
  admin: User;
}

function collectFaults(context: BrowserContext, faults: string[]): void {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  // Chromium logs a violation of the content security policy, and React a failed render, as errors.
  context.on("console", (message) => {
    const isNetwork = message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !isNetwork) faults.push(message.text());
  });
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults, "errors and policy violations in the pages").toEqual([]);
  },
  context: async ({ context, faults }, use) => {
    collectFaults(context, faults);
    await use(context);
  },
  newUser: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (role, login) => {
      const account = await newAccount(role, login);
      const localStorage = [...account.storage].map(([name, value]) => ({ name, value }));
      const storageState = { cookies: [], origins: [{ origin: pagesUrl, localStorage }] };
      const context = await browser.newContext({ storageState });
      contexts.push(context);
      collectFaults(context, faults);
      return { ...account, page: await context.newPage() };
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  player: async ({ newUser }, use) => use(await newUser()),
  organizer: async ({ newUser }, use) => use(await newUser("organizer")),
  admin: async ({ newUser }, use) => use(await newUser("admin")),
});
