import { type JSX, render } from "preact";
import { focusBoard } from "../board/focus";
import { LiveRegion } from "../controls/live-region";
import { connect, state } from "./model/host";
import { CoursePage, DrillsPage } from "./view/card-pages";
import { DrillPage } from "./view/drill-page";
import { LessonPage } from "./view/lesson-page";
import { ProgressPage } from "./view/progress-page";
import { ReviewPage } from "./view/review-page";
import "./styles/main.css";

function Page({ route }: Pick<typeof state, "route">): JSX.Element {
  switch (route.page) {
    case "course":
      return <CoursePage />;
    case "drills":
      return <DrillsPage />;
    case "progress":
      return <ProgressPage />;
    case "lesson":
      return <LessonPage id={route.lesson} />;
    case "drill":
      return <DrillPage drill={route.drill} />;
    case "review":
      return <ReviewPage id={route.solve} />;
  }
}

connect(() => render([<Page key={state.work.seed} route={state.route} />, <LiveRegion key="speech" />], document.body));
addEventListener("focus", () => document.activeElement === document.body && focusBoard());
