/** Arrows move between the buttons of a panel as they lie on the screen, and digits pick from a row. */

import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef } from "react";

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much worse it is for a button to lie to one side than straight ahead. */
const SIDEWAYS_PENALTY = { horizontal: 8, vertical: 0.1 };

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function neighbour(from: HTMLElement, among: HTMLElement[], [dx, dy]: [number, number]) {
  const [x, y] = centre(from);
  const penalty = dx === 0 ? SIDEWAYS_PENALTY.vertical : SIDEWAYS_PENALTY.horizontal;
  const placed = among.map((button) => {
    const [toX, toY] = centre(button);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return { button, ahead, distance: ahead + aside * penalty };
  });
  return placed.filter(({ ahead }) => ahead > 8).sort((a, b) => a.distance - b.distance)[0]?.button;
}

/** Presses a row's card, and goes on to the next row or to the button that follows the rows. */
function pick(panel: HTMLElement, focused: HTMLElement, digit: number): void {
  const rows = [...panel.querySelectorAll<HTMLElement>("[data-row]")];
  const row = focused.closest<HTMLElement>("[data-row]") ?? rows[0];
  const card = row?.querySelectorAll("button")[digit - 1];
  if (!row || !card) return;
  const following = panel.querySelector<HTMLElement>("[data-after-rows]");
  (rows[rows.indexOf(row) + 1] ?? following ?? card).focus();
  card.click();
}

function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  const [panel, focused] = [event.currentTarget, event.target as HTMLElement];
  if (event.ctrlKey || event.altKey || event.metaKey || focused.closest("dialog")) return;
  const direction = DIRECTIONS[event.key];
  if (direction) {
    const buttons = [...panel.querySelectorAll<HTMLElement>("button:enabled")];
    const isOnButton = buttons.includes(focused);
    (isOnButton
      ? neighbour(focused, buttons, direction)
      : focused.querySelector("button")
    )?.focus();
    event.preventDefault();
  } else if (/^[1-9]$/.test(event.key) && !event.repeat) {
    pick(panel, focused, Number(event.key));
  } else if (event.key === "Enter" && event.repeat) {
    // A key held down must not confirm twice.
    event.preventDefault();
  }
}

interface PanelKeys {
  ref: RefObject<HTMLElement | null>;
  tabIndex: number;
  onKeyDown: typeof onKeyDown;
}

/**
 * Gives a panel the keys, and the focus whenever it has nowhere else to be. The panel itself takes it,
 * so that no choice is a default, unless one button is all there is and has `data-only`.
 */
export function usePanelKeys(): PanelKeys {
  const ref = useRef<HTMLElement>(null);
  // Before the paint, so that no key pressed at the sight of the panel is lost.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const only = ref.current?.querySelector<HTMLElement>("[data-only]");
    (only ?? ref.current)?.focus({ preventScroll: true });
  });
  return { ref, tabIndex: -1, onKeyDown };
}
