import { ArrowLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { useAction, useQueue } from "@/kit";
import { Button, LanguageSwitch, LinkButton, Loading, useTitle } from "@/ui";
import { usePanelKeys } from "./keyboard";
import { Landscape } from "./Landscape";
import { useText } from "./messages";
import { consult, GAME_ID, useEnter } from "./play";
import { Recalled } from "./Story";
import "./imba.css";

export default function Menu(): ReactNode {
  const [text, navigate, keys] = [useText(), useNavigate(), usePanelKeys()];
  const { ready, engagement } = useQueue(GAME_ID);
  const enter = useAction(useEnter());
  const [isPrologueOpen, setPrologueOpen] = useState(false);
  useTitle("IMBA");

  // A live run is given up from inside it, where the player can see what they would lose.
  const begin = () => (engagement ? navigate(`/imba/${engagement.matchId}?new`) : enter.run());
  return (
    <main className="imba imba-menu">
      <Landscape isWhole />
      <header className="imba-bar">
        <LinkButton to="/games" variant="quiet" small icon={ArrowLeft}>
          {text.games}
        </LinkButton>
        <LanguageSwitch />
      </header>
      <section {...keys}>
        <h1>IMBA</h1>
        <p className="imba-prose">{text.tagline}</p>
        {!ready && <Loading />}
        {ready && (
          <div className="row">
            {engagement && (
              <Button variant="primary" onClick={() => enter.run()}>
                {text.resume}
              </Button>
            )}
            <Button variant={engagement ? undefined : "primary"} onClick={begin}>
              {text.newGame}
            </Button>
            <Button onClick={() => setPrologueOpen(true)}>{text.prologue}</Button>
          </div>
        )}
        <p className="muted">{text.noTimers}</p>
        <p className="muted">{text.keys}</p>
      </section>
      {isPrologueOpen && <Recalled id="" ask={consult} onClose={() => setPrologueOpen(false)} />}
    </main>
  );
}
