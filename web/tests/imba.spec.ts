import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./harness";

const TABS_MAX = 60;
/** Under this, a failing World always meets a crisis before it can break. */
const STRAIN_MAX = 24;

/** Reaches a button with Tab alone, and presses it with Enter. */
async function press(page: Page, button: Locator): Promise<void> {
  await expect(button).toBeVisible();
  for (let tabs = 0; tabs < TABS_MAX; tabs++) {
    if (await button.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(button).toBeFocused();
  await page.keyboard.press("Enter");
}

/** Nothing scrolls, and both sides and every control are wholly in sight. */
async function expectOneScreen(page: Page): Promise<void> {
  const overflowing = await page.evaluate(() => {
    const parts = document.querySelectorAll("html, main section, .imba-workbench, main button");
    const isOut = (part: Element) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const scrolls =
        part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      return scrolls || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    return [...parts].filter(isOut).map((part) => `${part.tagName} ${part.className}`);
  });
  expect(overflowing).toEqual([]);
  for (const name of ["Raven", "World"]) {
    await expect(page.getByRole("region", { name, exact: true })).toBeInViewport({ ratio: 1 });
  }
}

/** Presses a key or a button, and waits until the panel in the centre has changed. */
async function move(page: Page, input: Locator | string): Promise<void> {
  const panel = page.locator(".imba-question, .imba-constructor");
  const before = await panel.innerHTML();
  await expectOneScreen(page);
  await (typeof input === "string" ? page.keyboard.press(input) : press(page, input));
  await expect.poll(() => panel.innerHTML()).not.toBe(before);
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "false");
}

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

async function readScenes(page: Page): Promise<void> {
  while (await button(page, "Next").isVisible()) await move(page, "Enter");
}

/** Tries one recipe after another, as a player may, since checking is free. */
async function castAGentleSpell(page: Page): Promise<void> {
  const rows = await page.locator("[data-row]").all();
  for (let number = 0; ; number++) {
    // A step of 7 varies every row at once, and still comes to every recipe.
    let rest = number * 7;
    for (const row of rows) {
      const cards = await row.getByRole("button").all();
      const card = cards[rest % cards.length] as Locator;
      rest = Math.floor(rest / cards.length);
      if ((await card.getAttribute("aria-pressed")) === "false") await move(page, card);
    }
    await move(page, button(page, "Check"));
    const strain = (await page.locator(".imba-ruling").innerText()).match(/▼ (\d+) strain/)?.[1];
    if (Number(strain) <= STRAIN_MAX) break;
  }
  await move(page, button(page, "Confirm"));
}

test("a whole cycle is played by keyboard alone on one screen", async ({ player: { page } }) => {
  const lastChange = page.getByRole("region", { name: "Last change" });
  await page.goto("/imba");
  await press(page, button(page, "New game"));
  await expect(page.getByRole("heading", { name: "Scene 00" })).toBeVisible();
  await readScenes(page);

  // The first law is always the same. Will, Release and Echo fall two short of it.
  await move(page, "1");
  await expect(
    page.getByRole("button", { pressed: true }).and(page.locator(".imba-card")),
  ).toHaveCount(0);
  for (const key of ["1", "1", "2"]) await move(page, key);
  await move(page, button(page, "Confirm"));
  await expect(page.getByText("HOLD: it falls apart")).toBeVisible();
  await expect(page.getByText("✕ Goal")).toBeVisible();
  await expect(page.getByText("✓ Interface")).toBeVisible();

  // The draft outlives the page, and the arrows lead from card to card.
  await page.reload();
  await expect(
    page.getByText("Gather your will, loose what is held, follow the echo."),
  ).toBeVisible();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(button(page, /^Road/)).toBeFocused();
  await move(page, "Enter");
  await move(page, button(page, "Check"));
  await expect(page.getByText(/^APPEND WITH COST/)).toBeVisible();
  await move(page, button(page, "Confirm"));
  await expect(lastChange).toContainText("Rank 1→2");
  await expect(lastChange).toContainText("strained by the spell");
  await readScenes(page);
  await move(page, button(page, /Initiative/));
  await expect(lastChange).toContainText("capacity");

  while (!(await button(page, /^Yield/).isVisible())) {
    if (await button(page, /^Stage a tick/).isVisible()) {
      await move(page, "1");
      await readScenes(page);
      await castAGentleSpell(page);
    } else {
      // A scene, or a crisis.
      await move(page, (await button(page, "Next").isVisible()) ? "Enter" : "1");
    }
  }
  await move(page, button(page, /^Yield/));
  await readScenes(page);
  await move(page, button(page, /^Throw/));
  const damage = Number((await button(page, /^XZ/).innerText()).match(/▼ (\d+)/)?.[1]);
  await move(page, "2");
  await move(page, "Enter");
  await expect(lastChange).toContainText(`▼ ${damage}`);
  await readScenes(page);
  await move(page, button(page, /^Surrender/));
  await readScenes(page);
  await move(page, button(page, /^Forecast/));
  await expect(page.getByText("Cycle 2")).toBeVisible();
  await expectOneScreen(page);

  // A new game begins at Scene 00, with the Chronicle as it was.
  await press(page, button(page, "New game"));
  await press(page, page.getByRole("dialog").getByRole("button", { name: "New game" }));
  await expect(page.getByRole("heading", { name: "Scene 00" })).toBeVisible();
  await press(page, button(page, "Chronicle"));
  await expect(page.getByRole("dialog")).toContainText("First price");
  await expect(page.getByRole("dialog")).toContainText("Forecast");
});
