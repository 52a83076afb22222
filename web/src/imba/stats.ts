import { Stat } from "./schema";

/** Each stat with its field in `Scores`, which is also the class of its colour. */
export const STATS = [
  { stat: Stat.FORCE, field: "force" },
  { stat: Stat.COHERENCE, field: "coherence" },
  { stat: Stat.RESONANCE, field: "resonance" },
] as const;
