import { create } from "@bufbuild/protobuf";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useText as useEconomyText } from "@/economy/messages";
import { useShop } from "@/economy/service";
import { AmountSchema } from "@/gen/croupier/v1/ledger_pb";
import { type PlacePrize, PlacePrizeSchema } from "@/gen/croupier/v1/tournament_state_pb";
import { Button, Panel } from "@/ui";
import { NumberField, type SettingsPart } from "./fields";
import { useSettingsText } from "./settingsMessages";

const CURRENCIES = ["gold", "dust", "tokens"] as const;

/** Assets that the form has no field for stay as they are. */
function withAmount(prize: PlacePrize, asset: string, count = 0): PlacePrize {
  const amounts = prize.amounts.filter((other) => other.asset !== asset);
  if (count >= 1) amounts.push(create(AmountSchema, { asset, amount: BigInt(Math.trunc(count)) }));
  return { ...prize, amounts };
}

export function PrizeFields({ settings: { prizes }, change }: SettingsPart): ReactNode {
  const [text, words, sets] = [
    useSettingsText(),
    useEconomyText(),
    useShop().data?.boosterSets ?? [],
  ];
  const assets = [
    ...CURRENCIES.map((asset) => ({ asset, label: words.currencies[asset] })),
    ...sets.map((set) => ({ asset: `booster:${set}`, label: words.boosterOf(set) })),
  ];
  const next = create(PlacePrizeSchema, { upToPlace: 2 * (prizes.at(-1)?.upToPlace ?? 0) || 1 });

  function row(prize: PlacePrize, index: number): ReactNode {
    const replace = (changed: PlacePrize): void => change({ prizes: prizes.with(index, changed) });
    return (
      <div key={index} className="row fields desk-prize">
        <NumberField
          required
          min={1}
          label={text.upToPlace}
          value={prize.upToPlace || undefined}
          onChange={(upToPlace = 0) => replace({ ...prize, upToPlace })}
        />
        {assets.map(({ asset, label }) => (
          <NumberField
            key={asset}
            label={label}
            value={
              Number(prize.amounts.find((amount) => amount.asset === asset)?.amount) || undefined
            }
            onChange={(count) => replace(withAmount(prize, asset, count))}
          />
        ))}
        <Button
          variant="quiet"
          icon={Trash2}
          aria-label={text.removePrize}
          onClick={() => change({ prizes: prizes.toSpliced(index, 1) })}
        />
      </div>
    );
  }

  const add = (
    <Button small icon={Plus} onClick={() => change({ prizes: [...prizes, next] })}>
      {text.addPrize}
    </Button>
  );
  return (
    <Panel title={text.prizes} actions={add}>
      <p className="muted">{text.prizesHint}</p>
      {prizes.map(row)}
    </Panel>
  );
}
