import "./economy.css";
import { Coins, Hexagon, PackageOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Card, type Catalogue, useCatalogue } from "@/cards";
import { type GetShopResponse, Payment, type Wallet } from "@/gen/croupier/v1/economy_pb";
import { type Load, toast, useAction } from "@/kit";
import {
  Button,
  ConfirmDialog,
  ErrorNotice,
  LinkButton,
  Loaded,
  Notice,
  Page,
  Panel,
  SelectField,
} from "@/ui";
import { Purse } from "./Amounts";
import { useText } from "./messages";
import { Pack } from "./Pack";
import { economy, useShop, useWallet } from "./service";

const LOTS = [1, 2, 3, 5, 10, 25, 100];

interface OfferProps {
  set: string;
  shop: GetShopResponse;
  wallet: Load<Wallet>;
}

function BoosterOffer({ set, shop, wallet }: OfferProps): ReactNode {
  const text = useText();
  const [count, setCount] = useState(1);
  const buy = useAction(async (payment: Payment) => {
    const bought = await economy.buyBoosters({ set, count, payment });
    if (bought.wallet) wallet.set(bought.wallet);
    toast(text.bought(text.boostersOf(count, set)), "good");
  });
  const { gold = 0n, tokens = 0n, boosters = {} } = wallet.data ?? {};
  const [inGold, inTokens] = [count * shop.boosterGold, count * shop.boosterTokens];
  const sealed = boosters[set] ?? 0n;

  return (
    <section className="panel shop-booster" aria-label={text.boosterOf(set)}>
      <Pack set={set} />
      <div className="stack">
        <h2>{text.boosterOf(set)}</h2>
        <p>{text.contents(shop.boosterCommons)}</p>
        <ul className="plain-list row">
          {shop.rarities
            .filter(({ oddsPercent }) => oddsPercent > 0)
            .map(({ rarity, oddsPercent }) => (
              <li key={rarity} className="shop-odds" data-glow={rarity}>
                <strong>{rarity}</strong> {oddsPercent}%
              </li>
            ))}
        </ul>
        <p className="muted">{text.protection(shop.protectedCopies)}</p>
        <div className="row fields">
          <SelectField label={text.howMany} value={count} onChange={(lot) => setCount(Number(lot))}>
            {LOTS.map((lot) => (
              <option key={lot}>{lot}</option>
            ))}
          </SelectField>
          <Button
            icon={Coins}
            disabled={gold < inGold}
            busy={buy.pending}
            onClick={() => buy.run(Payment.GOLD)}
          >
            {text.buyFor(text.amounts.gold(inGold))}
          </Button>
          <Button
            icon={Hexagon}
            disabled={tokens < inTokens}
            busy={buy.pending}
            onClick={() => buy.run(Payment.TOKENS)}
          >
            {text.buyFor(text.amounts.tokens(inTokens))}
          </Button>
          {sealed > 0n && (
            <LinkButton variant="primary" icon={PackageOpen} to={`/shop/open/${set}`}>
              {text.sealed(sealed)}
            </LinkButton>
          )}
        </div>
      </div>
    </section>
  );
}

function TrialOffer({
  set,
  shop,
  wallet,
  catalogue,
}: OfferProps & { catalogue?: Catalogue }): ReactNode {
  const text = useText();
  const [isConfirming, setConfirming] = useState(false);
  const stars = catalogue?.cards.filter((card) => card.set === set).slice(0, 3) ?? [];
  const price = text.amounts.gold(shop.trialDeckGold);

  async function buy(): Promise<void> {
    const bought = await economy.buyTrialDeck({ trialDeck: set });
    if (bought.wallet) wallet.set(bought.wallet);
    toast(text.bought(text.trialDeck(set)), "good");
  }

  return (
    <Panel className="shop-trial">
      <div className="shop-fan" aria-hidden>
        {stars.map((facts) => (
          <Card key={facts.code} facts={facts} />
        ))}
      </div>
      <div>
        <h3>{stars[0]?.clanName}</h3>
        <p className="muted">{text.trialDeck(set)}</p>
      </div>
      <Button
        icon={Coins}
        disabled={(wallet.data?.gold ?? 0n) < shop.trialDeckGold}
        onClick={() => setConfirming(true)}
      >
        {text.buyFor(price)}
      </Button>
      {isConfirming && (
        <ConfirmDialog
          title={text.trialDeck(set)}
          confirm={text.buy}
          onConfirm={buy}
          onClose={() => setConfirming(false)}
        >
          <p>{text.confirmTrial(price)}</p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}

export default function Shop(): ReactNode {
  const text = useText();
  const [offers, wallet, catalogue] = [useShop(), useWallet(), useCatalogue().data];
  return (
    <Page title={text.shop} actions={<Purse wallet={wallet.data} />}>
      <ErrorNotice error={wallet.error} onRetry={wallet.reload} />
      <Loaded load={offers}>
        {(shop) => (
          <>
            {wallet.data?.starterDeck === "" && (
              <Notice tone="gold">
                {text.starterWaits(shop.starterTokens)}
                <LinkButton small to="/">
                  {text.chooseStarter}
                </LinkButton>
              </Notice>
            )}
            {shop.boosterSets.toReversed().map((set) => (
              <BoosterOffer key={set} {...{ set, shop, wallet }} />
            ))}
            <div>
              <h2>{text.trialDecks}</h2>
              <p className="muted">{text.trialDecksLead}</p>
            </div>
            <div className="grid">
              {shop.trialDecks.map((set) => (
                <TrialOffer key={set} {...{ set, shop, wallet, catalogue }} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
