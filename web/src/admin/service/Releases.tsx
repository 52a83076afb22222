import { fromJson, type JsonValue } from "@bufbuild/protobuf";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  type ChannelState,
  CreateReleaseRequestSchema,
  PublishingService,
  type ReleaseSummary,
} from "@/gen/croupier/v1/publishing_pb";
import { ReleaseChannel } from "@/gen/croupier/v1/release_pb";
import { client, useFormat, useLang, useLoad } from "@/kit";
import { type Column, Empty, Loaded, Notice, Panel, Table, TextArea, TextField } from "@/ui";
import { useText } from "../messages";
import { Choice, Facts, Moment, Task } from "../parts";
import { useServiceText } from "./messages";

const publishing = client(PublishingService);
const CHANNELS = [ReleaseChannel.STABLE, ReleaseChannel.BETA];

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function NewRelease({ onDone }: { onDone(): void }): ReactNode {
  const text = useServiceText();
  const [version, setVersion] = useState("");
  const [list, setList] = useState("");
  async function createRelease(): Promise<void> {
    const files: JsonValue = JSON.parse(list);
    await publishing.createRelease(fromJson(CreateReleaseRequestSchema, { version, files }));
    setVersion("");
    setList("");
  }
  return (
    <Task
      verb={text.createRelease}
      title={text.createRelease}
      wide
      look={{ icon: Plus }}
      onSubmit={createRelease}
      onDone={onDone}
    >
      <TextField
        label={text.version}
        placeholder="1.4.0"
        required
        value={version}
        onChange={setVersion}
      />
      <TextArea
        label={text.fileList}
        hint={text.fileListHint}
        rows={8}
        required
        spellCheck={false}
        value={list}
        onChange={setList}
      />
    </Task>
  );
}

function Publish({ version, onDone }: { version: string; onDone(): void }): ReactNode {
  const text = useServiceText();
  const [channel, setChannel] = useState(ReleaseChannel.BETA);
  const [minVersion, setMinVersion] = useState("");
  const publish = (): Promise<unknown> =>
    publishing.publishRelease({ channel, version, minVersion });
  return (
    <Task
      verb={text.publish}
      title={`${text.publish} ${version}`}
      look={{ small: true }}
      onSubmit={publish}
      onDone={onDone}
    >
      <Choice
        label={text.channel}
        options={CHANNELS}
        nameOf={(option) => text.channels[option]}
        value={channel}
        onChange={setChannel}
      />
      <TextField
        label={text.minimum}
        hint={text.minimumHint}
        value={minVersion}
        onChange={setMinVersion}
      />
    </Task>
  );
}

interface ChannelProps {
  channel: ReleaseChannel;
  state: ChannelState | undefined;
  onDone(): void;
}

function Channel({ channel, state, onDone }: ChannelProps): ReactNode {
  const text = useServiceText();
  const rollBack = state?.previousVersion && (
    <Task
      verb={text.rollBack}
      title={text.rollBackTo(state.version, state.previousVersion)}
      look={{ small: true, variant: "danger" }}
      onSubmit={() => publishing.rollBackChannel({ channel, version: state.version })}
      onDone={onDone}
    />
  );
  return (
    <Panel title={text.channels[channel]} actions={rollBack}>
      {state ? (
        <Facts
          facts={{
            [text.version]: <strong>{state.version}</strong>,
            [text.minimum]: state.minVersion,
            [text.since]: <Moment ms={state.issuedAtMs} />,
          }}
        />
      ) : (
        <p className="muted">{text.nothingPublished}</p>
      )}
    </Panel>
  );
}

export function Releases(): ReactNode {
  const [text, shared, format, lang] = [useServiceText(), useText(), useFormat(), useLang()];
  const load = useLoad(() => publishing.listReleases({}), []);
  const megabytes = new Intl.NumberFormat(lang, {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });
  const columns: Column<ReleaseSummary>[] = [
    { header: text.version, cell: ({ version }) => <strong>{version}</strong> },
    { header: text.files, numeric: true, cell: ({ files }) => format.number(files) },
    {
      header: text.size,
      numeric: true,
      cell: ({ bytes }) => megabytes.format(Number(bytes) / 1e6),
    },
    { header: shared.when, cell: ({ createdAtMs }) => <Moment ms={createdAtMs} /> },
    { header: "", cell: ({ version }) => <Publish version={version} onDone={load.reload} /> },
  ];
  return (
    <Loaded load={load}>
      {({ channels, releases: rows, publicKey }) => (
        <>
          <div className="admin-pair">
            {CHANNELS.map((channel) => (
              <Channel
                key={channel}
                channel={channel}
                state={channels.find((state) => state.channel === channel)}
                onDone={load.reload}
              />
            ))}
          </div>
          <Panel title={shared.sections.releases} actions={<NewRelease onDone={load.reload} />}>
            {rows.length > 0 ? (
              <Table
                label={shared.sections.releases}
                {...{ columns, rows }}
                rowKey={(row) => row.version}
              />
            ) : (
              <Empty title={shared.nothing} />
            )}
          </Panel>
          {publicKey.length > 0 ? (
            <p className="muted">
              {text.publicKey} <code>{hex(publicKey)}</code>
            </p>
          ) : (
            <Notice tone="gold">{text.noKey}</Notice>
          )}
        </>
      )}
    </Loaded>
  );
}
