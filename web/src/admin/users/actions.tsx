/** What staff can do to one user. */

import { type ReactNode, useState } from "react";
import { Role } from "@/gen/croupier/v1/account_pb";
import { EconomyService } from "@/gen/croupier/v1/economy_pb";
import { ModerationService, MuteLength } from "@/gen/croupier/v1/moderation_pb";
import { ProgressService } from "@/gen/croupier/v1/progress_pb";
import { StaffService } from "@/gen/croupier/v1/staff_pb";
import { client, toast, useLang, useLoad } from "@/kit";
import { Checkbox, TextField } from "@/ui";
import { Choice, ReasonedTask, Task } from "../parts";
import { useUsersText } from "./messages";

const [moderation, staff] = [client(ModerationService), client(StaffService)];

const MUTE_LENGTHS = [
  MuteLength.QUARTER_HOUR,
  MuteLength.HOUR,
  MuteLength.DAY,
  MuteLength.WEEK,
  MuteLength.FOR_GOOD,
];
const FOR_GOOD = 0;
const BAN_DAYS = [1, 3, 7, 30, 365, FOR_GOOD];
const ROLES = [Role.PLAYER, Role.ORGANIZER, Role.MODERATOR, Role.ADMIN];
const CURRENCIES = ["gold", "dust", "tokens", "draft_pass"];
const SMALL = { small: true };

interface Target {
  userId: string;
  login: string;
  onDone(): void;
}

export function MuteLengthChoice(props: {
  value: MuteLength;
  onChange(value: MuteLength): void;
}): ReactNode {
  const text = useUsersText();
  return (
    <Choice
      label={text.length}
      options={MUTE_LENGTHS}
      nameOf={(length) => text.muteLengths[length]}
      {...props}
    />
  );
}

export function Mute({ userId, login, onDone }: Target): ReactNode {
  const text = useUsersText();
  const [length, setLength] = useState(MuteLength.HOUR);
  return (
    <ReasonedTask
      verb={text.mute}
      title={text.doTo(text.mute, login)}
      look={SMALL}
      hint={text.theySeeIt}
      onSubmit={(reason) => moderation.muteUser({ userId, length, reason })}
      onDone={onDone}
    >
      <MuteLengthChoice value={length} onChange={setLength} />
    </ReasonedTask>
  );
}

export function Ban({ userId, login, onDone }: Target): ReactNode {
  const text = useUsersText();
  const [days, setDays] = useState(7);
  const length =
    days === FOR_GOOD
      ? ({ case: "forGood", value: true } as const)
      : ({ case: "hours", value: days * 24 } as const);
  const nameOf = (count: number): string =>
    count === FOR_GOOD ? text.muteLengths[MuteLength.FOR_GOOD] : text.days(count);
  return (
    <ReasonedTask
      verb={text.ban}
      title={text.doTo(text.ban, login)}
      look={{ small: true, variant: "danger" }}
      hint={text.theySeeIt}
      onSubmit={(reason) => moderation.banUser({ userId, length, reason })}
      onDone={onDone}
    >
      <p className="muted">{text.banHint}</p>
      <Choice
        label={text.length}
        options={BAN_DAYS}
        nameOf={nameOf}
        value={days}
        onChange={setDays}
      />
    </ReasonedTask>
  );
}

/** The boosters and the cosmetics, each with its name. */
async function loadGoods(lang: string): Promise<Map<string, string>> {
  const [{ boosterSets }, { cosmetics }] = await Promise.all([
    client(EconomyService).getShop({}),
    client(ProgressService).listCosmetics({ lang }),
  ]);
  const assets = [
    ...boosterSets.map((set) => [`booster:${set}`, `booster:${set}`] as const),
    ...cosmetics.map(({ id, name, slot }) => [`cosmetic:${id}`, `${name} (${slot})`] as const),
  ];
  return new Map(assets);
}

function AssetChoice(props: { value: string; onChange(asset: string): void }): ReactNode {
  const [text, lang] = [useUsersText(), useLang()];
  const goods = useLoad(() => loadGoods(lang), [lang]).data;
  const options = [...CURRENCIES, ...(goods?.keys() ?? [])];
  return (
    <Choice
      label={text.asset}
      options={options}
      nameOf={(asset) => text.assets[asset] ?? goods?.get(asset) ?? asset}
      {...props}
    />
  );
}

export function Grant({ userId, login, onDone }: Target): ReactNode {
  const text = useUsersText();
  const [asset, setAsset] = useState("gold");
  const [amount, setAmount] = useState("1");
  async function grant(reason: string): Promise<void> {
    await staff.grant({ userId, reason, amounts: [{ asset, amount: BigInt(Number(amount)) }] });
    toast(text.granted, "good");
  }
  return (
    <ReasonedTask
      verb={text.grant}
      title={text.doTo(text.grant, login)}
      look={SMALL}
      hint={text.theySeeIt}
      onSubmit={grant}
      onDone={onDone}
    >
      <AssetChoice value={asset} onChange={setAsset} />
      <TextField
        label={text.amount}
        hint={text.amountHint}
        type="number"
        required
        min={-1e9}
        max={1e9}
        value={amount}
        onChange={setAmount}
      />
    </ReasonedTask>
  );
}

export function SetRole({ userId, login, onDone, current }: Target & { current: Role }): ReactNode {
  const text = useUsersText();
  const [role, setRole] = useState(current);
  return (
    <Task
      verb={text.setRole}
      title={text.doTo(text.setRole, login)}
      look={SMALL}
      onSubmit={() => staff.setRole({ userId, role })}
      onDone={onDone}
    >
      <Choice
        label={text.role}
        options={ROLES}
        nameOf={(option) => text.roles[option]}
        value={role}
        onChange={setRole}
      />
    </Task>
  );
}

export function IssueResetCode(props: Target & { onIssued(code: string): void }): ReactNode {
  const { userId, login, onDone, onIssued } = props;
  const text = useUsersText();
  const [disableTotp, setDisableTotp] = useState(false);
  const issue = async (): Promise<void> =>
    onIssued((await staff.issueResetCode({ userId, disableTotp })).code);
  return (
    <Task
      verb={text.issueCode}
      title={text.doTo(text.issueCode, login)}
      look={SMALL}
      onSubmit={issue}
      onDone={onDone}
    >
      <Checkbox label={text.disablesTotp} checked={disableTotp} onChange={setDisableTotp} />
    </Task>
  );
}
