import "./table.css";
import "./board.css";
import "./cards.css";
import "./prompt.css";
import "./narrow.css";
import { ArrowLeft, ScanSearch, ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Circle } from "@/gen/croupier/vanguard/v1/card_pb";
import { Phase, type View } from "@/gen/croupier/vanguard/v1/view_pb";
import { classes, Dialog, IconButton, LinkButton } from "@/ui";
import { Board } from "./Board";
import type { Line } from "./chronicle";
import { Inspector } from "./Inspector";
import { Log } from "./Log";
import { useText } from "./messages";
import { Plate } from "./Plate";
import { useScene } from "./scene";
import { InspectContext, type Inspected } from "./TableCard";

const TURN_PHASES = [Phase.STAND, Phase.DRAW, Phase.RIDE, Phase.MAIN, Phase.BATTLE, Phase.END];

function Phases({ view: { turn, phase } }: { view: View }): ReactNode {
  const text = useText();
  const phases = turn > 0 ? TURN_PHASES : [Phase.FIRST_VANGUARD, Phase.MULLIGAN];
  return (
    <section className={classes("table-phases", turn === 0 && "setting-up")}>
      <h2>{turn > 0 ? text.turn(turn) : text.setUp}</h2>
      <ol className="plain-list">
        {phases.map((each) => (
          <li key={each} aria-current={each === phase ? "step" : undefined}>
            {text.phases[each]}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface TableProps {
  view: View;
  /** The view whose clocks are shown: the server's latest, which `view` may trail. */
  clocks: View | undefined;
  atMs?: number;
  log: Line[];
  spotlight?: Line;
  backTo: string;
  /** More buttons for the table's menu. */
  menu?: ReactNode;
  /** Takes the place of the phases. */
  lesson?: ReactNode;
  /** The bar under the near field. */
  children: ReactNode;
}

/** The whole card table, for a player, a spectator or a replay. */
export function Table(props: TableProps): ReactNode {
  const { view, clocks, atMs, log, spotlight, backTo, menu, lesson, children } = props;
  const [text, { nearSeat }] = [useText(), useScene()];
  const [inspected, inspect] = useState<Inspected>();
  // A narrow window has no room for these two beside the board.
  const [popUp, setPopUp] = useState<"card" | "log">();
  const ownVanguard = view.sides[nearSeat]?.units.find(({ circle }) => circle === Circle.VANGUARD);
  const inspector = (
    <section className="table-inspector" aria-label={text.card}>
      <Inspector card={inspected ?? ownVanguard?.card} view={view} />
    </section>
  );
  const plate = (seat: number): ReactNode => (
    <Plate {...{ seat, view, atMs, log }} clock={clocks?.sides[seat]?.clock} />
  );
  return (
    <InspectContext value={inspect}>
      <main className="table">
        <nav className="table-menu" aria-label={text.menu}>
          <LinkButton variant="quiet" small icon={ArrowLeft} to={backTo} aria-label={text.back} />
          <span className="table-narrow">
            <IconButton icon={ScanSearch} label={text.card} onClick={() => setPopUp("card")} />
            <IconButton icon={ScrollText} label={text.log} onClick={() => setPopUp("log")} />
          </span>
          {menu}
        </nav>
        {plate(1 - nearSeat)}
        {lesson ?? <Phases view={view} />}
        <Board view={view} spotlight={spotlight}>
          {children}
        </Board>
        {plate(nearSeat)}
        <aside className="table-side">
          {inspector}
          <h2>{text.log}</h2>
          <Log lines={log} />
        </aside>
        {popUp && (
          <Dialog title={text[popUp]} onClose={() => setPopUp(undefined)}>
            {popUp === "card" ? inspector : <Log lines={log} />}
          </Dialog>
        )}
      </main>
    </InspectContext>
  );
}
