import type { ReactNode } from "react";
import { useFormat } from "@/kit";
import { Button, classes } from "@/ui";
import { Changes } from "../Change";
import { useName } from "../glossary";
import { useText } from "../messages";
import { legal, usePlay } from "../play";
import { Axis, Method, Plane } from "../schema";
import { Choice, Choices, Question } from "./parts";

const AXES = [Axis.X, Axis.Y, Axis.Z, Axis.W];
const METHODS = [Method.THROW, Method.ANCHOR, Method.RIFT];

export function ChooseMethod(): ReactNode {
  const [{ view, vitals, limits }, text, name] = [usePlay(), useText(), useName()];
  const relief = { load: -Math.min(vitals.load, limits.anchorRelief) };
  return (
    <Question title={text.struck(view.defence?.rank ?? 0)} hint={text.methodHint}>
      <Choices>
        {METHODS.map((method) => (
          <Choice
            key={method}
            title={name("method", method)}
            move={{ case: "chooseMethod", value: { method } }}
          >
            {name("methodHint", method)} {method === Method.ANCHOR && <Changes change={relief} />}
          </Choice>
        ))}
      </Choices>
    </Question>
  );
}

function Dice(): ReactNode {
  const { axes = [], selected = Plane.UNSPECIFIED } = usePlay().view.defence ?? {};
  const isClosed = (axis: Axis) => selected > 0 && Plane[selected].includes(Axis[axis]);
  return (
    <div className="imba-dice">
      {AXES.map((axis) => (
        <p key={axis} className={classes(isClosed(axis) && "closed")}>
          <small>{isClosed(axis) ? `⬡ ${Axis[axis]}` : Axis[axis]}</small>
          {axes.find((shown) => shown.axis === axis)?.value ?? "?"}
        </p>
      ))}
    </div>
  );
}

export function ChoosePlane(): ReactNode {
  const [{ view, prompt, send }, text, format] = [usePlay(), useText(), useFormat()];
  const { planes = [], axes = [], selected } = view.defence ?? {};
  const isBlind = axes.length < AXES.length;
  return (
    <Question title={text.plane} hint={`${text.planeHint} ${isBlind ? text.blindHint : ""}`}>
      <Choices>
        {planes.map(({ plane, least, most, meanTenths }) => (
          <Choice
            key={plane}
            title={Plane[plane]}
            isPressed={plane === selected}
            move={{ case: "selectPlane", value: { plane } }}
          >
            <span className="imba-delta loss">▼ {least < most ? `${least}–${most}` : most}</span>
            {least < most && <small>{`${text.mean} ${format.number(meanTenths / 10)}`}</small>}
          </Choice>
        ))}
      </Choices>
      <div className="row spread">
        <Dice />
        <div className="imba-toggles">
          {legal(prompt, "pivot").map((value) => (
            <Button
              key={`${value.first}${value.second}`}
              small
              onClick={() => send({ case: "pivot", value })}
            >
              {`${Axis[value.first]}⇌${Axis[value.second]}`}
            </Button>
          ))}
        </div>
        <Button
          variant="primary"
          data-after-rows
          disabled={!prompt}
          aria-disabled={legal(prompt, "confirmDefence").length === 0}
          onClick={() => send({ case: "confirmDefence", value: { head: view.head } })}
        >
          {text.defend}
        </Button>
      </div>
    </Question>
  );
}

export function Defended(): ReactNode {
  const [{ view }, text] = [usePlay(), useText()];
  const { impact, absorbed, damage } = view.defence?.blow ?? {};
  const sum = `${text.impact} ${impact} = ⬡ ${text.absorbed} ${absorbed} + ▼ ${text.damage} ${damage}`;
  return (
    <Question title={text.defended} hint={sum}>
      <Choices>
        <Choice title={text.surrender} isOnly move={{ case: "surrender", value: {} }}>
          {text.surrenderHint}
        </Choice>
      </Choices>
      <Dice />
    </Question>
  );
}
