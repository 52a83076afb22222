import type { ReactNode } from "react";
import { Button } from "@/ui";
import { Changes } from "../Change";
import { useName } from "../glossary";
import { useText } from "../messages";
import { legal, usePlay } from "../play";
import type { Balancing, Protocol } from "../schema";
import { Choice, Choices, Question } from "./parts";

function Initiative({ balancing, relief }: { balancing: Balancing; relief: boolean }): ReactNode {
  const text = useText();
  const change = {
    ravenLife: balancing.ravenGain,
    worldLife: balancing.worldGain,
    load: -balancing.relief,
  };
  return (
    <Choice
      title={relief ? text.relief : text.initiative}
      move={{ case: "initiative", value: { relief } }}
    >
      {Object.values(change).some(Boolean) ? <Changes change={change} /> : text.noGain}{" "}
      {text.onceACycle}
    </Choice>
  );
}

function Equip(): ReactNode {
  const [{ view, prompt, limits, send }, text, name] = [usePlay(), useText(), useName()];
  const owned = view.chronicle?.protocols ?? [];
  if (owned.length === 0 || legal(prompt, "equipProtocols").length === 0) return null;

  function toggle(protocol: Protocol): Promise<void> {
    const others = view.equipped.filter((equipped) => equipped !== protocol);
    const protocols = view.equipped.includes(protocol) ? others : [...others, protocol];
    return send({ case: "equipProtocols", value: { protocols } });
  }

  return (
    <fieldset className="imba-toggles" aria-label={text.protocols}>
      <span className="muted">{text.equipHint(limits.protocolLoad)}</span>
      {owned.map((protocol) => (
        <Button
          key={protocol}
          small
          title={name("protocolHint", protocol)}
          aria-pressed={view.equipped.includes(protocol)}
          onClick={() => toggle(protocol)}
        >
          {name("protocol", protocol)}
        </Button>
      ))}
    </fieldset>
  );
}

export function Ready(): ReactNode {
  const [{ view, vitals }, text, name] = [usePlay(), useText(), useName()];
  const { omen = false, omenPercent = 0, nextPressure = 0 } = view.outlook ?? {};
  return (
    <Question title={text.ready} hint={omen ? text.omenHint : text.readyHint(omenPercent)}>
      <Choices>
        <Choice title={omen ? text.defy : text.stage} move={{ case: "stageTick", value: {} }}>
          {omen ? text.defyHint : text.stageHint}{" "}
          {nextPressure > 0 && text.pressureAhead(name("stat", nextPressure).toLowerCase())}
        </Choice>
        {omen && (
          <Choice title={text.yield} move={{ case: "yieldToOmen", value: {} }}>
            {text.yieldHint(vitals.rank)}
          </Choice>
        )}
        {view.initiative && <Initiative balancing={view.initiative} relief={false} />}
        {view.relief && <Initiative balancing={view.relief} relief />}
      </Choices>
      <Equip />
    </Question>
  );
}
