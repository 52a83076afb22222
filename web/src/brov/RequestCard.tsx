import { type ReactNode, useEffect, useState } from "react";
import type { Question, Request } from "@/gen/croupier/brov/v1/request_pb";
import { minutesAndSeconds, useAction, useServerTime } from "@/kit";
import { Badge, Button, Notice, Panel, TextField } from "@/ui";
import type { Act } from "./game";
import { useText } from "./messages";

/** The second half of a double click must not allow the request that takes this one's place. */
const ARM_AFTER_MS = 700;

interface Choice {
  options: number[];
  text: string;
}

interface RequestCardProps {
  request: Request;
  agent: string;
  canApprove: boolean;
  /** How many wait behind it. */
  queued: number;
  act: Act;
}

export function RequestCard(props: RequestCardProps): ReactNode {
  const { request, agent, canApprove, queued, act } = props;
  const [text, now, decide] = [useText(), useServerTime(), useAction(act)];
  const { id: requestId, questions } = request;
  const [choices, setChoices] = useState(() =>
    questions.map((): Choice => ({ options: [], text: "" })),
  );
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARM_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const isQuestion = questions.length > 0;
  const isAnswered = choices.every((choice) => choice.options.length > 0 || choice.text.trim());
  const isWaiting = !isArmed || decide.pending;
  const send = (decision: "approve" | "deny" | "defer"): Promise<boolean> =>
    decide.run({ case: decision, value: { requestId } });
  const clock = (
    <>
      {queued > 0 && <Badge>{text.queued(queued)}</Badge>}
      <span role="timer" className="numeric">
        {minutesAndSeconds(Number(request.deadlineMs) - now)}
      </span>
    </>
  );
  return (
    <Panel
      className="brov-request"
      title={isQuestion ? text.asks(agent) : text.wants(agent, request.tool)}
      actions={clock}
    >
      {!isQuestion && <pre className="brov-code">{request.input}</pre>}
      {request.truncated && <Notice tone="gold">{text.truncated}</Notice>}
      {questions.map((question, index) => (
        <QuestionFields
          key={question.text}
          question={question}
          choice={choices[index] ?? { options: [], text: "" }}
          onChange={(choice) => setChoices(choices.with(index, choice))}
        />
      ))}
      <div className="row">
        {isQuestion ? (
          <Button
            variant="primary"
            disabled={isWaiting || !isAnswered}
            onClick={() => decide.run({ case: "answer", value: { requestId, choices } })}
          >
            {text.answer}
          </Button>
        ) : (
          <Button
            variant="primary"
            disabled={isWaiting || !canApprove}
            onClick={() => send("approve")}
          >
            {text.allow}
          </Button>
        )}
        <Button variant="danger" disabled={isWaiting} onClick={() => send("deny")}>
          {text.deny}
        </Button>
        <Button variant="quiet" disabled={isWaiting} onClick={() => send("defer")}>
          {text.defer}
        </Button>
      </div>
    </Panel>
  );
}

interface QuestionFieldsProps {
  question: Question;
  choice: Choice;
  onChange(choice: Choice): void;
}

function QuestionFields({ question, choice, onChange }: QuestionFieldsProps): ReactNode {
  const text = useText();
  const { multiSelect } = question;

  function pick(index: number, isPicked: boolean): void {
    const others = choice.options.filter((option) => option !== index);
    const options = isPicked ? [...others, index].sort((a, b) => a - b) : others;
    onChange(multiSelect ? { ...choice, options } : { options: [index], text: "" });
  }

  return (
    <fieldset className="stack brov-question">
      <legend>
        {question.header && <Badge tone="info">{question.header}</Badge>} {question.text}
      </legend>
      {[...question.options.entries()].map(([index, { label, description }]) => (
        <label key={index} className="checkbox">
          <input
            type={multiSelect ? "checkbox" : "radio"}
            name={question.text}
            checked={choice.options.includes(index)}
            onChange={(event) => pick(index, event.target.checked)}
          />
          <span>
            <strong>{label}</strong> <span className="muted">{description}</span>
          </span>
        </label>
      ))}
      <TextField
        label={text.ownWords}
        value={choice.text}
        maxLength={500}
        onChange={(words) => onChange({ options: multiSelect ? choice.options : [], text: words })}
      />
    </fieldset>
  );
}
