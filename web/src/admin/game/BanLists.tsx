import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  BalanceService,
  type BanListEntry,
  type GetBanListsResponse,
} from "@/gen/croupier/v1/balance_pb";
import { client, toast, useAction, useLoad } from "@/kit";
import { useTranslated } from "@/support";
import { Button, type Column, Empty, ErrorNotice, Loaded, Notice, Panel, Table } from "@/ui";
import { useText } from "../messages";
import { Choice } from "../parts";
import { useGameText } from "./messages";
import { dayOf, NewEntry } from "./NewEntry";

const balance = client(BalanceService);

function Editor({
  published,
  reload,
}: {
  published: GetBanListsResponse;
  reload(): void;
}): ReactNode {
  const [text, shared, translated] = [useGameText(), useText(), useTranslated()];
  const { contentVersion, lists, cardNames } = published;
  const [format, setFormat] = useState("classic");
  const [drafts, setDrafts] = useState<Record<string, BanListEntry[] | undefined>>({});
  const rows = drafts[format] ?? lists.find((list) => list.format === format)?.entries ?? [];
  const edit = (entries?: BanListEntry[]): void => setDrafts({ ...drafts, [format]: entries });
  const nameOf = (nameId: string): string => translated(cardNames[nameId]) || nameId;
  const publish = useAction(
    async () => {
      await balance.setBanList({ contentVersion, list: { format, entries: rows } });
      toast(text.published, "good");
      edit(undefined);
      reload();
    },
    { quiet: true },
  );

  function ruleOf({ cards, copiesMax }: BanListEntry): string {
    if (cards.length > 1) return text.rules.apart;
    return copiesMax > 0 ? `${text.rules.limit}: ${copiesMax}` : text.rules.ban;
  }
  const columns: Column<BanListEntry>[] = [
    { header: text.card, cell: ({ cards }) => cards.map(nameOf).join(" + ") },
    { header: text.rule, cell: ruleOf },
    { header: text.from, cell: ({ fromMs }) => dayOf(fromMs) },
    { header: text.until, cell: ({ untilMs }) => (untilMs === undefined ? "—" : dayOf(untilMs)) },
    {
      header: "",
      cell: (entry) => (
        <Button
          small
          variant="quiet"
          icon={Trash2}
          aria-label={shared.remove}
          onClick={() => edit(rows.filter((other) => other !== entry))}
        />
      ),
    },
  ];
  return (
    <Panel>
      <div className="row fields spread">
        <Choice
          label={text.format}
          options={lists.map((list) => list.format)}
          nameOf={String}
          value={format}
          onChange={setFormat}
        />
        <NewEntry
          nameIds={Object.keys(cardNames)}
          nameOf={nameOf}
          onAdd={(entry) => edit([...rows, entry])}
        />
      </div>
      {rows.length > 0 ? (
        <Table label={format} {...{ columns, rows }} rowKey={(_, index) => index} />
      ) : (
        <Empty title={text.noEntries} />
      )}
      <ErrorNotice error={publish.error} />
      {drafts[format] && (
        <Notice tone="gold">
          <span className="admin-grow">
            <strong>{text.unpublished}</strong> {text.publishHint}
          </span>
          <Button onClick={() => edit(undefined)}>{text.discard}</Button>
          <Button variant="primary" busy={publish.pending} onClick={publish.run}>
            {text.publish}
          </Button>
        </Notice>
      )}
    </Panel>
  );
}

export function BanLists(): ReactNode {
  const load = useLoad(() => balance.getBanLists({}), []);
  return (
    <Loaded load={load}>
      {(published) => <Editor published={published} reload={load.reload} />}
    </Loaded>
  );
}
