import type { JSX } from "preact";
import { COURSE, type Lesson, nextLesson } from "../../../src/coach/course";
import type { Overview } from "../../../src/coach/overview";
import { Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { go } from "../model/state";
import { TabPage } from "./layouts";
import { LessonCards } from "./lesson-cards";

export function CoursePage({ overview }: { overview: Overview }): JSX.Element {
  const { lessons } = overview.training;
  const done = COURSE.filter(({ id }) => lessons.includes(id));
  const next = nextLesson(lessons);
  const open = ({ id }: Lesson): void => go({ page: "lesson", lesson: id });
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
          <Button label={`${done.length > 0 ? "Next" : "Start"}: ${next.name}`} look="primary" act={() => open(next)} />
        )}
      </div>
      <LessonCards
        lessons={COURSE}
        open={open}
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
