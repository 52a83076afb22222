import { type ReactNode, useState } from "react";
import type { Stats } from "@/gen/croupier/twin_cores/v1/law_pb";
import { type Card, Button as CardButton } from "@/gen/croupier/twin_cores/v1/query_pb";
import { useAction, useLang } from "@/kit";
import { Button, ConfirmDialog, Dialog } from "@/ui";
import { STATS } from "./game";
import { LawIcon } from "./LawIcon";
import { type Messages, useText } from "./messages";
import { sideOf } from "./slots";
import { describeLock, Effects, signed } from "./wording";

interface LawPopupProps {
  card: Card;
  /** As they are now. */
  stats: Stats | undefined;
  onEquip(confirm: boolean): Promise<void>;
  onClose(): void;
}

function labelOf({ button, lock }: Card, text: Messages): string {
  if (lock) return describeLock(text, lock);
  if (button === CardButton.ALREADY_EQUIPPED) return text.alreadyEquipped;
  return button === CardButton.MOVE_HERE ? text.moveHere : text.equip;
}

function Comparison({ before, after }: { before: Stats; after: Stats }): ReactNode {
  const text = useText();
  const changed = [...STATS.values()].filter((stat) => before[stat] !== after[stat]);
  return (
    <section className="twin-comparison">
      <h3>{text.whenEquipped}</h3>
      {changed.length === 0 && <p className="muted">{text.noChange}</p>}
      {changed.map((stat) => (
        <p key={stat}>
          <span>{text.stat[stat]}</span>
          <span className="numeric">{`${before[stat]} → ${after[stat]}`}</span>
          <b className="numeric" data-drawback={after[stat] < before[stat]}>
            {signed(after[stat] - before[stat])}
          </b>
        </p>
      ))}
    </section>
  );
}

export function LawPopup({ card, stats, onEquip, onClose }: LawPopupProps): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const [isConfirming, setConfirming] = useState(false);
  const equip = useAction(onEquip);
  const { law, description, effects, equippedIn, sheetAfter, needsConfirm } = card;
  if (!law) return null;
  const action = (
    <Button
      variant="primary"
      disabled={!sheetAfter}
      busy={equip.pending}
      onClick={() => (needsConfirm ? setConfirming(true) : equip.run(false))}
    >
      {labelOf(card, text)}
    </Button>
  );
  return (
    <>
      <Dialog
        title={law.name?.[lang] ?? law.id}
        className="twin-popup"
        actions={action}
        onClose={onClose}
      >
        <div className="twin-portrait">
          <LawIcon law={law} />
          <div>
            <p className="muted">{`${text.school[law.school]} · ${text.rarity[law.rarity]}`}</p>
            <Effects effects={effects} />
          </div>
        </div>
        <p>{description?.[lang]}</p>
        {stats && sheetAfter?.stats && <Comparison before={stats} after={sheetAfter.stats} />}
        {equippedIn && (
          <p className="muted">
            {text.equippedIn(text.inCore[sideOf(equippedIn)], equippedIn.number)}
          </p>
        )}
      </Dialog>
      {isConfirming && (
        <ConfirmDialog
          title={text.replaceTitle}
          confirm={text.replace}
          danger
          onConfirm={() => onEquip(true)}
          onClose={() => setConfirming(false)}
        >
          <p>{text.replaceWarning}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
