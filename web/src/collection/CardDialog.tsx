import "./collection.css";
import { Hammer, Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Card, CardDetails } from "@/cards";
import { Purse } from "@/economy/Amounts";
import { economy, useShop, useWallet } from "@/economy/service";
import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";
import { type Load, reasonOf, toast, useAction } from "@/kit";
import { Badge, Button, Dialog, ErrorNotice, Loaded, Notice } from "@/ui";
import type { Holdings } from "./holdings";
import { useText } from "./messages";

function Crafting({ facts, holdings }: { facts: CardFacts; holdings: Load<Holdings> }): ReactNode {
  const [text, shop, wallet] = [useText(), useShop(), useWallet()];
  const { code } = facts;
  const { copies = 0n, usedInDecks = 0, locked = 0 } = holdings.data?.byCode.get(code) ?? {};
  const [breaksDeck, setBreaksDeck] = useState(false);

  const craft = useAction(async () => {
    const crafted = await economy.craft({ code, count: 1 });
    if (crafted.wallet) wallet.set(crafted.wallet);
    if (crafted.awards.length > 0) toast(text.earned, "good");
    setBreaksDeck(false);
    holdings.reload();
  });
  const disenchant = useAction(async (confirmed: boolean) => {
    try {
      const dusted = await economy.disenchant({ code, count: 1, confirmed });
      if (dusted.wallet) wallet.set(dusted.wallet);
      setBreaksDeck(false);
      holdings.reload();
    } catch (error) {
      if (reasonOf(error) !== "CARD_IN_DECK") throw error;
      setBreaksDeck(true);
    }
  });

  return (
    <>
      <div className="row">
        <strong aria-live="polite">{text.youHave(Number(copies))}</strong>
        {usedInDecks > 0 && <Badge tone="info">{text.inDecks(usedInDecks)}</Badge>}
        {locked > 0 && <Badge tone="gold">{text.locked(locked)}</Badge>}
      </div>
      <ErrorNotice error={wallet.error} onRetry={wallet.reload} />
      <Loaded load={shop}>
        {({ rarities }) => {
          const { craftDust = 0, disenchantDust = 0 } =
            rarities.find(({ rarity }) => rarity === facts.rarity) ?? {};
          return (
            <div className="row">
              <Purse wallet={wallet.data} show={["dust"]} />
              {craftDust > 0 ? (
                <Button
                  variant="primary"
                  icon={Hammer}
                  disabled={(wallet.data?.dust ?? 0n) < craftDust}
                  busy={craft.pending}
                  onClick={() => craft.run()}
                >
                  {text.craft(craftDust)}
                </Button>
              ) : (
                <span className="muted">{text.notCraftable}</span>
              )}
              {disenchantDust > 0 && (
                <Button
                  icon={Sparkles}
                  disabled={copies <= locked}
                  busy={disenchant.pending}
                  onClick={() => disenchant.run(false)}
                >
                  {text.disenchant(disenchantDust)}
                </Button>
              )}
            </div>
          );
        }}
      </Loaded>
      {breaksDeck && (
        <Notice tone="bad">
          {text.breaksDeck}
          <Button
            small
            variant="danger"
            busy={disenchant.pending}
            onClick={() => disenchant.run(true)}
          >
            {text.disenchantAnyway}
          </Button>
        </Notice>
      )}
    </>
  );
}

interface CardDialogProps {
  facts: CardFacts;
  /** With them, the card can be crafted and disenchanted. */
  holdings?: Load<Holdings>;
  onClose(): void;
}

export function CardDialog({ facts, holdings, onClose }: CardDialogProps): ReactNode {
  return (
    <Dialog wide title={facts.name} onClose={onClose}>
      <div className="card-dialog">
        <Card facts={facts} />
        <div className="stack">
          <CardDetails facts={facts} />
          {holdings && <Crafting facts={facts} holdings={holdings} />}
        </div>
      </div>
    </Dialog>
  );
}
