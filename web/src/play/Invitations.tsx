import { type ReactNode, useState } from "react";
import { type Invitation, LobbyService } from "@/gen/croupier/v1/lobby_pb";
import { client, useAccount, useAction, useSession } from "@/kit";
import { Button, Dialog, ErrorNotice, Form, Notice, TextField, useNameOf } from "@/ui";
import { useText } from "./messages";

const lobby = client(LobbyService);

interface InviteProps {
  login: string;
  /** That of the chosen deck. */
  format: string | undefined;
  onClose(): void;
}

export function InviteDialog({ login: given, format, onClose }: InviteProps): ReactNode {
  const text = useText();
  const [login, setLogin] = useState(given);
  const invite = useAction(
    async () => {
      await lobby.invite({ login, format });
      onClose();
    },
    { quiet: true },
  );
  return (
    <Dialog title={text.inviteTitle} onClose={onClose}>
      <Form onSubmit={invite.run}>
        <TextField
          label={text.theirLogin}
          value={login}
          onChange={setLogin}
          required
          autoCapitalize="none"
        />
        <ErrorNotice error={invite.error} />
        <Button type="submit" variant="primary" busy={invite.pending}>
          {text.sendInvitation}
        </Button>
      </Form>
    </Dialog>
  );
}

function InvitationRow({
  invitation,
  deckId,
}: {
  invitation: Invitation;
  deckId?: string;
}): ReactNode {
  const text = useText();
  const { invitationId, hostLogin, guestLogin, accepted } = invitation;
  const isHost = useAccount().login === hostLogin;
  const other = useNameOf()(
    isHost
      ? { login: guestLogin, teamTag: invitation.guestTeamTag }
      : { login: hostLogin, teamTag: invitation.hostTeamTag },
  );
  const isReady = isHost ? invitation.hostHasChosen : invitation.guestHasChosen;
  const answer = useAction((accept: boolean) => lobby.answerInvitation({ invitationId, accept }));
  const choose = useAction(() => lobby.chooseDeck({ invitationId, deckId }));

  function state(): string {
    if (!accepted) return isHost ? text.invited(other) : text.invitesYou(other);
    if (isReady) return text.waitingForDeck(other);
    return deckId ? text.chooseAndStart(other) : text.needDeck(other);
  }
  return (
    <Notice tone="gold">
      <strong className="play-grow">{state()}</strong>
      {!accepted && !isHost && (
        <Button variant="primary" busy={answer.pending} onClick={() => answer.run(true)}>
          {text.accept}
        </Button>
      )}
      {accepted && !isReady && deckId && (
        <Button variant="primary" busy={choose.pending} onClick={() => choose.run()}>
          {text.ready}
        </Button>
      )}
      <Button busy={answer.pending} onClick={() => answer.run(false)}>
        {isHost ? text.withdraw : text.decline}
      </Button>
    </Notice>
  );
}

export function Invitations({ deckId }: { deckId: string | undefined }): ReactNode {
  return useSession()?.invitations.map((invitation) => (
    <InvitationRow key={invitation.invitationId} {...{ invitation, deckId }} />
  ));
}
