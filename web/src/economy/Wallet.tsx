import "./economy.css";
import { create, toJsonString } from "@bufbuild/protobuf";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Catalogue, useCatalogue } from "@/cards";
import { ListOpeningsResponseSchema, type Opening } from "@/gen/croupier/v1/economy_pb";
import { download, useAction, useFormat, usePages } from "@/kit";
import { Button, Empty, Loaded, Page, Paged, Panel, Tabs } from "@/ui";
import { Amounts, Purse } from "./Amounts";
import { useText } from "./messages";
import { economy, useWallet } from "./service";

const LOG_FILE = "openings.json";
const PAGE_SIZE_MAX = 500;

interface LineProps {
  title: string;
  atMs: bigint;
  children: ReactNode;
}

function Line({ title, atMs, children }: LineProps): ReactNode {
  const format = useFormat();
  return (
    <li className="ledger-line">
      <div>
        <strong>{title}</strong>
        <small className="muted">{format.dateTime(atMs)}</small>
      </div>
      {children}
    </li>
  );
}

function Ledger({ catalogue }: { catalogue?: Catalogue }): ReactNode {
  const text = useText();
  const pages = usePages(async (pageToken) => {
    const { entries, nextPageToken } = await economy.listLedger({ pageToken });
    return { items: entries, nextPageToken };
  }, []);
  return (
    <Paged pages={pages} empty={<Empty title={text.noEntries} />}>
      {(entries) => (
        <ul className="plain-list" aria-label={text.ledger}>
          {entries.map(({ id, kind, reference, atMs, changes }) => {
            const cause = text.kinds[kind] ?? kind;
            return (
              <Line
                key={id}
                title={kind === "grant" ? `${cause}: ${reference}` : cause}
                atMs={atMs}
              >
                <Amounts amounts={changes} signed catalogue={catalogue} />
              </Line>
            );
          })}
        </ul>
      )}
    </Paged>
  );
}

/** In the form that `croupier booster verify` reads. */
async function saveOpenings(): Promise<void> {
  const openings: Opening[] = [];
  let pageToken = "";
  do {
    const page = await economy.listOpenings({ pageToken, pageSize: PAGE_SIZE_MAX });
    openings.push(...page.openings);
    pageToken = page.nextPageToken;
  } while (pageToken);
  const log = create(ListOpeningsResponseSchema, { openings });
  download(LOG_FILE, toJsonString(ListOpeningsResponseSchema, log), "application/json");
}

function Openings({
  catalogue,
  nextHash,
}: {
  catalogue?: Catalogue;
  nextHash?: string;
}): ReactNode {
  const text = useText();
  const save = useAction(saveOpenings);
  const pages = usePages(async (pageToken) => {
    const { openings, nextPageToken } = await economy.listOpenings({ pageToken });
    return { items: openings, nextPageToken };
  }, []);
  const nameOf = (code: string): string => {
    const facts = catalogue?.byCode.get(code);
    return facts ? `${facts.name} (${facts.rarity})` : code;
  };
  return (
    <>
      <p className="muted">
        {text.fairness} <code>croupier booster verify {LOG_FILE}</code>
      </p>
      <div className="row spread">
        <small>
          {text.nextHash}: <code>{nextHash}</code>
        </small>
        <Button small icon={Download} busy={save.pending} onClick={() => save.run()}>
          {text.saveLog}
        </Button>
      </div>
      <Paged pages={pages} empty={<Empty title={text.noOpenings} />}>
        {(openings) => (
          <ul className="plain-list" aria-label={text.openings}>
            {openings.map(({ number, set, atMs, cards }) => (
              <Line key={number} title={`${number}. ${text.boosterOf(set)}`} atMs={atMs}>
                <small>{cards.map(nameOf).join(" · ")}</small>
              </Line>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

export default function Wallet(): ReactNode {
  const [text, wallet, catalogue] = [useText(), useWallet(), useCatalogue().data];
  const [tab, setTab] = useState<"ledger" | "openings">("ledger");
  const tabs = [
    { id: "ledger", label: text.ledger },
    { id: "openings", label: text.openings },
  ] as const;
  return (
    <Page title={text.wallet} lead={text.walletLead}>
      <Loaded load={wallet}>
        {(held) => <Purse wallet={held} show={["gold", "tokens", "dust", "draft_pass", "xp"]} />}
      </Loaded>
      <Tabs label={text.wallet} tabs={tabs} value={tab} onChange={setTab} />
      <Panel>
        {tab === "ledger" ? (
          <Ledger catalogue={catalogue} />
        ) : (
          <Openings catalogue={catalogue} nextHash={wallet.data?.nextSeedHash} />
        )}
      </Panel>
    </Page>
  );
}
