import { create } from "@bufbuild/protobuf";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useCatalogue } from "@/cards";
import { CardPoolSchema } from "@/gen/croupier/v1/tournament_state_pb";
import { usePromotions } from "@/tournaments/Live";
import { Button, Checkbox, Loaded, Panel, SelectField } from "@/ui";
import type { SettingsPart } from "./fields";
import { useSettingsText } from "./settingsMessages";

export function PoolFields({ settings, change }: SettingsPart): ReactNode {
  const [text, catalogue, promotions] = [useSettingsText(), useCatalogue(), usePromotions()];
  const pool = settings.pool ?? create(CardPoolSchema);

  function toggle(list: "sets" | "clans" | "banned", id: string): void {
    const ids = pool[list].includes(id)
      ? pool[list].filter((other) => other !== id)
      : [...pool[list], id];
    change({ pool: { ...pool, [list]: ids } });
  }

  const ticks = (list: "sets" | "clans", terms: { id: string; name: string }[]): ReactNode => (
    <fieldset className="row desk-options">
      <legend>{text[list]}</legend>
      {terms.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={name}
          checked={pool[list].includes(id)}
          onChange={() => toggle(list, id)}
        />
      ))}
    </fieldset>
  );
  const options = (terms: { id: string; name: string }[]): ReactNode =>
    [{ id: "", name: text.none }, ...terms].map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));

  return (
    <Panel title={text.pool}>
      <p className="muted">{text.poolHint}</p>
      <Loaded load={catalogue}>
        {({ glossary, cards }) => {
          const names = new Map(cards.map(({ nameId, name }) => [nameId, name]));
          const allowed = [...names]
            .filter(([id]) => !pool.banned.includes(id))
            .map(([id, name]) => ({ id, name }));
          return (
            <>
              {ticks(
                "sets",
                glossary.sets.map((id) => ({ id, name: id })),
              )}
              {ticks("clans", glossary.clans)}
              <div className="grid desk-fields">
                <SelectField
                  label={text.promotion}
                  value={settings.promotion}
                  onChange={(promotion) => change({ promotion })}
                >
                  {options(promotions)}
                </SelectField>
                <SelectField label={text.ban} value="" onChange={(id) => toggle("banned", id)}>
                  {options(allowed.sort((a, b) => a.name.localeCompare(b.name)))}
                </SelectField>
              </div>
              <div className="row">
                {pool.banned.map((id) => (
                  <Button
                    key={id}
                    small
                    variant="danger"
                    icon={X}
                    aria-label={text.unban(names.get(id) ?? id)}
                    onClick={() => toggle("banned", id)}
                  >
                    {names.get(id) ?? id}
                  </Button>
                ))}
              </div>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
