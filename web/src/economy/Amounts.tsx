import "./amounts.css";
import {
  Coins,
  Gift,
  Hexagon,
  Layers2,
  type LucideIcon,
  Package,
  Sparkles,
  Ticket,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Catalogue } from "@/cards";
import type { Wallet } from "@/gen/croupier/v1/economy_pb";
import type { Amount } from "@/gen/croupier/v1/ledger_pb";
import { type Cosmetic, ProgressService } from "@/gen/croupier/v1/progress_pb";
import { client, type Lang, useFormat, useLang, useLoad } from "@/kit";
import { classes } from "@/ui";
import { useText } from "./messages";

const CURRENCIES = { gold: Coins, dust: Sparkles, tokens: Hexagon, xp: Zap, draft_pass: Ticket };
type Currency = keyof typeof CURRENCIES;
const SHOWN_MAX = 8;

const cosmeticsByLang = new Map<Lang, Promise<Map<string, Cosmetic>>>();

function loadCosmetics(lang: Lang): Promise<Map<string, Cosmetic>> {
  const byId =
    cosmeticsByLang.get(lang) ??
    client(ProgressService)
      .listCosmetics({ lang })
      .then(({ cosmetics }) => new Map(cosmetics.map((cosmetic) => [cosmetic.id, cosmetic])));
  cosmeticsByLang.set(lang, byId);
  byId.catch(() => cosmeticsByLang.delete(lang));
  return byId;
}

function CosmeticName({ id }: { id: string }): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const cosmetic = useLoad(() => loadCosmetics(lang), [lang]).data?.get(id);
  return cosmetic ? `${text.slots[cosmetic.slot] ?? cosmetic.slot}: ${cosmetic.name}` : id;
}

interface AmountsProps {
  amounts: readonly Pick<Amount, "asset" | "amount">[];
  /** Marks gains with a plus, as in a ledger. */
  signed?: boolean;
  /** Gives cards their names, in place of their codes. */
  catalogue?: Catalogue;
}

/** Currencies, boosters, cards and cosmetics, as a row of chips. */
export function Amounts({ amounts, signed, catalogue }: AmountsProps): ReactNode {
  const text = useText();

  function describe(kind: string, id: string, count: bigint): [LucideIcon, ReactNode] {
    if (kind in CURRENCIES) {
      return [CURRENCIES[kind as Currency], text.amounts[kind as Currency](count)];
    }
    if (kind === "booster") return [Package, text.boostersOf(count, id)];
    if (kind === "cosmetic") return [Gift, <CosmeticName key={id} id={id} />];
    return [Layers2, `${count} ${catalogue?.byCode.get(id)?.name ?? (id || kind)}`];
  }

  const isCard = ({ asset }: { asset: string }): number => Number(asset.startsWith("card:"));
  const shown = amounts.toSorted((a, b) => isCard(a) - isCard(b)).slice(0, SHOWN_MAX);
  return (
    <span className="amounts">
      {shown.map(({ asset, amount }) => {
        const [kind = "", id = ""] = asset.split(":");
        const isLoss = amount < 0n;
        const [Icon, words] = describe(kind, id, isLoss ? -amount : amount);
        return (
          <span key={asset} className={classes("amount", isLoss && "loss")} data-asset={kind}>
            <Icon aria-hidden />
            {isLoss ? "−" : signed && "+"}
            {words}
          </span>
        );
      })}
      {amounts.length > SHOWN_MAX && (
        <span className="amount muted">{text.andMore(amounts.length - SHOWN_MAX)}</span>
      )}
    </span>
  );
}

interface PurseProps {
  wallet: Wallet | undefined;
  show?: Currency[];
}

export function Purse({ wallet, show = ["gold", "tokens", "dust"] }: PurseProps): ReactNode {
  const [text, format] = [useText(), useFormat()];
  if (!wallet) return null;
  const balances = { ...wallet, draft_pass: wallet.draftPasses };
  return (
    <dl className="purse">
      {show.map((currency) => {
        const Icon = CURRENCIES[currency];
        return (
          <div key={currency} data-asset={currency}>
            <dt>
              <Icon aria-hidden />
              {text.currencies[currency]}
            </dt>
            <dd title={text.currencies[currency]}>{format.number(balances[currency])}</dd>
          </div>
        );
      })}
    </dl>
  );
}
