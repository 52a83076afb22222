/** Plays Vanguard with the mouse, knowing only what the page highlights. */

import type { Page } from "@playwright/test";
import { sleep } from "@/connection";

const LOOK_EVERY_MS = 60;

/**
 * Runs in the page, and says where to click next. It rides, fills its front row, attacks the vanguard
 * with everything, and guards only where the tutorial leaves no other move.
 */
function look(): { x: number; y: number } | "wait" | "over" {
  const find = (selector: string): Element | null => document.querySelector(selector);
  if (find(".table-result")) return "over";
  const bar = find("[data-prompt][aria-busy=false]");
  if (!bar) return "wait";

  const frontRow = ".table-half.near .table-circle:nth-child(-n+3)";
  const question = bar.textContent;
  const wantsHandCard =
    question.startsWith("Ride") || (question.startsWith("Main") && find(`${frontRow} > span`));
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
  if (!wish) return "wait";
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
    const next = await page.evaluate(look);
    if (next === "over" || (await isEnough?.())) return;
    if (next === "wait") await sleep(LOOK_EVERY_MS);
    else await page.mouse.click(next.x, next.y);
  }
}
