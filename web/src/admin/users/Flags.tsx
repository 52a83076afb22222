import { type ReactNode, useState } from "react";
import {
  type Flag,
  FlagKind,
  FlagVerdict,
  ModerationService,
} from "@/gen/croupier/v1/moderation_pb";
import { client } from "@/kit";
import { Checkbox, type Column, Panel } from "@/ui";
import { useText } from "../messages";
import { Choice, Listing, Moment, ReasonedTask, UserLinks, useListing } from "../parts";
import { useUsersText } from "./messages";

const moderation = client(ModerationService);
const VERDICTS = [FlagVerdict.HARMLESS, FlagVerdict.ABUSE];

function Review({ flag, onDone }: { flag: Flag; onDone(): void }): ReactNode {
  const text = useUsersText();
  const [verdict, setVerdict] = useState(FlagVerdict.HARMLESS);
  if (flag.verdict !== FlagVerdict.UNSPECIFIED)
    return `${text.verdicts[flag.verdict]}: ${flag.note}`;
  return (
    <ReasonedTask
      verb={text.review}
      title={text.flagKinds[flag.kind]}
      look={{ small: true }}
      onSubmit={(note) => moderation.reviewFlag({ flagId: flag.flagId, verdict, note })}
      onDone={onDone}
    >
      <Choice
        label={text.verdict}
        options={VERDICTS}
        nameOf={(option) => text.verdicts[option]}
        value={verdict}
        onChange={setVerdict}
      />
    </ReasonedTask>
  );
}

export function Flags(): ReactNode {
  const [text, shared] = [useUsersText(), useText()];
  const [reviewed, setReviewed] = useState(false);
  const flags = useListing("flags", (pageToken) => moderation.listFlags({ reviewed, pageToken }), [
    reviewed,
  ]);
  function evidenceOf({ kind, evidence, subject }: Flag): string {
    if (kind === FlagKind.WIN_TRADING) return text.matches(evidence);
    return kind === FlagKind.SHARED_ADDRESS
      ? `${text.accounts(evidence)}, ${subject}`
      : text.accounts(evidence);
  }
  const columns: Column<Flag>[] = [
    { header: text.flag, cell: ({ kind }) => <strong>{text.flagKinds[kind]}</strong> },
    { header: text.evidence, cell: evidenceOf },
    { header: text.players, cell: ({ users }) => <UserLinks people={users} /> },
    { header: shared.when, cell: ({ raisedAtMs }) => <Moment ms={raisedAtMs} /> },
    { header: "", cell: (flag) => <Review key={flag.flagId} flag={flag} onDone={flags.reload} /> },
  ];
  const filter = <Checkbox label={text.reviewed} checked={reviewed} onChange={setReviewed} />;
  return (
    <Panel title={shared.sections.flags} actions={filter}>
      <p className="muted">{text.flagsLead}</p>
      <Listing label={shared.sections.flags} pages={flags} columns={columns} />
    </Panel>
  );
}
