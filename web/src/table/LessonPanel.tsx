import type { ReactNode } from "react";
import type { Lesson } from "@/gen/croupier/vanguard/v1/view_pb";
import { Button } from "@/ui";
import { act } from "./controls";
import type { VanguardSeat } from "./game";
import { useText } from "./messages";

export function LessonPanel({ lesson, seat }: { lesson: Lesson; seat: VanguardSeat }): ReactNode {
  const text = useText();
  const jumps = [
    { label: text.repeatLesson, number: lesson.number },
    { label: text.skipLesson, number: lesson.number + 1 },
    { label: text.endTutorial, number: lesson.count + 1 },
  ];
  return (
    <section className="table-lesson" aria-label={text.lesson(lesson.number, lesson.count)}>
      <h2>
        <small>{text.lesson(lesson.number, lesson.count)}</small> {lesson.title}
      </h2>
      <p>{lesson.text}</p>
      {!seat.outcome && (
        <div className="row">
          {jumps.map(({ label, number }) => (
            <Button
              key={label}
              variant="quiet"
              small
              onClick={() => act(seat, { case: "goToLesson", value: { number } })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
