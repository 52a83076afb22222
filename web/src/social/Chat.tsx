import { Globe, Shield, UserRound } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { NavLink, useParams } from "react-router";
import { TeamService } from "@/gen/croupier/v1/team_pb";
import { client, useChatFeed, useLoad, usePages, useSession } from "@/kit";
import { Button, Empty, Loaded, Page, useCommonText, useNameOf } from "@/ui";
import { useText } from "./messages";
import { Room } from "./Room";
import { chat, profiles, social } from "./services";
import "./social.css";

const teams = client(TeamService);
/** In the address, where a user's id would stand. */
const TEAM = "team";

/** The notifications of direct messages that wait, by their sender's id. */
function useUnread(): Map<string | undefined, bigint> {
  const waiting = useSession()?.notifications.filter(({ kind }) => kind === "direct_message");
  return new Map(waiting?.map((it) => [it.sender?.userId, it.notificationId]));
}

function DirectRoom({ userId, name }: { userId: string; name?: string }): ReactNode {
  const nameOf = useNameOf();
  const profile = useLoad(
    () => profiles.getProfile({ whose: { case: "userId", value: userId } }),
    [userId],
  );
  const unread = useUnread().get(userId);
  useEffect(() => {
    // If this fails, the notification merely stays.
    if (unread) social.dismissNotifications({ notificationIds: [unread] }).catch(() => {});
  }, [unread]);
  return (
    <Loaded load={profile}>
      {({ person }) => (
        <Room
          title={name ?? nameOf(person)}
          channel={{ audience: { case: "userId", value: userId } }}
        />
      )}
    </Loaded>
  );
}

export default function Chat(): ReactNode {
  const [text, common, nameOf, unread] = [useText(), useCommonText(), useNameOf(), useUnread()];
  const { channel } = useParams();
  const membership = useLoad(() => teams.getMembership({}), []);
  const conversations = usePages(async (pageToken) => {
    const { people, nextPageToken } = await chat.listConversations({ pageToken });
    return { items: people, nextPageToken };
  }, []);
  const partners = conversations.data?.items ?? [];
  useChatFeed({
    onMessage: (message) => message.channel?.audience.case === "userId" && conversations.reload(),
    onGap: conversations.reload,
  });
  const partner = partners.find(({ userId }) => userId === channel);

  return (
    <Page title={text.chat}>
      <div className="social-chat">
        <nav aria-label={text.channels}>
          <NavLink to="/chat" end>
            <Globe aria-hidden /> {text.global}
          </NavLink>
          {membership.data?.teamId && (
            <NavLink to={`/chat/${TEAM}`}>
              <Shield aria-hidden /> {text.team}
            </NavLink>
          )}
          {partners.map((person) => (
            <NavLink key={person.userId} to={`/chat/${person.userId}`}>
              <UserRound aria-hidden /> <bdi>{nameOf(person)}</bdi>
              {unread.has(person.userId) && <span className="social-count">{text.unread}</span>}
            </NavLink>
          ))}
          {conversations.data?.nextPageToken && (
            <Button small onClick={() => conversations.more.run()}>
              {common.more}
            </Button>
          )}
        </nav>
        {channel === undefined && <Room title={text.global} channel={{}} />}
        {channel === TEAM && (
          <Loaded load={membership}>
            {({ teamId }) =>
              teamId ? (
                <Room title={text.team} channel={{ audience: { case: "teamId", value: teamId } }} />
              ) : (
                <Empty icon={Shield} title={text.noTeam} />
              )
            }
          </Loaded>
        )}
        {channel && channel !== TEAM && (
          <DirectRoom key={channel} userId={channel} name={partner && nameOf(partner)} />
        )}
      </div>
    </Page>
  );
}
