import "./play.css";
import { type ReactNode, useEffect } from "react";
import { useSearchParams } from "react-router";
import { VANGUARD } from "@/cards";
import { type Deck, DeckService } from "@/gen/croupier/v1/deck_pb";
import { EconomyService, type Wallet } from "@/gen/croupier/v1/economy_pb";
import { LobbyService, type Queue } from "@/gen/croupier/v1/lobby_pb";
import { Mode } from "@/gen/croupier/vanguard/v1/setup_pb";
import { client, type Lang, useAction, useLang, useLoad, useQueue, useSession } from "@/kit";
import { Empty, LinkButton, Loaded, Notice, Page, SelectField } from "@/ui";
import { Engaged } from "./Engaged";
import { Invitations, InviteDialog } from "./Invitations";
import { Modes, modeOf } from "./Modes";
import { useText } from "./messages";
import { Starter } from "./Starter";
import { type Search, startSearch } from "./seating";

const DECKS_MAX = 500;
const LAST_DECK_KEY = "croupier.deck.1";

interface Offer {
  queues: Queue[];
  decks: Deck[];
  wallet?: Wallet;
  trialDecks: string[];
}

async function loadOffer(lang: Lang): Promise<Offer> {
  const [{ queues }, { decks }, { wallet }, { trialDecks }] = await Promise.all([
    client(LobbyService).listQueues({}),
    client(DeckService).listDecks({ pageSize: DECKS_MAX, lang }),
    client(EconomyService).getWallet({}),
    client(EconomyService).getShop({}),
  ]);
  // A Draft Run joins its queue from its own page, with its own deck.
  const open = queues.filter(({ game, stakes }) => game === VANGUARD && stakes !== "draft");
  return { queues: open, decks, wallet, trialDecks };
}

function isPlayable({ problems, missing }: Deck): boolean {
  return problems.length === 0 && missing.length === 0;
}

/** A mirror match would be a dull first one. */
function unlike(deck: Deck | undefined, trialDecks: string[]): string | undefined {
  return trialDecks.find((set) => !deck?.draft?.cards.some(({ code }) => code.startsWith(set)));
}

interface DeckChoiceProps {
  decks: Deck[];
  deck: Deck;
  onChange(deckId: string): void;
}

function DeckChoice({ decks, deck, onChange }: DeckChoiceProps): ReactNode {
  const text = useText();
  return (
    <>
      <div className="row fields">
        <SelectField
          className="play-deck"
          label={text.deck}
          value={deck.deckId}
          onChange={onChange}
        >
          {decks.map(({ deckId, draft }) => (
            <option key={deckId} value={deckId}>
              {draft?.name}
            </option>
          ))}
        </SelectField>
        <LinkButton to={`/decks/${deck.deckId}`}>{text.openDeck}</LinkButton>
      </div>
      {!isPlayable(deck) && <Notice>{deck.problems[0]?.message ?? text.notOwned}</Notice>}
    </>
  );
}

function Choices({ offer, reload }: { offer: Offer; reload(): void }): ReactNode {
  const { queues, decks, wallet, trialDecks } = offer;
  const [text, lang, { engagement }] = [useText(), useLang(), useQueue(VANGUARD)];
  const [query, setQuery] = useSearchParams();
  const wanted = query.get("deck") ?? localStorage.getItem(LAST_DECK_KEY);
  const deck = decks.find(({ deckId }) => deckId === wanted) ?? decks.find(isPlayable) ?? decks[0];
  const invitee = query.get("invite");

  function chooseDeck(deckId: string): void {
    localStorage.setItem(LAST_DECK_KEY, deckId);
    setQuery({ deck: deckId }, { replace: true });
  }
  function setInviting(isInviting: boolean): void {
    setQuery(
      { ...(deck && { deck: deck.deckId }), ...(isInviting && { invite: "" }) },
      { replace: true },
    );
  }

  const search = useAction((wish: Search) => startSearch(wish));
  const isFree = !engagement && !search.pending;
  const [tutorial, practice] = [Mode.TUTORIAL, Mode.PRACTICE].map(
    (mode) => queues.find((queue) => modeOf(queue) === mode)?.name,
  );
  function join(queue: string): Promise<boolean> {
    if (queue === tutorial) return search.run({ queue, entry: { lang } });
    const entry = queue === practice ? { opponentTrialDeck: unlike(deck, trialDecks) } : {};
    return search.run({ queue, entry, deckId: deck?.deckId });
  }
  const tryOut = (queue: string, value: string): Promise<boolean> =>
    search.run({ queue, entry: { deck: { case: "trialDeck", value } } });

  return (
    <>
      {engagement && <Engaged {...{ engagement, join }} />}
      <Invitations deckId={deck?.deckId} />
      {deck && (
        <>
          <DeckChoice {...{ decks, deck }} onChange={chooseDeck} />
          <Modes
            queues={queues}
            disabled={!isFree}
            onJoin={join}
            onInvite={() => setInviting(true)}
          />
        </>
      )}
      {!wallet?.starterDeck && (
        <Starter
          trialDecks={trialDecks}
          isTutorialDone={wallet?.tutorialDone ?? false}
          onTutorial={isFree && tutorial ? () => join(tutorial) : undefined}
          onPractice={isFree && practice ? (set) => tryOut(practice, set) : undefined}
          onClaimed={reload}
        />
      )}
      {wallet?.starterDeck && !deck && (
        <Empty title={text.noDecks}>
          <LinkButton to="/decks/new">{text.buildDeck}</LinkButton>
        </Empty>
      )}
      {invitee !== null && (
        <InviteDialog
          login={invitee}
          format={deck?.draft?.format}
          onClose={() => setInviting(false)}
        />
      )}
    </>
  );
}

export default function Lobby(): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const offer = useLoad(() => loadOffer(lang), [lang]);
  // A finished tutorial shows in the wallet only once it is settled.
  const settled = useSession()?.lastSettlement?.matchId;
  const { reload } = offer;
  useEffect(() => {
    if (settled) reload();
  }, [settled, reload]);
  return (
    <Page title={text.title}>
      <Loaded load={offer}>{(data) => <Choices offer={data} reload={reload} />}</Loaded>
    </Page>
  );
}
