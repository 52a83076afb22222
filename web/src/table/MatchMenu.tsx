import { Flag, Settings2, Smile } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EmoteId } from "@/gen/croupier/vanguard/v1/intent_pb";
import {
  Button,
  Checkbox,
  ConfirmDialog,
  Dialog,
  IconButton,
  LanguageSwitch,
  SelectField,
  TextField,
} from "@/ui";
import { act } from "./controls";
import { SPEEDS, speed } from "./director";
import type { VanguardSeat } from "./game";
import { useText } from "./messages";

const EMOTES = [
  EmoteId.GREETING,
  EmoteId.WELL_PLAYED,
  EmoteId.THANKS,
  EmoteId.OOPS,
  EmoteId.WOW,
  EmoteId.THINKING,
];

function Emotes({ seat, onClose }: { seat: VanguardSeat; onClose(): void }): ReactNode {
  const text = useText();
  function send(id: EmoteId): void {
    onClose();
    void act(seat, { case: "emote", value: { id } });
  }
  return (
    <Dialog title={text.emote} onClose={onClose}>
      <div className="row">
        {EMOTES.map((id) => (
          <Button key={id} onClick={() => send(id)}>
            {text.emotes[id]}
          </Button>
        ))}
      </div>
      <Checkbox
        label={text.mute}
        checked={seat.view?.opponentMuted ?? false}
        onChange={(muted) => act(seat, { case: "mute", value: { muted } })}
      />
    </Dialog>
  );
}

function Options({ onClose }: { onClose(): void }): ReactNode {
  const text = useText();
  return (
    <Dialog title={text.options} onClose={onClose} actions={<LanguageSwitch />}>
      <SelectField
        label={text.speed}
        value={speed.use()}
        onChange={(choice) => speed.set(choice as (typeof SPEEDS)[number])}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {text.speeds[choice]}
          </option>
        ))}
      </SelectField>
      <TextField
        label={text.spectatorLink}
        hint={text.spectatorHint}
        value={location.href}
        readOnly
        onChange={() => undefined}
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}

export function MatchMenu({ seat }: { seat: VanguardSeat }): ReactNode {
  const text = useText();
  const [open, setOpen] = useState<"emote" | "options" | "concede">();
  const close = (): void => setOpen(undefined);
  const isPlaying = seat.seat !== undefined && !seat.outcome && !seat.view?.lesson;
  return (
    <>
      <IconButton icon={Settings2} label={text.options} onClick={() => setOpen("options")} />
      {isPlaying && (
        <>
          <IconButton icon={Smile} label={text.emote} onClick={() => setOpen("emote")} />
          <IconButton icon={Flag} label={text.concede} onClick={() => setOpen("concede")} />
        </>
      )}
      {open === "options" && <Options onClose={close} />}
      {isPlaying && open === "emote" && <Emotes seat={seat} onClose={close} />}
      {isPlaying && open === "concede" && (
        <ConfirmDialog
          title={text.concedeTitle}
          confirm={text.concede}
          danger
          onConfirm={() => act(seat, { case: "concede", value: {} })}
          onClose={close}
        >
          <p>{text.concedeWarning}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
