import "./ladder.css";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import type { Rank } from "@/gen/croupier/v1/ledger_pb";
import { classes } from "@/ui";
import { useText } from "./messages";

export function RankBadge({ rank, large }: { rank: Rank; large?: boolean }): ReactNode {
  const text = useText();
  const { tier, division, stars } = rank;
  return (
    <span className={classes("rank-badge", large && "large")} data-tier={tier}>
      <span className="rank-crest" aria-hidden>
        {division || <Star />}
      </span>
      <strong>
        {text.tiers[tier] ?? tier} {division || ""}
      </strong>
      <span className="rank-stars" role="img" aria-label={text.stars(stars)}>
        <Star />
        {stars}
      </span>
    </span>
  );
}
