import { LogOut, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import type { GetTeamResponse } from "@/gen/croupier/v1/team_pb";
import { TeamPermission } from "@/gen/croupier/v1/team_state_pb";
import { Button, ConfirmDialog, Dialog, TextField } from "@/ui";
import { type Manage, may, teams } from "./api";
import { CharterForm } from "./CharterForm";
import { useText } from "./messages";

interface MemberButtonsProps {
  seen: GetTeamResponse;
  manage: Manage;
  onMoved(): void;
}

/** Editing, leaving and disbanding. */
export function MemberButtons({ seen, manage, onMoved }: MemberButtonsProps): ReactNode {
  const [text, navigate] = [useText(), useNavigate()];
  const [dialog, setDialog] = useState<"edit" | "leave" | "disband">();
  const [typedTag, setTypedTag] = useState("");
  const onClose = (): void => setDialog(undefined);
  const teamId = seen.team?.teamId;

  async function disband(): Promise<void> {
    await teams.manageTeam({ teamId, action: { case: "disband", value: typedTag } });
    onMoved();
    await navigate("/team");
  }

  return (
    <>
      {may(seen, TeamPermission.EDIT) && (
        <Button icon={Pencil} onClick={() => setDialog("edit")}>
          {text.edit}
        </Button>
      )}
      {may(seen, TeamPermission.DISBAND) ? (
        <Button variant="danger" onClick={() => setDialog("disband")}>
          {text.disband}
        </Button>
      ) : (
        <Button icon={LogOut} onClick={() => setDialog("leave")}>
          {text.leave}
        </Button>
      )}
      {dialog === "edit" && (
        <Dialog title={text.edit} onClose={onClose}>
          <CharterForm
            initial={seen.team?.charter}
            submit={text.save}
            onSubmit={(value) => manage({ case: "edit", value }).then(onClose)}
          />
        </Dialog>
      )}
      {dialog === "leave" && (
        <ConfirmDialog
          title={text.leave}
          confirm={text.leave}
          danger
          onConfirm={() => teams.leaveTeam({ teamId }).then(onMoved)}
          onClose={onClose}
        >
          <p>{text.leaveWarning}</p>
        </ConfirmDialog>
      )}
      {dialog === "disband" && (
        <ConfirmDialog
          title={text.disband}
          confirm={text.disband}
          danger
          onConfirm={disband}
          onClose={onClose}
        >
          <p>{text.disbandWarning}</p>
          <TextField label={text.typeTag} value={typedTag} onChange={setTypedTag} />
        </ConfirmDialog>
      )}
    </>
  );
}
