import { type ReactNode, useEffect, useRef } from "react";
import { useAction, useLatest } from "@/kit";
import type { Act } from "./game";
import { useText } from "./messages";

/** The bar comes out once the file has been chewed. */
const CHEWING_MS = 1300;
const PROGRESS_STEPS = 10;
const STEP_MS = 120;

type Nearness = "fileLeave" | "fileNear" | "fileOver";

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** The server stores no files, so the progress is that of reading this one here. */
async function swallow(file: File, act: Act): Promise<void> {
  const dropped = { name: file.name, size: BigInt(file.size) };
  if (!(await act({ case: "fileOver", value: {} }))) return;
  if (!(await act({ case: "fileDrop", value: dropped }))) return;
  await pause(CHEWING_MS);
  const share = Math.ceil(file.size / PROGRESS_STEPS);
  for (let step = 1; step <= PROGRESS_STEPS; step++) {
    const part = file.slice((step - 1) * share, step * share);
    await Promise.all([part.stream().pipeTo(new WritableStream()), pause(STEP_MS)]);
    const percent = (100 * step) / PROGRESS_STEPS;
    if (!(await act({ case: "uploadProgress", value: { percent } }))) return;
  }
}

/** A file dragged anywhere over the page is near. It can be dropped here, or on the island. */
export function DropZone({ act }: { act: Act }): ReactNode {
  const text = useText();
  const told = useRef(Promise.resolve(true));
  const feed = useAction(async (file: File) => {
    await told.current;
    await swallow(file, act);
  });
  const latest = useLatest({ act, feed });

  useEffect(() => {
    let nearness: Nearness = "fileLeave";
    function tell(next: Nearness): void {
      if (next === nearness || latest.current.feed.pending) return;
      nearness = next;
      told.current = told.current.then(() => latest.current.act({ case: next, value: {} }));
    }
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const isOver =
        event.target instanceof Element && event.target.closest(".brov-drop, .brov-island");
      const file = event.dataTransfer.files[0];
      if (event.type === "dragover") tell(isOver ? "fileOver" : "fileNear");
      else if (event.type === "drop" && isOver && file) {
        nearness = "fileLeave";
        void latest.current.feed.run(file);
      } else if (!event.relatedTarget) tell("fileLeave");
    }
    const gone = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: gone.signal });
    }
    return () => gone.abort();
  }, [latest]);

  return (
    <label className="brov-drop">
      <input
        type="file"
        className="visually-hidden"
        disabled={feed.pending}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void feed.run(file);
          target.value = "";
        }}
      />
      <strong>{text.drop}</strong>
      <span className="muted">{text.dropHint}</span>
    </label>
  );
}
