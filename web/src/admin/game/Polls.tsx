import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BalanceService, type Poll } from "@/gen/croupier/v1/balance_pb";
import { client } from "@/kit";
import { PollResults, useSupportText, useTranslated } from "@/support";
import { Empty, Paged } from "@/ui";
import { Choice, NO_WORDS, Task, TranslatedFields, useListing } from "../parts";
import { useGameText } from "./messages";

const balance = client(BalanceService);
const LENGTHS = [1, 3, 7, 14, 30];

function linesOf(words: string): string[] {
  return words.split("\n").filter((line) => line.trim());
}

function NewPoll({ onDone }: { onDone(): void }): ReactNode {
  const text = useGameText();
  const [question, setQuestion] = useState(NO_WORDS);
  const [lines, setLines] = useState(NO_WORDS);
  const [days, setDays] = useState(7);
  async function createPoll(): Promise<void> {
    const choices = linesOf(lines.en).map((en, index) => ({ en, ru: linesOf(lines.ru)[index] }));
    await balance.createPoll({ question, choices, days });
    setQuestion(NO_WORDS);
    setLines(NO_WORDS);
  }
  return (
    <Task
      verb={text.createPoll}
      title={text.createPoll}
      wide
      look={{ variant: "primary", icon: Plus }}
      onSubmit={createPoll}
      onDone={onDone}
    >
      <TranslatedFields label={text.question} value={question} onChange={setQuestion} />
      <TranslatedFields
        label={text.choices}
        hint={text.choicesHint}
        rows={5}
        value={lines}
        onChange={setLines}
      />
      <Choice
        label={text.openFor}
        options={LENGTHS}
        nameOf={text.days}
        value={days}
        onChange={setDays}
      />
    </Task>
  );
}

export function Polls(): ReactNode {
  const [text, support, translated] = [useGameText(), useSupportText(), useTranslated()];
  const polls = useListing("polls", (pageToken) => balance.listPolls({ pageToken }), []);
  const closingOf = ({ closed, pollId, question }: Poll): ReactNode =>
    !closed && (
      <Task
        verb={text.closePoll}
        title={translated(question)}
        look={{ small: true }}
        onSubmit={() => balance.closePoll({ pollId })}
        onDone={polls.reload}
      />
    );
  return (
    <>
      <div className="row">
        <NewPoll onDone={polls.reload} />
      </div>
      <Paged pages={polls} empty={<Empty title={support.noPolls} />}>
        {(items) => (
          <div className="admin-pair">
            {items.map((poll) => (
              <PollResults key={poll.pollId} poll={poll} actions={closingOf(poll)} />
            ))}
          </div>
        )}
      </Paged>
    </>
  );
}
