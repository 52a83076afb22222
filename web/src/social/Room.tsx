import { MessagesSquare, SendHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "@/kit";
import { Button, Empty, ErrorNotice, Form, Loaded, Panel } from "@/ui";
import { Line } from "./Line";
import { useText } from "./messages";
import { chat } from "./services";
import { type Channel, useTranscript } from "./transcript";

export function Room({ title, channel }: { title: string; channel: Channel }): ReactNode {
  const text = useText();
  const { history, messages, add } = useTranscript(channel);
  const [draft, setDraft] = useState("");
  const send = useAction(
    async () => {
      const { message } = await chat.sendMessage({ channel, text: draft });
      if (message) add(message);
      setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
    },
    { quiet: true },
  );

  return (
    <Panel title={title} className="social-room">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <div className="social-scroll" role="log" aria-label={text.messages} tabIndex={0}>
        <Loaded load={history}>
          {({ nextPageToken }) => (
            <div className="stack">
              {nextPageToken && (
                <Button small busy={history.more.pending} onClick={() => history.more.run()}>
                  {text.earlier}
                </Button>
              )}
              {messages.length === 0 && <Empty icon={MessagesSquare} title={text.noMessages} />}
              <ol className="plain-list">
                {messages.map((message) => (
                  <Line key={message.messageId} message={message} />
                ))}
              </ol>
            </div>
          )}
        </Loaded>
      </div>
      <ErrorNotice error={send.error} />
      <Form className="social-composer" onSubmit={send.run}>
        <input
          aria-label={text.yourMessage}
          placeholder={text.yourMessage}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          maxLength={500}
          autoComplete="off"
          required
        />
        <Button type="submit" variant="primary" icon={SendHorizontal} aria-label={text.send} />
      </Form>
    </Panel>
  );
}
