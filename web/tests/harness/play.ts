/** The clicks that take a player to a Vanguard table, and away from it. */

import { expect, type Page } from "@playwright/test";

export async function claimStarter(page: Page, clan = "Royal Paladin"): Promise<void> {
  await page.goto("/");
  const take = { name: "Take this deck" };
  await page.getByRole("region", { name: clan }).getByRole("button", take).click();
  await page.getByRole("dialog").getByRole("button", take).click();
  await expect(page.getByLabel("Your deck")).toBeVisible();
}

/** `mode` is a tile of the lobby, such as "Ranked". */
export async function joinQueue(page: Page, mode: string, deckName?: string): Promise<void> {
  await page.getByRole("link", { name: "Play", exact: true }).click();
  if (deckName) await page.getByLabel("Your deck").selectOption({ label: deckName });
  await page.getByRole("button", { name: new RegExp(`^${mode}`) }).click();
}

export async function expectTable(page: Page): Promise<void> {
  await expect(page.getByRole("region", { name: /^Field of/ })).toHaveCount(2, { timeout: 90_000 });
}

export async function concede(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Concede" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
  await expect(page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
}
