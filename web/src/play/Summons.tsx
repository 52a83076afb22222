import { Hourglass, Mail, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { VANGUARD } from "@/cards";
import { useQueue, useSession } from "@/kit";
import { LinkButton } from "@/ui";
import { useText } from "./messages";
import { useCallToTable } from "./seating";

/** In the header: the way back to a match, a queue or an invitation. */
export default function Summons(): ReactNode {
  const [text, session, { engagement }] = [useText(), useSession(), useQueue(VANGUARD)];
  const isInLobby = useLocation().pathname === "/";
  useCallToTable();

  if (isInLobby) return null;
  if (engagement?.matchId) {
    return (
      <LinkButton small variant="primary" icon={Swords} to={`/match/${engagement.matchId}`}>
        {text.toMatch}
      </LinkButton>
    );
  }
  const isSearching = engagement && !engagement.tournamentId;
  if (!isSearching && !session?.invitations.length) return null;
  return (
    <LinkButton small icon={isSearching ? Hourglass : Mail} to="/">
      {isSearching ? text.inQueue : text.invitation}
    </LinkButton>
  );
}
