import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lesson } from "../../../src/coach/course";
import { lessonCover } from "../../../src/coach/lesson-parts";
import { TIERS } from "../../../src/engine/tiers";
import { positionStyles } from "../../board/cell-styles";
import { Picture } from "../../board/picture";
import { TierName } from "./layouts";

interface LessonCardsProps<Each extends Lesson> {
  readonly lessons: readonly Each[];
  /** The card's last line. */
  status(lesson: Each): ComponentChildren;
  open(lesson: Each): void;
}

/** A card for each lesson or family, tier by tier. */
export function LessonCards<Each extends Lesson>({ lessons, status, open }: LessonCardsProps<Each>): JSX.Element {
  return (
    <>
      {TIERS.map((tier) => (
        <section key={tier}>
          <h2>
            <TierName tier={tier} />
          </h2>
          <div class="cards">
            {lessons
              .filter((lesson) => lesson.tier === tier)
              .map((lesson) => (
                <button key={lesson.id} type="button" class="lesson-card" onClick={() => open(lesson)}>
                  <Cover lesson={lesson} />
                  <span class="about">
                    <b>{lesson.name}</b>
                    <span class="dim">{lesson.summary}</span>
                    {status(lesson)}
                  </span>
                </button>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}

function Cover({ lesson }: { lesson: Lesson }): JSX.Element {
  const styles = useMemo(() => {
    const { exercise, prompt } = lessonCover(lesson.id);
    const targets = exercise.goal.kind === "solve" ? [] : [exercise.goal.step.moves[0].cell];
    return positionStyles({ ...exercise, emphasis: prompt.chain ? prompt.emphasis : { ...prompt.emphasis, targets } });
  }, [lesson.id]);
  return (
    <span class="cover" aria-hidden="true">
      <Picture styles={styles} label={lesson.name} />
    </span>
  );
}
