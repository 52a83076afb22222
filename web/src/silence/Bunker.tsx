import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { useSeat } from "@/kit";
import { classes, Loading, SeatNotice, useTitle } from "@/ui";
import { Console } from "./Console";
import { Desk } from "./Desk";
import { Epilogue, Notice } from "./Epilogue";
import { Frame } from "./Frame";
import { Menu } from "./Menu";
import { Monitors } from "./Monitors";
import { useText } from "./messages";
import { Phones } from "./Phones";
import { Room } from "./Room";
import { Duty, Halt, Mode, type View } from "./schema";
import { GAME, ShiftContext, useShift, useShiftOf } from "./shift";
import { Voices } from "./Voices";
import { Wall } from "./Wall";
import "./bunker.css";

export default function Bunker(): ReactNode {
  const text = useText();
  const seat = useSeat(GAME, useParams().matchId ?? "");
  const shift = useShiftOf(seat);
  useTitle(text.title);

  function scene({ epilogue, mode, halt }: View): ReactNode {
    if (epilogue) return <Epilogue epilogue={epilogue} />;
    if (seat.outcome) return <Notice>{text.over}</Notice>;
    if (mode === Mode.UNSPECIFIED) return <Notice>{text.notYours}</Notice>;
    return halt === Halt.SUSPENDED ? <Menu /> : <Post />;
  }

  return (
    <Frame>
      <SeatNotice seat={seat} />
      {!shift && seat.status !== "failed" && <Loading />}
      {shift && <ShiftContext value={shift}>{scene(shift.view)}</ShiftContext>}
    </Frame>
  );
}

function Post(): ReactNode {
  const { signals, symptoms, finale, duty } = useShift().view;
  const [chosen, choose] = useState<number>();
  const signal = signals.find(({ number }) => number === chosen) ?? signals.at(-1);
  const looks = [symptoms?.siren && "siren", finale?.silenceUntil && "hushed"];
  return (
    <div className={classes("silence-post", ...looks)}>
      <Wall signal={signal} onChoose={choose} />
      <Monitors signal={signal} />
      <div className="silence-floor">
        <div className="silence-column">
          {duty !== Duty.ONE_SIGNAL && <Phones />}
          <Room />
        </div>
        <div className="silence-column">
          <Voices />
          {finale && <Console finale={finale} />}
        </div>
        <Desk signal={signal} />
      </div>
      <div className="silence-vignette" data-tier={symptoms?.panic ? "panic" : symptoms?.tier} />
    </div>
  );
}
