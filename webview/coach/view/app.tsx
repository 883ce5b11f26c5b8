import type { JSX } from "preact";
import type { Route } from "../../../src/coach/messages";
import type { Overview } from "../../../src/coach/overview";
import { CoursePage } from "./course-page";
import { DrillPage } from "./drill-page";
import { DrillsPage } from "./drills-page";
import { LessonPage } from "./lesson-page";
import { ProgressPage } from "./progress-page";
import { ReviewPage } from "./review-page";

export function App({ route, overview }: { route: Route; overview: Overview }): JSX.Element {
  switch (route.page) {
    case "course":
      return <CoursePage overview={overview} />;
    case "drills":
      return <DrillsPage overview={overview} />;
    case "progress":
      return <ProgressPage overview={overview} />;
    case "lesson":
      return <LessonPage id={route.lesson} />;
    case "drill":
      return <DrillPage drill={route.drill} overview={overview} />;
    case "review":
      return <ReviewPage id={route.solve} solved={overview.solved} />;
  }
}
