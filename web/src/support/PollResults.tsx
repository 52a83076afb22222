import "./support.css";
import type { ReactNode } from "react";
import type { Poll } from "@/gen/croupier/v1/balance_pb";
import { useFormat } from "@/kit";
import { Badge, Panel } from "@/ui";
import { useText } from "./messages";
import { useTranslated } from "./words";

interface PollResultsProps {
  poll: Poll;
  /** Without it, the choices are only shown. */
  onVote?(choice: number): void;
  actions?: ReactNode;
}

export function PollResults({ poll, onVote, actions }: PollResultsProps): ReactNode {
  const [text, format, translated] = [useText(), useFormat(), useTranslated()];
  const total = poll.votes.reduce((sum, votes) => sum + votes, 0);
  const choices = poll.choices.map((words, index) => ({
    index,
    label: translated(words),
    votes: poll.votes[index],
  }));
  return (
    <Panel title={translated(poll.question)} actions={actions}>
      {choices.map(({ index, label, votes }) => (
        <div key={index} className="support-choice">
          <div className="row spread">
            {onVote ? (
              <label className="checkbox">
                <input
                  type="radio"
                  name={poll.pollId}
                  checked={poll.ownChoice === index}
                  disabled={poll.closed}
                  onChange={() => onVote(index)}
                />
                {label}
              </label>
            ) : (
              label
            )}
            {votes !== undefined && <span className="muted">{text.votes(votes)}</span>}
          </div>
          {votes !== undefined && <progress aria-label={label} value={votes} max={total || 1} />}
        </div>
      ))}
      <div>
        {poll.closed ? (
          <Badge>{text.closed}</Badge>
        ) : (
          <Badge tone="good">{text.closes(format.dateTime(poll.closesAtMs))}</Badge>
        )}
      </div>
    </Panel>
  );
}
