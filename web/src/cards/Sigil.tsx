import type { ReactNode } from "react";

/** FNV-1a, so that a card has the same figure everywhere. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return value >>> 0;
}

function star(rays: number, outer: number, inner: number, turn: number): string {
  const corners = Array.from({ length: rays * 2 }, (_, index) => {
    const [angle, radius] = [(Math.PI * (index + turn)) / rays, index % 2 ? inner : outer];
    return `${(Math.sin(angle) * radius).toFixed(1)},${(-Math.cos(angle) * radius).toFixed(1)}`;
  });
  return corners.join(" ");
}

/** Up to this many degrees either way, so that a clan's cards are told apart at a glance. */
const HUE_SPREAD = 32;

export function hueShift(nameId: string): number {
  return ((hash(nameId) >>> 16) % (HUE_SPREAD * 2 + 1)) - HUE_SPREAD;
}

/** Stands in for art: a figure of its own for each card, which grows with the grade. */
export function Sigil({ nameId, grade }: { nameId: string; grade: number }): ReactNode {
  const seed = hash(nameId);
  const rays = 3 + (seed % 7);
  const reach = 36 + grade * 5;
  const waist = 14 + ((seed >>> 8) % 14);
  return (
    <svg className="card-sigil" viewBox="-50 -50 100 100" aria-hidden="true">
      <polygon points={star(rays * 2, reach * 1.7, waist, 0)} opacity="0.1" />
      <polygon points={star(rays, reach * 0.85, waist, 1)} fill="#0b1016" opacity="0.35" />
      <polygon points={star(rays, reach, waist + 6, 0)} opacity="0.55" />
      <circle r={reach - 6} fill="none" stroke="currentColor" strokeWidth="0.6" opacity="0.6" />
      <circle r="21" fill="#0b1016" opacity="0.72" />
    </svg>
  );
}
