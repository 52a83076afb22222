import { createClient } from "@connectrpc/connect";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { LobbyService } from "@/gen/croupier/v1/lobby_pb";
import { MatchService } from "@/gen/croupier/v1/match_pb";
import { RunService } from "@/gen/croupier/v1/run_pb";
import { client, connection, pack, unpack, useAction, useLoad, useQueue } from "@/kit";
import { ConfirmDialog, LanguageSwitch, Loaded, Loading, useTitle } from "@/ui";
import { Frame } from "./Frame";
import { Archive, Saves } from "./Kept";
import { useText } from "./messages";
import { MODE_BLURBS, MODES, useWords, valuesOf } from "./names";
import { Duty, EntrySchema, Mode, ProfileSchema } from "./schema";
import { GAME_ID } from "./shift";

/** Where a shift is begun, continued or loaded. */
export default function Gate(): ReactNode {
  const text = useText();
  const { ready, engagement } = useQueue(GAME_ID);
  const matchId = engagement?.matchId;
  const profile = useLoad(async () => {
    const kept = await client(RunService).getGameProfile({ game: GAME_ID });
    return unpack(ProfileSchema, kept.profile);
  }, []);
  useTitle(text.title);
  return (
    <Frame>
      <main className="silence-page">
        <div className="row spread">
          <Link to="/games">← {text.games}</Link>
          <LanguageSwitch />
        </div>
        <p className="silence-clock">02:41</p>
        <h1>{text.title}</h1>
        <p className="silence-line narrated">{text.motto}</p>
        <p className="faint">{text.warning}</p>
        {!ready && <Loading />}
        {matchId && <Continue matchId={matchId} />}
        {ready && !matchId && <Begin isVeteran={Boolean(profile.data?.endings.length)} />}
        <Saves matchId={matchId} />
        <Loaded load={profile}>{(kept) => <Archive profile={kept} />}</Loaded>
      </main>
    </Frame>
  );
}

function Begin({ isVeteran }: { isVeteran: boolean }): ReactNode {
  const [text, { name }, navigate] = [useText(), useWords(), useNavigate()];
  const [mode, setMode] = useState(Mode.PROTOCOL);
  const begin = useAction(async (duty: Duty) => {
    const entry = pack(EntrySchema, { mode, duty });
    const { engagement } = await client(LobbyService).joinQueue({ queue: GAME_ID, entry });
    if (engagement?.matchId) await navigate(`/silence/${engagement.matchId}`);
  });
  const duties = [
    { duty: Duty.SHIFT, label: text.begin, isOpen: true },
    { duty: Duty.NEW_SHIFT_PLUS, label: text.beginPlus, isOpen: isVeteran },
    { duty: Duty.ONE_SIGNAL, label: text.practise, isOpen: true },
  ];
  return (
    <>
      <fieldset className="silence-modes" aria-label={text.mode}>
        {valuesOf(MODES).map((option) => (
          <label key={option} className="silence-panel">
            <b>
              <input
                type="radio"
                name="mode"
                checked={option === mode}
                onChange={() => setMode(option)}
              />{" "}
              {name(MODES, option)}
            </b>
            {name(MODE_BLURBS, option)}
          </label>
        ))}
      </fieldset>
      <div className="silence-keys">
        {duties.map(({ duty, label, isOpen }) => (
          <button
            key={duty}
            type="button"
            className={duty === Duty.SHIFT ? "silence-key large lit" : "silence-key large"}
            disabled={!isOpen || begin.pending}
            title={isOpen ? undefined : text.afterAnEnding}
            onClick={() => begin.run(duty)}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

async function abandon(matchId: string): Promise<void> {
  const { ticket } = await client(MatchService).issueTicket({ matchId });
  const headers = { authorization: `Bearer ${ticket}` };
  await createClient(MatchService, connection.plainTransport).leave({}, { headers });
}

function Continue({ matchId }: { matchId: string }): ReactNode {
  const text = useText();
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="silence-keys">
      <Link className="silence-key large lit" to={`/silence/${matchId}`}>
        {text.carryOn}
      </Link>
      <button type="button" className="silence-key large" onClick={() => setAsking(true)}>
        {text.abandon}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={text.abandon}
          confirm={text.abandon}
          danger
          onConfirm={() => abandon(matchId)}
          onClose={() => setAsking(false)}
        >
          {text.abandonWarning}
        </ConfirmDialog>
      )}
    </div>
  );
}
