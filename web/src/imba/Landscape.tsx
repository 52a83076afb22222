/** The drawings. They repeat what the text says, and so are hidden from screen readers. */

import type { ReactNode } from "react";
import { classes } from "@/ui";
import "./landscape.css";

const STONES = 12;
const STARS = Array.from({ length: 60 }, (_, n) => ({
  x: (n * 197) % 800,
  y: (n * n * 31) % 230,
  r: 0.5 + (n % 3) * 0.35,
}));
const PINES = [28, 62, 88, 236, 262, 410, 432, 742, 772];
/** How a spell travels, by the column of its Path. */
const TRAILS = ["none", "3 9", "26 7 3 7", "14 14"];

/** Where a stone lies, counted from 0, and how large it looks from here. */
function place(stone: number): { x: number; y: number; scale: number } {
  const far = 1 - (1 - stone / (STONES + 1)) ** 1.35;
  const y = 362 - 104 * far + 16 * Math.sin(far * 2 * Math.PI);
  return { x: 96 + 552 * far, y, scale: 1 - 0.62 * far };
}

function RavenShape(): ReactNode {
  return (
    <g className="imba-bird">
      <path d="M2 62 30 46C34 30 48 22 60 20 62 10 70 5 78 7 82 8 85 10 87 12L101 19 86 21C84 25 82 28 81 32 80 48 70 58 56 61L58 74 65 77H53L51 62H46V74L52 77H42L41 60C36 60 30 60 26 59L8 68Z" />
      <path className="wing" d="M66 30C62 46 46 53 22 54M58 31C53 41 45 46 34 48" />
      <circle cx="78" cy="14" r="1.9" />
    </g>
  );
}

export function RavenPortrait(): ReactNode {
  return (
    <svg className="imba-portrait" viewBox="-14 -22 128 128" aria-hidden="true">
      <circle className="halo" cx="50" cy="42" r="60" />
      <RavenShape />
    </svg>
  );
}

/** It is as full as its `life`, from 0 to 1. */
export function Globe({ life, isShielded }: { life: number; isShielded: boolean }): ReactNode {
  return (
    <svg className="imba-portrait" viewBox="-64 -64 128 128" aria-hidden="true">
      <clipPath id="imba-globe">
        <circle r="48" />
      </clipPath>
      <circle className="halo" r="48" />
      <g clipPath="url(#imba-globe)">
        <path className="sea" d={`M-48 ${46 - 96 * life}q24-9 48 0t48 0V48H-48Z`} />
      </g>
      <g className="meridians">
        <ellipse rx="20" ry="48" />
        <ellipse rx="48" ry="16" />
        <circle r="48" />
      </g>
      {isShielded && <path className="shield" d="M0-62 54-31V31L0 62-54 31V-31Z" />}
    </svg>
  );
}

function Gate({ masks }: { masks: number[] }): ReactNode {
  return (
    <g className="imba-gate" transform="translate(668 250)">
      <circle r="150" cy="-60" fill="url(#imba-glow)" />
      <path d="M-66 0V-84L-54-118-42-84V-72H-34V-116L-22-104 0-168 22-104 34-116V-72H42V-84L54-118 66-84V0H24V-66A24 24 0 0 0-24-66V0Z" />
      {[...masks.entries()].map(([index, layers]) => (
        <g
          key={index}
          className={classes("mask", layers === 0 && "broken")}
          transform={`translate(0 ${-72 + 25 * index})`}
        >
          <path d="M-11-9Q0-14 11-9 12 6 0 12-12 6-11-9Z" />
          <path className="eyes" d="M-7-3-2-1M7-3 2-1" />
        </g>
      ))}
    </g>
  );
}

interface LandscapeProps {
  /** Stones laid. */
  road?: number;
  rank?: number;
  masks?: number[];
  isStormy?: boolean;
  /** Shows all of it, where otherwise the edges would be cut to fill the space. */
  isWhole?: boolean;
  /** The spell just admitted: the columns of its Source and its Path. */
  spell?: { epoch: number; source: number; path: number };
}

export function Landscape(props: LandscapeProps): ReactNode {
  const { road = 0, rank = 0, masks = [1, 1, 1], isStormy, isWhole, spell } = props;
  const here = place(road);
  const size = 0.45 + here.scale * 0.55;
  return (
    <svg
      className={classes("imba-landscape", isStormy && "stormy")}
      viewBox="0 0 800 400"
      preserveAspectRatio={isWhole ? "xMidYMax meet" : "xMidYMax slice"}
      aria-hidden="true"
    >
      <linearGradient id="imba-sky" gradientUnits="userSpaceOnUse" x2="0" y2="280">
        <stop className="zenith" />
        <stop className="horizon" offset="1" />
      </linearGradient>
      <radialGradient id="imba-glow">
        <stop stopColor="#4be3a4" stopOpacity="0.45" />
        <stop stopColor="#4be3a4" stopOpacity="0" offset="1" />
      </radialGradient>
      <rect x="-400" y="-2000" width="1600" height="2400" fill="url(#imba-sky)" />
      {STARS.map(({ x, y, r }) => (
        <circle key={x} className="star" cx={x} cy={y} r={r} />
      ))}
      <path className="moon" d="M500 74a30 30 0 1 0 26 44 25 25 0 0 1-26-44Z" />
      <path
        className="far"
        d="M-400 232H0L70 188 132 222 214 168 310 230 384 200 470 238 560 204 800 240H1200V400H-400Z"
      />
      <Gate masks={masks} />
      <path className="near" d="M-400 278H0Q130 244 290 262T560 250 800 250H1200V400H-400Z" />
      {PINES.map((x) => (
        <path
          key={x}
          className="pine"
          d={`M${x} ${232 + (x % 13)}l7 16h-4l8 16h-5l7 14h-26l7-14h-5l8-16h-4Z`}
        />
      ))}
      {Array.from({ length: STONES + 1 }, (_, stone) => ({ stone, ...place(stone) })).map((it) => (
        <path
          key={it.stone}
          className={classes("stone", it.stone <= road && "laid")}
          d="M-34 5-12-9 34-5 12 9Z"
          transform={`translate(${it.x} ${it.y}) scale(${it.scale})`}
        />
      ))}
      {spell && (
        <path
          key={spell.epoch}
          className="spell"
          style={{ stroke: `hsl(${150 + spell.source * 45} 85% 70%)` }}
          strokeDasharray={TRAILS[spell.path % TRAILS.length]}
          d={`M${here.x + 48 * size} ${here.y - 58 * size}Q${here.x / 2 + 400} ${60 + 14 * spell.path} 810 190`}
        />
      )}
      <g transform={`translate(${here.x} ${here.y}) scale(${size}) translate(-52 -77)`}>
        <circle cx="52" cy="40" r="80" fill="url(#imba-glow)" />
        <RavenShape />
        {Array.from({ length: Math.min(rank, 9) }, (_, level) => -8 - 11 * level).map((y) => (
          <path key={y} className="stack" d={`M52 ${y}l20-6 20 6-20 6Z`} />
        ))}
      </g>
      {isStormy && (
        <path className="bolt" d="M372-400V0L340 92 366 88 324 186 390 68 364 72 406 0V-400Z" />
      )}
    </svg>
  );
}
