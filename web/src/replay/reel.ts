import { ReplayService } from "@/gen/croupier/v1/replay_pb";
import type { View } from "@/gen/croupier/vanguard/v1/view_pb";
import { client, unpackStep } from "@/kit";
import { Chronicle, type Line } from "@/table/chronicle";
import { SCHEMAS } from "@/table/game";

const PAGE_SIZE = 500;

export interface Still {
  view: View;
  atMs: number;
  /** How many lines of the log have been told by now. */
  lines: number;
}

/** A whole match, loaded at once so that any step is at hand. */
export interface Reel {
  stills: Still[];
  log: Line[];
  contentVersion: string;
}

/** As one seat saw it, or with everything shown. */
export async function loadReel(matchId: string, seat: number | undefined): Promise<Reel> {
  const reel: Reel = { stills: [], log: [], contentVersion: "" };
  const chronicle = new Chronicle();
  let afterSeq = 0n;
  for (;;) {
    const page = await client(ReplayService).getReplay({
      matchId,
      seat,
      afterSeq,
      pageSize: PAGE_SIZE,
    });
    reel.contentVersion = page.contentVersion;
    for (const update of page.updates) {
      const step = unpackStep(SCHEMAS, update);
      const lines = chronicle.read(step);
      reel.log.push(...lines);
      afterSeq = step.seq;
      // A step with nothing to tell, such as a pass, would look like a button that does not work.
      const isWorthAStop = lines.length > 0 || reel.stills.length === 0 || step.outcome;
      if (step.view && isWorthAStop) {
        reel.stills.push({ view: step.view, atMs: Number(step.atMs), lines: reel.log.length });
      }
    }
    if (page.updates.length === 0 || afterSeq >= page.lastSeq) return reel;
  }
}

/** The first still of the next turn, or the last still. */
export function nextTurn(stills: Still[], at: number): number {
  const turn = stills[at]?.view.turn;
  const found = stills.findIndex(({ view }, index) => index > at && view.turn !== turn);
  return found < 0 ? stills.length - 1 : found;
}

/** The first still of this turn or, from there, of the one before. */
export function previousTurn(stills: Still[], at: number): number {
  const turn = stills[at - 1]?.view.turn;
  return stills.findLastIndex(({ view }, index) => index < at && view.turn !== turn) + 1;
}
