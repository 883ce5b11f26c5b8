import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COURSE, type Lesson, lessonCover, nextLesson } from "../../../src/coach/course";
import { type DrillId, RUN_LENGTH } from "../../../src/coach/training";
import { type Route, routeKey } from "../../../src/coach/work";
import { FAMILIES } from "../../../src/engine/techniques/ladder";
import { TIERS } from "../../../src/engine/tiers";
import { clockText } from "../../../src/format/time";
import { positionStyles } from "../../board/cell-styles";
import { Picture } from "../../board/picture";
import { Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { go, state } from "../model/host";
import { TabPage, TierName } from "./layouts";

const isUnderWay = (route: Route): boolean => state.underWay.includes(routeKey(route));

export function CoursePage(): JSX.Element {
  const { lessons } = state.overview.training;
  const done = COURSE.filter(({ id }) => lessons.includes(id));
  const next = nextLesson(lessons);
  const routeOf = ({ id }: Lesson): Route => ({ page: "lesson", lesson: id });
  return (
    <TabPage tab="course">
      <div class="banner">
        <div>
          <h1>From the rules to Expert</h1>
          <p class="dim">
            {done.length} of {COURSE.length} lessons done. Take them in order, or start anywhere.
          </p>
          <div class="tracker" aria-hidden="true">
            {COURSE.map((lesson) => (
              <span key={lesson.id} class={done.includes(lesson) ? "outcome right" : "outcome"} />
            ))}
          </div>
        </div>
        {next && (
          <Button
            label={`${done.length > 0 ? "Next" : "Start"}: ${next.name}`}
            look="primary"
            act={() => go(routeOf(next))}
          />
        )}
      </div>
      <LessonCards
        lessons={COURSE}
        routeOf={routeOf}
        status={(lesson) =>
          done.includes(lesson) && (
            <span class="status good">
              <Icon name="pass" /> Done
            </span>
          )
        }
      />
    </TabPage>
  );
}

export function DrillsPage(): JSX.Element {
  const mixed: Route = { page: "drill", drill: "mixed" };
  const best = (drill: DrillId): JSX.Element | undefined => {
    const score = state.overview.training.drills[drill]?.best;
    return (
      score && (
        <span class="status">
          Best: {score.right} of {RUN_LENGTH} in {clockText(score.ms)}
        </span>
      )
    );
  };
  return (
    <TabPage tab="drills">
      <div class="banner">
        <div>
          <h1>Ten positions, one move each</h1>
          <p class="dim">Pick a family, or mix those that you have met. The ones that trouble you come up most.</p>
          {best("mixed")}
        </div>
        <Button
          label={isUnderWay(mixed) ? "Continue the mixed drill" : "Mixed drill"}
          look="primary"
          act={() => go(mixed)}
        />
      </div>
      <LessonCards
        lessons={FAMILIES}
        routeOf={({ id }) => ({ page: "drill", drill: id })}
        status={({ id }) => best(id)}
      />
    </TabPage>
  );
}

interface LessonCardsProps<Each extends Lesson> {
  readonly lessons: readonly Each[];
  /** Gives the card's last line. */
  status(lesson: Each): ComponentChildren;
  routeOf(lesson: Each): Route;
}

/** Shows a card for each lesson or family, tier by tier. */
function LessonCards<Each extends Lesson>({ lessons, status, routeOf }: LessonCardsProps<Each>): JSX.Element {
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
                <button key={lesson.id} type="button" class="lesson-card" onClick={() => go(routeOf(lesson))}>
                  <Cover lesson={lesson} />
                  <span class="about">
                    <b>{lesson.name}</b>
                    <span class="dim">{lesson.summary}</span>
                    {isUnderWay(routeOf(lesson)) ? <span class="status">Continue</span> : status(lesson)}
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
    const { exercise, frames } = lessonCover(lesson.id);
    return positionStyles({ ...exercise, figure: frames?.at(-1) });
  }, [lesson.id]);
  return (
    <span class="cover" aria-hidden="true">
      <Picture styles={styles} label={lesson.name} />
    </span>
  );
}
