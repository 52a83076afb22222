import { Check, Lock } from "lucide-react";
import type { ReactNode } from "react";
import type { Cosmetic } from "@/gen/croupier/v1/progress_pb";
import { useAction, useLang, useLoad } from "@/kit";
import { Button, classes, Loaded, Panel } from "@/ui";
import { ProgressPage, progress } from "./Frame";
import { cosmeticLook } from "./looks";
import { useText } from "./messages";

function Item({ cosmetic, reload }: { cosmetic: Cosmetic; reload(): void }): ReactNode {
  const text = useText();
  const { id, slot, name, owned, equipped } = cosmetic;
  const { icon: Icon, colour } = cosmeticLook(id);
  const toggle = useAction(() =>
    progress.equipCosmetic({ cosmeticId: id, equipped: !equipped }).then(reload),
  );
  return (
    <li className={classes("cosmetic", !owned && "locked")}>
      <span className="cosmetic-picture" data-slot={slot} style={{ color: colour }}>
        <Icon aria-hidden />
      </span>
      <strong>{name}</strong>
      {owned ? (
        <Button
          small
          icon={equipped ? Check : undefined}
          aria-pressed={equipped}
          onClick={() => toggle.run()}
        >
          {equipped ? text.equipped : text.equip}
        </Button>
      ) : (
        <small className="muted">
          <Lock aria-hidden /> {text.locked}
        </small>
      )}
    </li>
  );
}

export default function Cosmetics(): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const list = useLoad(() => progress.listCosmetics({ lang }), [lang]);
  return (
    <ProgressPage>
      <p className="muted">{text.cosmeticsLead}</p>
      <Loaded load={list}>
        {({ cosmetics }) => (
          <div className="grid cosmetics">
            {[...new Set(cosmetics.map(({ slot }) => slot))].map((slot) => (
              <Panel key={slot} title={text.slots[slot] ?? slot}>
                <ul className="plain-list">
                  {cosmetics
                    .filter((cosmetic) => cosmetic.slot === slot)
                    .map((cosmetic) => (
                      <Item key={cosmetic.id} cosmetic={cosmetic} reload={list.reload} />
                    ))}
                </ul>
              </Panel>
            ))}
          </div>
        )}
      </Loaded>
    </ProgressPage>
  );
}
