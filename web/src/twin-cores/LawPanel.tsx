import { Link2, Lock, Unlink, X } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Core, Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import { type Card, Button as CardButton } from "@/gen/croupier/twin_cores/v1/query_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { useLang, useLoad } from "@/kit";
import { Button, Loaded, useCommonText } from "@/ui";
import type { CoresSeat } from "./game";
import { LawIcon } from "./LawIcon";
import { LawPopup } from "./LawPopup";
import { type Messages, useText } from "./messages";
import { sideOf, slotIn } from "./slots";
import type { Changes } from "./useChanges";
import { abridgeLock } from "./wording";

interface LawPanelProps {
  seat: CoresSeat;
  view: View;
  slot: Slot;
  changes: Changes;
  /** How far each core's list was scrolled during this visit. */
  scrolled: Map<Core, number>;
  onPickUp(): void;
  onClose(): void;
}

function markerOf({ button, equippedIn, lock, isNew }: Card, text: Messages): string {
  if (button === CardButton.ALREADY_EQUIPPED) return text.equipped;
  if (equippedIn) return `${text.coreLetter[sideOf(equippedIn)]}${equippedIn.number}`;
  if (lock) return abridgeLock(text, lock);
  return isNew ? text.new : "";
}

interface GridProps extends Pick<LawPanelProps, "slot" | "scrolled"> {
  cards: Card[];
  onOpen(card: Card): void;
}

function Grid({ cards, slot: { core }, scrolled, onOpen }: GridProps): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const grid = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    grid.current?.querySelector("button")?.focus({ preventScroll: true });
    grid.current?.scrollTo({ top: scrolled.get(core) ?? 0 });
  }, [scrolled, core]);
  return (
    <ul
      ref={grid}
      className="twin-grid plain-list"
      onScroll={(event) => scrolled.set(core, event.currentTarget.scrollTop)}
    >
      {cards.map((card) => {
        const [name, marker] = [card.law?.name?.[lang], markerOf(card, text)];
        return (
          <li key={card.law?.id}>
            <button
              type="button"
              className="twin-card"
              title={name}
              aria-label={marker ? `${name}, ${marker}` : name}
              data-here={card.button === CardButton.ALREADY_EQUIPPED}
              data-locked={card.lock !== undefined}
              onClick={() => onOpen(card)}
            >
              {card.law && <LawIcon law={card.law} />}
              <span className="twin-marker" data-new={marker === text.new}>
                {card.lock && <Lock aria-hidden />}
                {marker}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function LawPanel(props: LawPanelProps): ReactNode {
  const { seat, view, slot, changes, scrolled, onPickUp, onClose } = props;
  const [text, common] = [useText(), useCommonText()];
  const catalogue = useLoad(() => seat.ask({ catalogue: slot }), [slot]);
  const [openLaw, setOpenLaw] = useState<string>();
  const card = catalogue.data?.cards.find(({ law }) => law?.id === openLaw);
  const { law, partner } = slotIn(view, slot) ?? {};
  const title = `${text.laws} — ${text.core[sideOf(slot)]}`;

  const loadedFor = useRef(view);
  useEffect(() => {
    if (loadedFor.current !== view) catalogue.reload();
    loadedFor.current = view;
  }, [view, catalogue.reload]);

  function open({ law, isNew }: Card): void {
    setOpenLaw(law?.id);
    if (isNew) void changes.send({ case: "markSeen", value: { law: law?.id } });
  }

  /** The revision makes sure that what is confirmed is what was shown. */
  async function equip(confirm: boolean): Promise<void> {
    const value = { slot, law: openLaw, confirm };
    const isApplied = await changes.send({ case: "equip", value }, catalogue.data?.revision);
    setOpenLaw(undefined);
    if (isApplied) onClose();
  }

  return (
    <section className={`twin-panel twin-${sideOf(slot)}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {law && (
          <Button
            variant="quiet"
            small
            icon={Link2}
            aria-label={partner ? text.relink : text.link}
            onClick={onPickUp}
          />
        )}
        {partner && (
          <Button
            variant="quiet"
            small
            icon={Unlink}
            aria-label={text.unlink}
            onClick={() => changes.disconnect(slot)}
          />
        )}
        <Button variant="quiet" small icon={X} aria-label={common.close} onClick={onClose} />
      </header>
      <Loaded load={catalogue}>
        {({ cards }) => <Grid {...{ cards, slot, scrolled }} onOpen={open} />}
      </Loaded>
      {card && (
        <LawPopup
          card={card}
          stats={view.sheet?.stats}
          onEquip={equip}
          onClose={() => setOpenLaw(undefined)}
        />
      )}
    </section>
  );
}
