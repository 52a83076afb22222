import { create } from "@bufbuild/protobuf";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type BanListEntry, BanListEntrySchema } from "@/gen/croupier/v1/balance_pb";
import { connection } from "@/kit";
import { TextField } from "@/ui";
import { Choice, Task } from "../parts";
import { useGameText } from "./messages";

const RULES = ["ban", "limit", "apart"] as const;

/** In UTC, as a date field writes it. */
export function dayOf(unixMs: number | bigint): string {
  return new Date(Number(unixMs)).toISOString().slice(0, 10);
}

interface NewEntryProps {
  nameIds: string[];
  nameOf(nameId: string): string;
  onAdd(entry: BanListEntry): void;
}

export function NewEntry({ nameIds, nameOf, onAdd }: NewEntryProps): ReactNode {
  const text = useGameText();
  const options = nameIds.toSorted((one, other) => nameOf(one).localeCompare(nameOf(other)));
  const [rule, setRule] = useState<(typeof RULES)[number]>("ban");
  const [card, setCard] = useState(options[0] ?? "");
  const [otherCard, setOtherCard] = useState(options[1] ?? "");
  const [copies, setCopies] = useState("1");
  const [from, setFrom] = useState(dayOf(connection.now()));
  const [until, setUntil] = useState("");
  async function add(): Promise<void> {
    onAdd(
      create(BanListEntrySchema, {
        cards: rule === "apart" ? [card, otherCard] : [card],
        copiesMax: rule === "limit" ? Number(copies) : 0,
        fromMs: BigInt(Date.parse(from)),
        untilMs: until ? BigInt(Date.parse(until)) : undefined,
      }),
    );
  }
  return (
    <Task verb={text.add} title={text.addEntry} look={{ icon: Plus }} onSubmit={add}>
      <Choice label={text.card} {...{ options, nameOf }} value={card} onChange={setCard} />
      <Choice
        label={text.rule}
        options={RULES}
        nameOf={(option) => text.rules[option]}
        value={rule}
        onChange={setRule}
      />
      {rule === "apart" && (
        <Choice
          label={text.otherCard}
          {...{ options, nameOf }}
          value={otherCard}
          onChange={setOtherCard}
        />
      )}
      {rule === "limit" && (
        <TextField
          label={text.copies}
          type="number"
          required
          min={1}
          max={99}
          value={copies}
          onChange={setCopies}
        />
      )}
      <TextField
        label={text.from}
        hint={text.datesHint}
        type="date"
        required
        min="1970-01-01"
        value={from}
        onChange={setFrom}
      />
      <TextField label={text.until} type="date" min={from} value={until} onChange={setUntil} />
    </Task>
  );
}
