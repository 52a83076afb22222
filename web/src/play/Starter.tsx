import { GraduationCap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Card, type Catalogue, clanLook, useCatalogue } from "@/cards";
import { EconomyService } from "@/gen/croupier/v1/economy_pb";
import { client } from "@/kit";
import { Badge, Button, ConfirmDialog, Loaded, Panel } from "@/ui";
import { useText } from "./messages";

const economy = client(EconomyService);
const CARDS_SHOWN = 3;

interface TrialDeckProps {
  set: string;
  catalogue: Catalogue;
  onClaim(): Promise<void>;
  onTry?(): void;
}

function TrialDeck({ set, catalogue, onClaim, onTry }: TrialDeckProps): ReactNode {
  const text = useText();
  const [isConfirming, setConfirming] = useState(false);
  const cards = catalogue.cards.filter((card) => card.set === set).slice(0, CARDS_SHOWN);
  const { clan = "", clanName = set } = cards[0] ?? {};
  return (
    <section className="play-trial" style={{ color: clanLook(clan).colour }} aria-label={clanName}>
      <div className="play-fan" aria-hidden>
        {cards.map((card) => (
          <Card key={card.printing} facts={card} />
        ))}
      </div>
      <h3>{clanName}</h3>
      <p className="muted">{text.styles[clan] ?? set}</p>
      <div className="row">
        <Button variant="primary" onClick={() => setConfirming(true)}>
          {text.takeDeck}
        </Button>
        {onTry && <Button onClick={onTry}>{text.tryDeck}</Button>}
      </div>
      {isConfirming && (
        <ConfirmDialog
          title={clanName}
          confirm={text.takeDeck}
          onConfirm={onClaim}
          onClose={() => setConfirming(false)}
        >
          <p>{text.choiceIsFinal}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}

interface StarterProps {
  trialDecks: string[];
  isTutorialDone: boolean;
  /** Each is missing while it cannot be started. */
  onTutorial?(): void;
  onPractice?(trialDeck: string): void;
  onClaimed(): void;
}

/** A new player's two steps: the tutorial, and the free trial deck. */
export function Starter(props: StarterProps): ReactNode {
  const { trialDecks, isTutorialDone, onTutorial, onPractice, onClaimed } = props;
  const [text, cards] = [useText(), useCatalogue()];

  async function claim(trialDeck: string): Promise<void> {
    await economy.claimStarter({ trialDeck, skipTutorial: !isTutorialDone });
    onClaimed();
  }

  const learn = isTutorialDone ? (
    <Badge tone="good">{text.done}</Badge>
  ) : (
    <Button variant="primary" icon={GraduationCap} disabled={!onTutorial} onClick={onTutorial}>
      {text.startTutorial}
    </Button>
  );
  return (
    <>
      <Panel title={text.learnTitle} actions={learn} className="play-learn">
        <p className="muted">{text.learnLead}</p>
      </Panel>
      <Panel title={text.starterTitle}>
        <Loaded load={cards}>
          {(catalogue) => (
            <div className="play-tiles">
              {trialDecks.map((set) => (
                <TrialDeck
                  key={set}
                  {...{ set, catalogue }}
                  onClaim={() => claim(set)}
                  onTry={onPractice && (() => onPractice(set))}
                />
              ))}
            </div>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
