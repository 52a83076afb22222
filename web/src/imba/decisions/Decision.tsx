import type { ReactNode } from "react";
import { useAction } from "@/kit";
import { Button } from "@/ui";
import { Changes } from "../Change";
import { useName } from "../glossary";
import { useText } from "../messages";
import { legal, useEnter, usePlay, useSay } from "../play";
import { StoryLine } from "../Story";
import { Phase } from "../schema";
import { ChooseMethod, ChoosePlane, Defended } from "./Defence";
import { Choice, Choices, Question } from "./parts";
import { Ready } from "./Ready";

function Scene(): ReactNode {
  const [{ view, prompt, send }, text, say] = [usePlay(), useText(), useSay()];
  const { storylet, step = 0 } = view.scene ?? {};
  const line = storylet?.lines[step];
  return (
    <Question title={say(storylet?.title)} hint={`${step + 1} / ${storylet?.lines.length}`}>
      <div className="imba-scene" aria-live="polite">
        {line && <StoryLine line={line} />}
        <Button
          variant="primary"
          data-only
          disabled={!prompt}
          onClick={() => send({ case: "next", value: {} })}
        >
          {text.next}
        </Button>
      </div>
    </Question>
  );
}

function Crisis(): ReactNode {
  const [{ view }, text, name] = [usePlay(), useText(), useName()];
  return (
    <Question title={text.crisis} hint={text.crisisHint}>
      <Choices>
        {view.recoveries.map(({ recovery, change }) => (
          <Choice
            key={recovery}
            title={name("recovery", recovery)}
            move={{ case: "recover", value: { recovery } }}
          >
            <Changes change={change} />
          </Choice>
        ))}
      </Choices>
    </Question>
  );
}

function PickProtocol(): ReactNode {
  const [{ prompt }, text, name] = [usePlay(), useText(), useName()];
  return (
    <Question title={text.pickProtocol} hint={text.pickHint}>
      <Choices>
        {legal(prompt, "pickProtocol").map((value) => (
          <Choice
            key={value.protocol}
            title={name("protocol", value.protocol)}
            move={{ case: "pickProtocol", value }}
          >
            {name("protocolHint", value.protocol)}
          </Choice>
        ))}
      </Choices>
    </Question>
  );
}

function Finale(): ReactNode {
  const [{ prompt }, text, name] = [usePlay(), useText(), useName()];
  return (
    <Question title={text.finale} hint={text.finaleHint}>
      <Choices>
        {legal(prompt, "chooseFinale").map((value) => (
          <Choice
            key={value.ending}
            title={name("ending", value.ending)}
            move={{ case: "chooseFinale", value }}
          />
        ))}
      </Choices>
    </Question>
  );
}

function Ended(): ReactNode {
  const [{ view }, text, name] = [usePlay(), useText(), useName()];
  const enter = useAction(useEnter());
  return (
    <Question title={name("ending", view.ending) || text.ended} hint={text.endedHint}>
      <div className="row">
        <Button variant="primary" onClick={() => enter.run()}>
          {text.newGame}
        </Button>
      </div>
    </Question>
  );
}

const PANELS: Partial<Record<Phase, () => ReactNode>> = {
  [Phase.READY]: Ready,
  [Phase.METHOD]: ChooseMethod,
  [Phase.PLANE]: ChoosePlane,
  [Phase.DEFENDED]: Defended,
  [Phase.CRISIS]: Crisis,
  [Phase.SCENE]: Scene,
  [Phase.PROTOCOL_CHOICE]: PickProtocol,
  [Phase.FINALE]: Finale,
  [Phase.ENDED]: Ended,
};

export function Decision({ phase }: { phase: Phase }): ReactNode {
  const Panel = PANELS[phase];
  return Panel && <Panel />;
}
