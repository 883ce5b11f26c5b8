import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COURSE, type Lesson, type LessonPart, lessonById, lessonParts } from "../../../src/coach/course";
import type { LessonId } from "../../../src/coach/training";
import { TIER_NAMES } from "../../../src/engine/tiers";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { go, keep, state, tell } from "../model/host";
import { DrillRun } from "./drill-page";
import { ExerciseView } from "./exercise-view";
import { BoardPage, useFirstFocus } from "./layouts";

const POSITIONS_IN_LESSON = 5;
const FIRST_PUZZLE_SIDE = 5;

export function LessonPage({ id }: { id: LessonId }): JSX.Element {
  const lesson = lessonById(id) as Lesson;
  const parts = useMemo(() => lessonParts(id), [id]);
  const { part: index = 0, partsDone = [], run } = state.work;
  const part = parts.at(index);
  const open = (at: number): void => keep({ part: at, underWay: at < parts.length });
  const next = (): void => open(index + 1);
  const onDone = (): void => {
    keep({ partsDone: [...partsDone, index] });
    if (index === parts.length - 1) tell("finishLesson", id);
  };
  const steps = <Parts parts={parts} index={index} done={partsDone} open={open} />;
  return (
    <BoardPage title={`Lesson ${COURSE.indexOf(lesson) + 1}: ${lesson.name}`} parent="course" extra={steps}>
      {part?.kind === "board" && (
        <ExerciseView key={index} {...part} name={`part ${index}`} nextLabel="Continue" onDone={onDone} onNext={next} />
      )}
      {part?.kind === "drill" && (
        <DrillRun
          run={run ?? { families: new Array(POSITIONS_IN_LESSON).fill(part.family), answers: [], index: 0 }}
          lastLabel="Continue"
          onScored={onDone}
          onFinish={next}
        />
      )}
      {!part && <Finished lesson={lesson} />}
    </BoardPage>
  );
}

interface PartsProps {
  readonly parts: readonly LessonPart[];
  readonly index: number;
  readonly done: readonly number[];
  open(index: number): void;
}

/** Nothing is locked, so each part can be opened at any time. */
function Parts({ parts, index, done, open }: PartsProps): JSX.Element {
  return (
    <nav class="parts" aria-label="Parts of the lesson">
      {parts.map(({ heading }, at) => (
        <button
          key={at}
          type="button"
          class={done.includes(at) ? "done" : undefined}
          title={heading}
          aria-label={`Part ${at + 1}: ${heading}${done.includes(at) ? ", done" : ""}`}
          aria-current={at === index ? "step" : undefined}
          onClick={() => open(at)}
        >
          {done.includes(at) && at !== index ? <Icon name="check" /> : at + 1}
        </button>
      ))}
    </nav>
  );
}

function Finished({ lesson: { id, name, tier, summary } }: { lesson: Lesson }): JSX.Element {
  const following = COURSE.at(COURSE.findIndex((lesson) => lesson.id === id) + 1);
  const heading = useFirstFocus<HTMLHeadingElement>();
  const side = FIRST_PUZZLE_SIDE + tier - 1;
  return (
    <div class="scrolling">
      <div class="column result good">
        <Icon name="pass" />
        <h2 ref={heading} tabIndex={-1}>
          {name}: done
        </h2>
        <p class="dim">{id === "rules" ? "You can play now. The next lessons show where to look." : summary}</p>
        <Actions>
          {following && (
            <Button
              label={`Next: ${following.name}`}
              look="primary"
              act={() => go({ page: "lesson", lesson: following.id })}
            />
          )}
          {id !== "rules" && <Button label="Drill it" act={() => go({ page: "drill", drill: id })} />}
          <Button
            label={`Play a ${side}×${side} ${TIER_NAMES[tier]}`}
            act={() => go({ page: "puzzle", size: { width: side, height: side }, tier })}
          />
        </Actions>
      </div>
    </div>
  );
}
