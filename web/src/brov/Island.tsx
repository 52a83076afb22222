import type { ReactNode } from "react";
import { BotState, Mode } from "@/gen/croupier/brov/v1/character_pb";
import type { Desk, Scene } from "@/gen/croupier/brov/v1/view_pb";
import { Character } from "./Character";
import { type Act, lineOf } from "./game";
import { useText } from "./messages";
import type { Rig } from "./rig/types";

const SIZES: Partial<Record<Mode, number>> = { [Mode.HIDDEN]: 6, [Mode.COMPACT]: 30 };
const EXPANDED_SIZE = 120;
const MINI_SIZE = 30;

interface IslandProps {
  rig: Rig;
  scene: Scene;
  desk: Desk;
  canTouch: boolean;
  act: Act;
  onWardrobe(): void;
}

/** The black notch, with the character and the mini-bots in it. */
export function Island({ rig, scene, desk, canTouch, act, onWardrobe }: IslandProps): ReactNode {
  const text = useText();
  const { state = BotState.IDLE, agentId = 0, miniBotIds = [], others = 0 } = scene.display ?? {};
  const isExpanded = scene.mode === Mode.EXPANDED;
  const nameOf = (id: number): string =>
    desk.activities.find((activity) => activity.agentId === id)?.name || text.unnamed;
  const miniBots = scene.agents.filter(({ id }) => miniBotIds.includes(id));

  function press(): void {
    if (!isExpanded) void act({ case: "setMode", value: { mode: Mode.EXPANDED } });
    else if (canTouch) void act({ case: "slap", value: {} });
  }

  return (
    <div className="brov-screen">
      <div className={`brov-island ${Mode[scene.mode].toLowerCase()}`}>
        <button
          type="button"
          className="brov-character"
          aria-label={isExpanded ? text.slap : text.open}
          onClick={press}
          onPointerEnter={() => act({ case: "hover", value: { on: true } })}
          onPointerLeave={() => act({ case: "hover", value: { on: false } })}
          onContextMenu={(event) => {
            event.preventDefault();
            onWardrobe();
          }}
        >
          <Character
            {...{ rig, scene }}
            size={SIZES[scene.mode] ?? EXPANDED_SIZE}
            progress={(desk.upload?.percent ?? 0) / 100}
          />
        </button>
        <div className={isExpanded ? "brov-caption" : "visually-hidden"}>
          <strong role="status" aria-label={text.state}>
            {agentId !== 0 && `${nameOf(agentId)}: `}
            {text.states[state]}
          </strong>
          <span className="brov-line">{desk.upload?.name || lineOf(desk, agentId)}</span>
        </div>
        {scene.mode !== Mode.HIDDEN && (
          <ul className="plain-list brov-minis" aria-label={text.miniBots}>
            {miniBots.map((agent) => (
              <li key={agent.id}>
                <Character {...{ rig, scene, agent }} size={MINI_SIZE} />
                <div className={isExpanded ? "brov-caption" : "visually-hidden"}>
                  <span>{nameOf(agent.id)}</span>
                  <span className="brov-line">
                    {lineOf(desk, agent.id) || text.states[agent.state]}
                  </span>
                </div>
              </li>
            ))}
            {others > 0 && <li className="muted">+{others}</li>}
          </ul>
        )}
      </div>
      {!isExpanded && <p className="brov-hint">{text.foldedHint}</p>}
    </div>
  );
}
