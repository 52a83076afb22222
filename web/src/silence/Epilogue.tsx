import type { ReactNode } from "react";
import { Link } from "react-router";
import { useText } from "./messages";
import { useWords } from "./names";
import type { Epilogue as Told } from "./schema";
import { Subtitle } from "./Voices";

export function Epilogue({ epilogue }: { epilogue: Told }): ReactNode {
  const [text, { told }] = [useText(), useWords()];
  return (
    <main className="silence-page silence-epilogue">
      <p className="silence-clock">05:10</p>
      <h1>{told(epilogue.title)}</h1>
      {epilogue.lines.map((line) => (
        <Subtitle key={line.id} line={line} />
      ))}
      <article className="silence-paper silence-letter" aria-label={text.letter}>
        <p>{text.dear}</p>
        {epilogue.letter.map(({ question, answer }) => (
          <p key={question?.en}>
            <small>{told(question)}</small>
            {answer ? told(answer) : <span className="silence-gap" title={text.blank} />}
          </p>
        ))}
      </article>
      {epilogue.afterword.map((line) => (
        <Subtitle key={line.id} line={line} />
      ))}
      <Link to="/silence">{text.gate}</Link>
    </main>
  );
}

/** In place of a shift that there is nothing to see of. */
export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="silence-page">
      <h1>{children}</h1>
      <Link to="/silence">{useText().gate}</Link>
    </main>
  );
}
