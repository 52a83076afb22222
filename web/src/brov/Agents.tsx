import { Bot, Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { BotState } from "@/gen/croupier/brov/v1/character_pb";
import type { Desk, Scene } from "@/gen/croupier/brov/v1/view_pb";
import { Button, Empty, Panel } from "@/ui";
import type { Demo } from "./demo";
import { type Act, lineOf } from "./game";
import { useText } from "./messages";

const STUCK = [BotState.ERROR, BotState.RATELIMIT];

interface AgentsProps {
  scene: Scene;
  desk: Desk;
  demo: Demo;
  act: Act;
}

export function Agents({ scene, desk, demo, act }: AgentsProps): ReactNode {
  const text = useText();
  const demoButton = (
    <Button small icon={demo.isRunning ? Square : Play} onClick={demo.toggle}>
      {demo.isRunning ? text.stopDemo : text.runDemo}
    </Button>
  );
  return (
    <Panel title={text.agents} actions={demoButton}>
      {scene.agents.length === 0 && (
        <Empty icon={Bot} title={text.noAgents}>
          {text.noAgentsHint}
        </Empty>
      )}
      <ul className="plain-list brov-agents">
        {scene.agents.map(({ id, colour, state }, index) => {
          const isFocused = scene.display?.focusId === id;
          const background = `#${colour.toString(16).padStart(6, "0")}`;
          return (
            <li key={id}>
              <span className="brov-swatch" style={{ background }} />
              <div className="brov-caption">
                <span>
                  {desk.activities[index]?.name || text.unnamed}: {text.states[state]}
                </span>
                <span className="brov-line">{lineOf(desk, id)}</span>
              </div>
              {STUCK.includes(state) && (
                <Button small onClick={() => act({ case: "dismiss", value: { agentId: id } })}>
                  {text.dismiss}
                </Button>
              )}
              <Button
                small
                variant={isFocused ? "primary" : "quiet"}
                aria-pressed={isFocused}
                onClick={() => act({ case: "focus", value: { agentId: isFocused ? 0 : id } })}
              >
                {text.follow}
              </Button>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
