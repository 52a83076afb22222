import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "react-router";
import { OwnData } from "@/account";
import { consult } from "@/cards";
import {
  type GetProfileResponse,
  type ModeStatistics,
  ProfilePart,
} from "@/gen/croupier/v1/profile_pb";
import { useAccount, useLang, useLoad } from "@/kit";
import { RankBadge } from "@/ladder/RankBadge";
import { Badge, Button, type Column, Loaded, Page, Panel, Table, useNameOf } from "@/ui";
import { useText } from "./messages";
import { Privacy } from "./Privacy";
import { Relation } from "./Relation";
import { profiles } from "./services";
import "./social.css";

function Statistics({ rows }: { rows: ModeStatistics[] }): ReactNode {
  const text = useText();
  const columns: Column<ModeStatistics>[] = [
    { header: text.mode, cell: ({ mode }) => text.modes[mode] ?? mode },
    { header: text.wins, numeric: true, cell: ({ wins }) => wins },
    { header: text.losses, numeric: true, cell: ({ losses }) => losses },
    { header: text.draws, numeric: true, cell: ({ draws }) => draws },
  ];
  return (
    <Table
      label={text.parts[ProfilePart.STATISTICS]}
      columns={columns}
      rows={rows}
      rowKey={({ mode }) => mode}
    />
  );
}

function ClanName({ clan }: { clan: string }): ReactNode {
  const lang = useLang();
  const glossary = useLoad(() => consult({ case: "glossary", value: {} }, lang), [lang]);
  return <strong>{glossary.data?.clans.find(({ id }) => id === clan)?.name ?? "…"}</strong>;
}

function list(items: ReactNode[]): ReactNode {
  return items.length > 0 && <ul className="plain-list social-list">{items}</ul>;
}

function Parts({ profile, isOwn }: { profile: GetProfileResponse; isOwn: boolean }): ReactNode {
  const text = useText();
  const { rank, favouriteClan, statistics, cosmetics, tournaments, achievements, decks } = profile;
  const panel = (part: keyof typeof text.parts, content: ReactNode): ReactNode => {
    const isHidden = profile.hidden.includes(part);
    const note = isHidden && isOwn && <Badge>{text.onlyYou}</Badge>;
    return (
      <Panel title={text.parts[part]} actions={note}>
        {content || <p className="muted">{isHidden && !isOwn ? text.hidden : text.nothingYet}</p>}
      </Panel>
    );
  };
  const worn = cosmetics.map(({ id, name }) => <li key={id}>{name}</li>);
  const events = tournaments.map(({ tournamentId, name, place, entrants }) => (
    <li key={tournamentId}>
      <Link to={`/tournaments/${tournamentId}`}>{name}</Link>
      {place > 0 && <span className="muted">{text.place(place, entrants)}</span>}
    </li>
  ));
  const feats = achievements.map(({ id, name, stepsDone, steps }) => (
    <li key={id}>
      {name} <Badge tone="gold">{`${stepsDone} / ${steps.length}`}</Badge>
    </li>
  ));
  const published = decks.map(({ deckId, draft }) => (
    <li key={deckId}>
      <Link to={`/decks/${deckId}`}>{draft?.name}</Link>
    </li>
  ));
  return (
    <>
      <div className="grid social-summary">
        {panel(ProfilePart.RANK, rank && <RankBadge rank={rank} />)}
        {panel(ProfilePart.FAVOURITE_CLAN, favouriteClan && <ClanName clan={favouriteClan} />)}
        {panel(ProfilePart.COSMETICS, list(worn))}
      </div>
      {panel(ProfilePart.STATISTICS, statistics.length > 0 && <Statistics rows={statistics} />)}
      <div className="grid social-summary">
        {panel(ProfilePart.TOURNAMENTS, list(events))}
        {panel(ProfilePart.ACHIEVEMENTS, list(feats))}
        {panel(ProfilePart.DECKS, list(published))}
      </div>
    </>
  );
}

export default function Profile(): ReactNode {
  const [text, lang, account, nameOf] = [useText(), useLang(), useAccount(), useNameOf()];
  const { userId = account.userId } = useParams();
  const isOwn = userId === account.userId;
  const [isEditing, setEditing] = useState(false);
  const load = useLoad(
    () => profiles.getProfile({ whose: { case: "userId", value: userId }, lang }),
    [userId, lang],
  );
  const edit = (
    <Button icon={EyeOff} onClick={() => setEditing(true)}>
      {text.privacy}
    </Button>
  );
  return (
    <Loaded load={load}>
      {(profile) => (
        <Page
          title={nameOf(profile.person)}
          actions={isOwn ? edit : profile.person && <Relation person={profile.person} />}
        >
          <Parts profile={profile} isOwn={isOwn} />
          {isOwn && <OwnData />}
          {isEditing && (
            <Privacy
              hidden={profile.hidden}
              onSaved={load.reload}
              onClose={() => setEditing(false)}
            />
          )}
        </Page>
      )}
    </Loaded>
  );
}
