import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { type Deck, DeckService } from "@/gen/croupier/v1/deck_pb";
import type { GetTeamResponse } from "@/gen/croupier/v1/team_pb";
import { TeamPermission } from "@/gen/croupier/v1/team_state_pb";
import { TournamentService } from "@/gen/croupier/v1/tournament_pb";
import { type Tournament, TournamentStage } from "@/gen/croupier/v1/tournament_state_pb";
import { client, useAccount, useAction, useLoad } from "@/kit";
import {
  Button,
  Checkbox,
  Dialog,
  ErrorNotice,
  Form,
  Loaded,
  Notice,
  Panel,
  SelectField,
  TextField,
} from "@/ui";
import { may } from "./api";
import { useText } from "./messages";

const tournaments = client(TournamentService);
const decks = client(DeckService);
const PAGE_SIZE_MAX = 500;

async function openSquadEvents(): Promise<Tournament[]> {
  const open = (await tournaments.listTournaments({ pageSize: PAGE_SIZE_MAX })).tournaments;
  return open.filter((it) => it.settings?.squads && it.stage === TournamentStage.REGISTRATION);
}

export function SquadEvents({ seen }: { seen: GetTeamResponse }): ReactNode {
  const text = useText();
  const events = useLoad(openSquadEvents, []);
  const [chosen, setChosen] = useState<Tournament>();
  const row = (event: Tournament): ReactNode => (
    <div key={event.tournamentId} className="row spread">
      <Link to={`/tournaments/${event.tournamentId}`}>{event.settings?.name}</Link>
      <Button small onClick={() => setChosen(event)}>
        {text.enter}
      </Button>
    </div>
  );
  return (
    <Panel title={text.events}>
      <Loaded load={events}>
        {(open) => (open.length > 0 ? open.map(row) : <p className="muted">{text.noEvents}</p>)}
      </Loaded>
      {chosen && (
        <Dialog title={chosen.settings?.name ?? ""} onClose={() => setChosen(undefined)}>
          <Entry event={chosen} seen={seen} />
        </Dialog>
      )}
    </Panel>
  );
}

interface EntryProps {
  event: Tournament;
  seen: GetTeamResponse;
}

/** A member takes the place that is kept for them, and an officer without one fields a squad. */
function Entry({ event, seen }: EntryProps): ReactNode {
  const [text, { userId }, { tournamentId }] = [useText(), useAccount(), event];
  const load = useLoad(
    () =>
      Promise.all([
        tournaments.getTournament({ tournamentId }),
        decks.listDecks({ pageSize: PAGE_SIZE_MAX }),
      ]),
    [tournamentId],
  );
  return (
    <Loaded load={load}>
      {([{ view, own }, owned]) => {
        const kept = view?.entrants.find((it) => it.members.some((one) => one.userId === userId));
        if (own) return <Notice tone="good">{text.entered}</Notice>;
        if (!kept && !may(seen, TeamPermission.ENTER_EVENTS)) {
          return <Notice>{text.notCalledUp}</Notice>;
        }
        return <EntryForm {...{ event, seen }} keptIn={kept?.name} decks={owned.decks} />;
      }}
    </Loaded>
  );
}

function EntryForm(props: EntryProps & { keptIn: string | undefined; decks: Deck[] }): ReactNode {
  const { event, seen, keptIn, decks } = props;
  const [text, account, navigate] = [useText(), useAccount(), useNavigate()];
  const [deckId, setDeckId] = useState(decks[0]?.deckId ?? "");
  const [squad, setSquad] = useState(keptIn ?? "");
  const [teammates, setTeammates] = useState<string[]>([]);
  const logins = seen.members.map(({ person }) => person?.login ?? "");
  const pick = (login: string, isPicked: boolean): void =>
    setTeammates(isPicked ? [...teammates, login] : teammates.filter((it) => it !== login));
  const enter = useAction(
    async () => {
      const { tournamentId } = event;
      const forTeam = keptIn === undefined;
      await tournaments.enterTournament({ tournamentId, deckId, squad, teammates, forTeam });
      await navigate(`/tournaments/${tournamentId}`);
    },
    { quiet: true },
  );
  return (
    <Form onSubmit={enter.run}>
      {keptIn ? (
        <p>{text.calledUp(keptIn)}</p>
      ) : (
        <>
          <TextField label={text.squad} hint={text.squadHint} value={squad} onChange={setSquad} />
          <fieldset className="team-picks stack">
            <legend>{text.teammates}</legend>
            {logins
              .filter((login) => login !== account.login)
              .map((login) => (
                <Checkbox
                  key={login}
                  label={login}
                  checked={teammates.includes(login)}
                  onChange={(isPicked) => pick(login, isPicked)}
                />
              ))}
          </fieldset>
        </>
      )}
      <SelectField label={text.deck} value={deckId} onChange={setDeckId}>
        {decks.map((deck) => (
          <option key={deck.deckId} value={deck.deckId}>
            {deck.draft?.name}
          </option>
        ))}
        <option value="">{text.noDeck}</option>
      </SelectField>
      <ErrorNotice error={enter.error} />
      <Button
        type="submit"
        variant="primary"
        busy={enter.pending}
        disabled={!keptIn && teammates.length !== 2}
      >
        {text.enter}
      </Button>
    </Form>
  );
}
