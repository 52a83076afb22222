import { create } from "@bufbuild/protobuf";
import type { ReactNode } from "react";
import { type Score, ScoreSchema, TableVerdict } from "@/gen/croupier/v1/tournament_state_pb";
import { TextField } from "@/ui";
import type { Names } from "./event";
import { useEventText } from "./messages";

const VERDICTS = [
  TableVerdict.FIRST,
  TableVerdict.SECOND,
  TableVerdict.DRAW,
  TableVerdict.DOUBLE_LOSS,
];

export function gamesToWin(bestOf: number): number {
  return Math.ceil(bestOf / 2);
}

/** With this verdict, and no game to the loser. */
export function cleanScore(verdict: TableVerdict, bestOf: number): Score {
  const gamesOf = (winner: TableVerdict): number => (verdict === winner ? gamesToWin(bestOf) : 0);
  return create(ScoreSchema, {
    verdict,
    firstGames: gamesOf(TableVerdict.FIRST),
    secondGames: gamesOf(TableVerdict.SECOND),
  });
}

/** "2–1", or the verdict if nobody won. */
export function ScoreFigure({ score }: { score: Score }): ReactNode {
  const text = useEventText();
  if (score.verdict === TableVerdict.DRAW) return text.draw;
  if (score.verdict === TableVerdict.DOUBLE_LOSS) return text.doubleLoss;
  return `${score.firstGames}–${score.secondGames}`;
}

function useVerdictWords([first, second]: Names): Record<TableVerdict, string> {
  const text = useEventText();
  return {
    [TableVerdict.UNSPECIFIED]: "",
    [TableVerdict.FIRST]: text.wins(first),
    [TableVerdict.SECOND]: text.wins(second),
    [TableVerdict.DRAW]: text.draw,
    [TableVerdict.DOUBLE_LOSS]: text.doubleLoss,
  };
}

/** "Kai wins 2–1". */
export function ScoreWords({ score, names }: { score: Score; names: Names }): ReactNode {
  const games = [score.firstGames, score.secondGames].sort((a, b) => b - a);
  const isSeries = score.firstGames + score.secondGames > 1;
  return (
    <strong>
      {useVerdictWords(names)[score.verdict]} {isSeries && games.join("–")}
    </strong>
  );
}

interface ScoreFieldsProps {
  names: Names;
  bestOf: number;
  score: Score | undefined;
  onChange(score: Score): void;
}

export function ScoreFields({ names, bestOf, score, onChange }: ScoreFieldsProps): ReactNode {
  const [text, words] = [useEventText(), useVerdictWords(names)];
  const sides = [
    ["firstGames", names[0]],
    ["secondGames", names[1]],
  ] as const;
  return (
    <>
      <div className="score-verdicts" role="radiogroup" aria-label={text.result}>
        {VERDICTS.map((verdict) => (
          <label key={verdict} className="checkbox">
            <input
              type="radio"
              name="verdict"
              required
              checked={score?.verdict === verdict}
              onChange={() => onChange(cleanScore(verdict, bestOf))}
            />
            {words[verdict]}
          </label>
        ))}
      </div>
      {score && bestOf > 1 && (
        <div className="score-games">
          {sides.map(([field, name]) => (
            <TextField
              key={field}
              type="number"
              min={0}
              max={gamesToWin(bestOf)}
              label={text.gamesOf(name)}
              value={score[field]}
              onChange={(games) => onChange({ ...score, [field]: Math.trunc(Number(games)) })}
            />
          ))}
        </div>
      )}
    </>
  );
}
