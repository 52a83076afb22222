import type { ReactNode } from "react";
import { classes } from "@/ui";
import { CommandKey } from "./Keys";
import { useText } from "./messages";
import { TOOLS, useWords, valuesOf } from "./names";
import { Command, type Fact, type Signal, Tool } from "./schema";
import { sectorName, timeOfDay, useShift } from "./shift";
import "./monitors.css";

type Kind = "optical" | "thermal" | "radar" | "auxiliary";

const between = (first: Tool, last: Tool): Tool[] =>
  valuesOf(TOOLS).filter((tool) => tool >= first && tool <= last);

const MONITORS: [Kind, Tool[]][] = [
  ["optical", between(Tool.PAN, Tool.GRID)],
  ["thermal", between(Tool.PALETTE, Tool.THERMAL_ZOOM)],
  ["radar", between(Tool.MAP, Tool.TELEMETRY)],
  ["auxiliary", between(Tool.SEISMOGRAPH, Tool.PERISCOPE)],
];

export function Monitors({ signal }: { signal: Signal | undefined }): ReactNode {
  return (
    <div className="silence-monitors">
      {MONITORS.map(([kind, tools]) => (
        <Monitor key={kind} {...{ kind, tools, signal }} />
      ))}
    </div>
  );
}

interface MonitorProps {
  kind: Kind;
  tools: Tool[];
  signal: Signal | undefined;
}

function Monitor({ kind, tools, signal }: MonitorProps): ReactNode {
  const [text, { name }, { view, prompt, act }] = [useText(), useWords(), useShift()];
  const facts = signal?.facts.filter(({ tool }) => tools.includes(tool)) ?? [];
  const isBarren = (tool: Tool): boolean => !facts.some((fact) => fact.tool === tool);
  const barren = signal?.tried.filter((tool) => tools.includes(tool) && isBarren(tool)) ?? [];
  const isFree = signal !== undefined && prompt.inspectable.includes(signal.number);
  const isBlocked = kind === "radar" && view.radarBlocked;
  return (
    <section className={classes("silence-monitor", kind)} aria-label={text[kind]}>
      <h2>{text[kind]}</h2>
      <div className="silence-screen">
        {kind !== "auxiliary" && <Picture kind={kind} signal={signal} />}
        {isBlocked ? (
          <div className="silence-general">
            {text.blocked} <CommandKey of={Command.ASK_TO_MOVE} />
          </div>
        ) : (
          <div className="silence-readings" aria-live="polite">
            {facts.toReversed().map((fact) => (
              <Reading key={fact.tool} fact={fact} />
            ))}
            {barren.length > 0 && (
              <p className="faint">
                {barren.map((tool) => name(TOOLS, tool)).join(", ")}: {text.nothingFound}
              </p>
            )}
            {facts.length + barren.length === 0 && (
              <p className="faint">{signal ? text.pickATool : text.noSignal}</p>
            )}
          </div>
        )}
      </div>
      <div className="silence-tools">
        {tools.map((tool) => (
          <button
            key={tool}
            type="button"
            className={classes(
              "silence-key",
              signal?.useful.includes(tool) && isBarren(tool) && "hinted",
              view.task?.tool === tool && "lit",
            )}
            disabled={!isFree || !prompt.tools.includes(tool) || !isBarren(tool)}
            onClick={() => act({ case: "inspect", value: { signal: signal?.number, tool } })}
          >
            {name(TOOLS, tool)}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Reading({ fact }: { fact: Fact }): ReactNode {
  const [text, { name, told }] = [useText(), useWords()];
  const points = fact.curve.map((value, index) => `${index * 10},${20 - value * 2}`);
  return (
    <p>
      {points.length > 0 && (
        <svg className="silence-curve" viewBox="-1 0 72 22" aria-hidden>
          <polyline points={points.join(" ")} />
        </svg>
      )}
      <b>{name(TOOLS, fact.tool)}.</b> {told(fact.text)}
      {fact.sector && (
        <b>
          {" "}
          {sectorName(fact.sector)} · {timeOfDay(fact.onsetSecond * 1000)}
        </b>
      )}
      {fact.conflicts.length > 0 && (
        <em>
          {" "}
          ≠ {text.conflicts}: {fact.conflicts.map((tool) => name(TOOLS, tool)).join(", ")}
        </em>
      )}
    </p>
  );
}

/** The glass behind the readings. The mark takes its true place once the sector is known. */
function Picture({ kind, signal }: Omit<MonitorProps, "tools">): ReactNode {
  const sector = signal?.facts.find((fact) => fact.sector)?.sector;
  const percent = (place = 3.5): string => `${(place + 0.5) * 12.5}%`;
  return (
    <div className="silence-picture" aria-hidden>
      {kind === "radar" && <span className="silence-sweep" />}
      {signal && (
        <span
          className={classes("silence-mark", !sector && "vague")}
          style={{ left: percent(sector?.column), top: percent(sector?.row) }}
        />
      )}
    </div>
  );
}
