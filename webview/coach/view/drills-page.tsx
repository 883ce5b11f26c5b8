import type { JSX } from "preact";
import { RUN_LENGTH } from "../../../src/coach/drill";
import type { Overview } from "../../../src/coach/overview";
import type { DrillId } from "../../../src/coach/training";
import { FAMILIES } from "../../../src/engine/techniques/ladder";
import { clockText } from "../../../src/format/time";
import { Button } from "../../controls/button";
import { go } from "../model/state";
import { TabPage } from "./layouts";
import { LessonCards } from "./lesson-cards";

export function DrillsPage({ overview }: { overview: Overview }): JSX.Element {
  const best = (drill: DrillId): JSX.Element | undefined => {
    const score = overview.training.drills[drill]?.best;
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
        <Button label="Mixed drill" look="primary" act={() => go({ page: "drill", drill: "mixed" })} />
      </div>
      <LessonCards
        lessons={FAMILIES}
        open={({ id }) => go({ page: "drill", drill: id })}
        status={({ id }) => best(id)}
      />
    </TabPage>
  );
}
