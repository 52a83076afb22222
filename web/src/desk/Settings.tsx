import { BadgeCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Role } from "@/gen/croupier/v1/account_pb";
import type { TournamentSettings } from "@/gen/croupier/v1/tournament_state_pb";
import { toast, useAccount, useAction } from "@/kit";
import type { LiveEvent } from "@/tournaments/event";
import { FormDialog } from "@/tournaments/FormDialog";
import { Button, Checkbox, Notice, useCommonText } from "@/ui";
import { FinishButton } from "./Controls";
import { ReasonField } from "./fields";
import { useText } from "./messages";
import { SettingsForm } from "./SettingsForm";
import { manage } from "./service";

function CancelDialog({ event, onClose }: { event: LiveEvent; onClose(): void }): ReactNode {
  const text = useText();
  const [wholeSeries, setWholeSeries] = useState(false);
  const [reason, setReason] = useState("");
  const cancel = (): Promise<unknown> =>
    manage(event, { case: "cancel", value: { wholeSeries } }, reason);
  return (
    <FormDialog
      danger
      title={text.cancelEvent}
      submit={text.cancelEvent}
      onSubmit={cancel}
      onClose={onClose}
    >
      <p>{text.cancelHint}</p>
      <ReasonField value={reason} onChange={setReason} />
      {event.settings.repeat && (
        <Checkbox label={text.wholeSeries} checked={wholeSeries} onChange={setWholeSeries} />
      )}
    </FormDialog>
  );
}

export function Settings({ event }: { event: LiveEvent }): ReactNode {
  const [text, common, isAdmin] = [useText(), useCommonText(), useAccount().role === Role.ADMIN];
  const { sanctioned, settingsVersion, round } = event.tournament;
  const [isCancelling, setCancelling] = useState(false);
  const sanction = useAction(() =>
    manage(event, { case: "sanction", value: { settingsVersion, withdraw: sanctioned } }),
  );

  async function save(value: TournamentSettings): Promise<void> {
    await manage(event, { case: "changeSettings", value });
    toast(text.saved, "good");
  }

  return (
    <>
      {sanctioned && !isAdmin && <Notice tone="gold">{text.sanctionWarning}</Notice>}
      <SettingsForm
        key={settingsVersion}
        initial={event.settings}
        submit={common.save}
        onSubmit={save}
      />
      <div className="panel">
        <div className="row">
          {isAdmin && (
            <Button icon={BadgeCheck} busy={sanction.pending} onClick={() => sanction.run()}>
              {sanctioned ? text.withdraw : text.sanction}
            </Button>
          )}
          {round > 0 && <FinishButton event={event} />}
          <Button variant="danger" onClick={() => setCancelling(true)}>
            {text.cancelEvent}
          </Button>
        </div>
      </div>
      {isCancelling && <CancelDialog event={event} onClose={() => setCancelling(false)} />}
    </>
  );
}
