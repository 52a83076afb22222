import { type ReactNode, useEffect, useRef } from "react";
import type { Intent } from "@/gen/croupier/vanguard/v1/intent_pb";
import { PromptKind } from "@/gen/croupier/vanguard/v1/prompt_pb";
import type { View } from "@/gen/croupier/vanguard/v1/view_pb";
import { useLang, useLoad } from "@/kit";
import { Button, Checkbox } from "@/ui";
import type { Controls } from "./controls";
import type { VanguardSeat } from "./game";
import { visibleCards } from "./matchCards";
import { circleOf, isBoosted, likelyAction, targetOf } from "./moves";
import { usePromptText } from "./promptMessages";
import { useScene } from "./scene";
import { CardButton } from "./TableCard";

interface PromptProps {
  seat: VanguardSeat;
  view: View;
  controls: Controls;
}

/** The server's reason why the selected card cannot be played. */
function useWhyNot({ seat, view, controls }: PromptProps): string | undefined {
  const lang = useLang();
  const { selected, prompt, moves } = controls;
  const verdict = useLoad(async () => {
    const action = selected && moves.length === 0 && likelyAction(selected, prompt, view);
    if (!action) return undefined;
    const { reply } = await seat.ask({ question: { case: "whyNot", value: { action } }, lang });
    return reply.case === "verdict" ? reply.value.explanation : undefined;
  }, [selected, prompt.id, lang]);
  return verdict.data;
}

function MoveButton({
  intent: { action },
  view,
  controls,
}: Omit<PromptProps, "seat"> & { intent: Intent }): ReactNode {
  const [text, { cardName, abilityText }] = [usePromptText(), useScene()];
  const { kind } = controls.prompt;

  function words(): { label: string; title?: string } {
    switch (action.case) {
      case "pass":
        if (kind === PromptKind.GUARD && view.sides[view.seat ?? 0]?.guardians.length) {
          return { label: text.endGuard };
        }
        return { label: text.passes[kind] ?? text.pass };
      case "accept":
        return { label: kind === PromptKind.TOP_CARD ? text.toBottom : text.use };
      case "draw":
        return { label: text.draw(action.value.count) };
      case "activate":
      case "resolve": {
        const { cardId, ability } = action.value;
        const printing = visibleCards(view).find(({ id }) => id === cardId)?.printing ?? 0;
        const name = action.case === "resolve" && printing ? `${cardName(printing)}: ` : "";
        return { label: name + text.ability(ability), title: abilityText({ printing, ability }) };
      }
      case "ride":
      case "guard":
      case "intercept":
      case "swap":
        return { label: text[action.case] };
      default:
        return { label: "" };
    }
  }

  const { label, title } = words();
  const isMain = action.case !== "pass" || controls.prompt.intents.length === 1;
  return (
    <Button
      variant={isMain ? "primary" : undefined}
      title={title}
      disabled={controls.isSent}
      onClick={() => controls.answer(action)}
    >
      {label}
    </Button>
  );
}

/** Candidates that are not in plain sight, such as those of a deck, or the card that a prompt is about. */
function Tray({ controls }: { controls: Controls }): ReactNode {
  const text = usePromptText();
  const { prompt, picked, candidates, isChosenInPlace } = controls;
  if (prompt.kind === PromptKind.TOP_CARD && prompt.card) {
    return (
      <div className="table-tray">
        <CardButton card={prompt.card} />
      </div>
    );
  }
  if (!prompt.choice || isChosenInPlace) return null;
  const offered = prompt.choice.candidates.filter(({ id }) => candidates.includes(id));
  return (
    <section className="table-tray" aria-label={text.candidates}>
      {offered.map((card) => (
        <CardButton
          key={card.id}
          card={{ printing: card.printing }}
          mark={picked.includes(card.id) ? "picked" : "playable"}
          onPress={() => controls.toggle(card.id)}
        />
      ))}
    </section>
  );
}

function ConfirmChoice({ controls }: { controls: Controls }): ReactNode {
  const text = usePromptText();
  const { prompt, picked, isChosenInPlace, isSent } = controls;
  if (!prompt.choice) return null;
  const { min, max } = prompt.choice;
  // One card on the table is chosen by the click on it.
  if (isChosenInPlace && min === 1 && max === 1) return null;
  const isMulligan = prompt.kind === PromptKind.MULLIGAN;
  const [none, some] = isMulligan
    ? [text.keepHand, text.redraw(picked.length)]
    : [text.chooseNone, text.confirm(picked.length, max)];
  return (
    <Button
      variant="primary"
      disabled={isSent || picked.length < min}
      onClick={() => controls.answer({ case: "choose", value: { cardIds: picked } })}
    >
      {picked.length === 0 && min === 0 ? none : some}
    </Button>
  );
}

/** What the match asks of the player, and the answers that are not made on the table itself. */
export function PromptBar(props: PromptProps): ReactNode {
  const { view, controls } = props;
  const [text, { cardName, abilityText }] = [usePromptText(), useScene()];
  const { prompt, moves, buttons } = controls;
  const whyNot = useWhyNot(props);
  const bar = useRef<HTMLElement>(null);

  // The button that made the last move is gone, and the keyboard should go on from here.
  useEffect(() => {
    if (prompt.id && document.activeElement === document.body) {
      bar.current?.focus({ preventScroll: true });
    }
  }, [prompt.id]);

  function question(): string {
    if (moves.some(targetOf)) return text.pickTarget;
    if (moves.some(circleOf)) return text.pickCircle;
    if (prompt.kind === PromptKind.CHOOSE_CIRCLE)
      return text.place(cardName(prompt.card?.printing));
    if (prompt.kind === PromptKind.MULLIGAN) return text.mulligan(view.turnSeat === view.seat);
    return (
      (prompt.choice ? text.purposes[prompt.choice.purpose] : text.questions[prompt.kind]) ?? ""
    );
  }

  const mayBoost =
    moves.some(isBoosted) && moves.some((move) => targetOf(move) && !isBoosted(move));
  return (
    <section
      ref={bar}
      className="table-bar asking"
      tabIndex={-1}
      aria-label={text.yourMove}
      aria-busy={controls.isSent}
      data-prompt={prompt.id}
    >
      <p aria-live="polite">
        {whyNot ? <span className="table-why-not">{whyNot}</span> : question()}
        {prompt.ability && (
          <small>
            {cardName(prompt.ability.printing)}: {abilityText(prompt.ability)}
          </small>
        )}
      </p>
      <Tray controls={controls} />
      <div className="row end">
        {mayBoost && (
          <Checkbox label={text.boost} checked={controls.boost} onChange={controls.setBoost} />
        )}
        {buttons.map((intent) => (
          <MoveButton
            key={`${prompt.id} ${prompt.intents.indexOf(intent)}`}
            {...{ intent, view, controls }}
          />
        ))}
        <ConfirmChoice controls={controls} />
      </div>
    </section>
  );
}
