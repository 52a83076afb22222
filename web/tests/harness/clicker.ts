/** Plays Vanguard with the mouse, knowing only what the page highlights. */

import type { Page } from "@playwright/test";

/**
 * Runs in the page, and says where to click next, or nothing once the match is over. It rides, fills its
 * front row, attacks the vanguard with everything, and guards only where the tutorial has no other move.
 */
async function nextClick(): Promise<{ x: number; y: number } | undefined> {
  const find = (selector: string): Element | null => document.querySelector(selector);
  const openPrompt = "[data-prompt][aria-busy=false]";
  while (!find(openPrompt)) {
    if (find(".table-result")) return undefined;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }

  const frontRow = ".table-half.near .table-circle:nth-child(-n+3)";
  const question = find(openPrompt)?.textContent ?? "";
  const hasRoom = find(`${frontRow} > span`);
  const wantsHandCard = question.startsWith("Ride") || (question.startsWith("Main") && hasRoom);
  const wishes = [
    find(".table-half.far .lead [data-mark=target]"),
    find(`${frontRow} .table-vacancy`),
    find("[data-prompt] .primary:enabled"),
    find("[data-mark=target]"),
    wantsHandCard && find(".table-hand [data-mark=playable]"),
    question.startsWith("Battle") && find("[data-mark=playable]"),
    find("[data-prompt] .button:enabled"),
    find("[data-mark=playable]"),
  ];
  const wish = wishes.find((element) => element instanceof Element);
  if (!wish) throw new Error(`Nothing on the page answers "${question}"`);
  const { x, y, width, height } = wish.getBoundingClientRect();
  // The cards of a full hand overlap from the right.
  return { x: x + Math.min(width / 2, 15), y: y + height / 2 };
}

/**
 * Answers prompts until the match ends, or `isEnough` says so before a click. It moves the mouse
 * itself, because `Locator.click` waits out several animation frames each time.
 */
export async function playOn(page: Page, isEnough?: () => Promise<boolean>): Promise<void> {
  for (;;) {
    const point = await page.evaluate(nextClick);
    if (!point || (await isEnough?.())) return;
    await page.mouse.click(point.x, point.y);
  }
}
