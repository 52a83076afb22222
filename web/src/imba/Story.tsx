import type { ReactNode } from "react";
import { useLoad } from "@/kit";
import { classes, Dialog, Loaded } from "@/ui";
import { type Ask, expectReply, useSay } from "./play";
import type { Line } from "./schema";

export function StoryLine({ line }: { line: Line }): ReactNode {
  const say = useSay();
  return (
    <p className={classes("imba-prose", !line.speaker && "narration")}>
      {line.speaker && <b>{say(line.speaker)}</b>}
      {say(line.text)}
    </p>
  );
}

interface RecalledProps {
  /** Empty for Scene 00. */
  id: string;
  ask: Ask;
  onClose(): void;
}

/** A storylet read again, which changes nothing. */
export function Recalled({ id, ask, onClose }: RecalledProps): ReactNode {
  const say = useSay();
  const load = useLoad(
    async () => expectReply("storylet", await ask({ case: "storylet", value: { id } })),
    [id],
  );
  return (
    <Dialog wide title={say(load.data?.title) || "…"} onClose={onClose}>
      <Loaded load={load}>
        {({ lines }) => lines.map((line) => <StoryLine key={line.text?.en} line={line} />)}
      </Loaded>
    </Dialog>
  );
}
