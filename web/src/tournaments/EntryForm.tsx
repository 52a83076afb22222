import { type ReactNode, useState } from "react";
import { DRAFT_FORMAT, decks } from "@/decks/service";
import type { Deck } from "@/gen/croupier/v1/deck_pb";
import { useAction, useLoad } from "@/kit";
import {
  Button,
  ErrorNotice,
  Form,
  LinkButton,
  Loaded,
  Notice,
  SelectField,
  TextField,
} from "@/ui";
import type { LiveEvent, Place } from "./event";
import { tournaments } from "./Live";
import { usePlayerText } from "./playerMessages";

const PAGE_SIZE_MAX = 500;

/** Those kept for tournaments come first. */
async function playableDecks(format: string): Promise<Deck[]> {
  const own = (await decks.listDecks({ pageSize: PAGE_SIZE_MAX })).decks;
  return own
    .filter(
      ({ draft, problems, missing }) =>
        draft?.format === format && problems.length + missing.length === 0,
    )
    .sort((a, b) => Number(b.draft?.forTournaments) - Number(a.draft?.forTournaments));
}

interface EntryProps {
  event: LiveEvent;
  /** A place that a captain or the organizer keeps for the user. */
  kept: Place | undefined;
}

function Fields({
  event: { id, settings },
  kept,
  choices,
}: EntryProps & { choices: Deck[] }): ReactNode {
  const text = usePlayerText();
  const [deckId, setDeckId] = useState(choices[0]?.deckId ?? "");
  const [squad, setSquad] = useState(settings.squads ? (kept?.entrant.name ?? "") : "");
  const [second, setSecond] = useState("");
  const [third, setThird] = useState("");
  const isCaptain = settings.squads && squad !== kept?.entrant.name;
  const isDraft = settings.format === DRAFT_FORMAT;
  const teammates = isCaptain ? [second.trim(), third.trim()] : [];
  const enter = useAction(
    () => tournaments.enterTournament({ tournamentId: id, deckId, squad, teammates }),
    { quiet: true },
  );

  if (choices.length === 0 && !settings.paper && !isDraft) {
    return (
      <Notice>
        {text.needDeck}
        <LinkButton small to="/decks">
          {text.toDecks}
        </LinkButton>
      </Notice>
    );
  }
  return (
    <Form onSubmit={enter.run}>
      <div className="row fields">
        {settings.squads && (
          <TextField required label={text.squadName} value={squad} onChange={setSquad} />
        )}
        {isCaptain && (
          <TextField required label={text.teammate(1)} value={second} onChange={setSecond} />
        )}
        {isCaptain && (
          <TextField required label={text.teammate(2)} value={third} onChange={setThird} />
        )}
        {choices.length > 0 && (
          <SelectField label={text.deck} value={deckId} onChange={setDeckId}>
            {choices.map((deck) => (
              <option key={deck.deckId} value={deck.deckId}>
                {deck.draft?.name}
              </option>
            ))}
            {settings.paper && <option value="">{text.noDeck}</option>}
          </SelectField>
        )}
        <Button type="submit" variant="primary" busy={enter.pending}>
          {text.enter}
        </Button>
      </div>
      {isCaptain && <small className="muted">{text.captainHint}</small>}
      {(deckId || isDraft) && (
        <small className="muted">{isDraft ? text.draftDeck : text.deckHint}</small>
      )}
      <ErrorNotice error={enter.error} />
    </Form>
  );
}

export function EntryForm(props: EntryProps): ReactNode {
  const { format } = props.event.settings;
  const playable = useLoad(
    async () => (format === DRAFT_FORMAT ? [] : playableDecks(format)),
    [format],
  );
  return (
    <Loaded load={playable}>
      {(choices) => <Fields key={props.kept?.entrant.entrantId} {...props} choices={choices} />}
    </Loaded>
  );
}
