import "./support.css";
import { type ReactNode, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { SupportService, TicketKind } from "@/gen/croupier/v1/support_pb";
import { client, useAction } from "@/kit";
import {
  Button,
  Checkbox,
  ErrorNotice,
  Form,
  LinkButton,
  Page,
  Panel,
  SelectField,
  TextArea,
  TextField,
  useCommonText,
} from "@/ui";
import { MESSAGE_CHARS_MAX } from "./Conversation";
import { clientLog } from "./clientLog";
import { useText } from "./messages";

const CHOOSABLE_KINDS = [TicketKind.BUG, TicketKind.REPORT, TicketKind.SUGGESTION];

/** `?appeal=SANCTION`, `?report=LOGIN` and `?match=ID` fill it in. */
export default function NewTicket(): ReactNode {
  const [text, common, navigate, [asked]] = [
    useText(),
    useCommonText(),
    useNavigate(),
    useSearchParams(),
  ];
  const sanctionId = asked.get("appeal") ?? "";
  const [chosenKind, setKind] = useState(asked.has("report") ? TicketKind.REPORT : TicketKind.BUG);
  const [reportedLogin, setReportedLogin] = useState(asked.get("report") ?? "");
  const [matchId, setMatchId] = useState(asked.get("match") ?? "");
  const [subject, setSubject] = useState("");
  const [words, setWords] = useState("");
  const [attachesLog, setAttachesLog] = useState(true);
  const kind = sanctionId ? TicketKind.APPEAL : chosenKind;
  const isAboutPlay = kind === TicketKind.BUG || kind === TicketKind.REPORT;

  const open = useAction(
    async () => {
      const { ticket } = await client(SupportService).openTicket({
        ...{ kind, subject, reportedLogin, sanctionId },
        text: words,
        matchId: isAboutPlay ? matchId.trim() : "",
        clientLog: kind === TicketKind.BUG && attachesLog ? clientLog() : "",
      });
      await navigate(`/support/tickets/${ticket?.ticketId}`, { replace: true });
    },
    { quiet: true },
  );

  return (
    <Page title={sanctionId ? text.kinds[kind] : text.newTicket}>
      <Panel className="support-narrow">
        <Form onSubmit={open.run}>
          {!sanctionId && (
            <SelectField
              label={text.kind}
              value={kind}
              onChange={(value) => setKind(Number(value))}
            >
              {CHOOSABLE_KINDS.map((value) => (
                <option key={value} value={value}>
                  {text.kinds[value]}
                </option>
              ))}
            </SelectField>
          )}
          {kind === TicketKind.REPORT && (
            <TextField
              label={text.reportedLogin}
              required
              value={reportedLogin}
              onChange={setReportedLogin}
            />
          )}
          <TextField
            label={text.subject}
            required
            maxLength={120}
            value={subject}
            onChange={setSubject}
          />
          <TextArea
            label={text.message}
            required
            rows={7}
            maxLength={MESSAGE_CHARS_MAX}
            value={words}
            onChange={setWords}
          />
          {isAboutPlay && (
            <TextField
              label={text.matchId}
              hint={text.matchIdHint}
              value={matchId}
              onChange={setMatchId}
            />
          )}
          {kind === TicketKind.BUG && (
            <Checkbox label={text.attachLog} checked={attachesLog} onChange={setAttachesLog} />
          )}
          <ErrorNotice error={open.error} />
          <div className="row end">
            <LinkButton to="/support">{common.cancel}</LinkButton>
            <Button type="submit" variant="primary" busy={open.pending}>
              {text.send}
            </Button>
          </div>
        </Form>
      </Panel>
    </Page>
  );
}
