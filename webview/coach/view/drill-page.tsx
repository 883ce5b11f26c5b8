import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { median } from "../../../src/coach/tallies";
import { type DrillId, isBetter, mixedFamilies, RUN_LENGTH, runScore } from "../../../src/coach/training";
import type { Run } from "../../../src/coach/work";
import { FAMILY_DETAILS } from "../../../src/engine/techniques/families";
import { clockText } from "../../../src/format/time";
import { Actions, Button } from "../../controls/button";
import { go, keep, state, tell } from "../model/host";
import { DrillRun, OUTCOME_NAMES } from "./drill-run";
import { BoardPage, Statistic, useFirstFocus } from "./layouts";

const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 99_950 ? 1 : 0)} s`;

function newRun(drill: DrillId): Run {
  const { weights, training } = state.overview;
  const families =
    drill === "mixed" ? mixedFamilies(new Map(weights), state.work.seed) : new Array(RUN_LENGTH).fill(drill);
  return { families, bestBefore: training.drills[drill]?.best, answers: [], index: 0 };
}

export function DrillPage({ drill }: { drill: DrillId }): JSX.Element {
  const first = useMemo(() => newRun(drill), []);
  const { run = first, underWay } = state.work;
  const startOver = (): void => {
    keep({ underWay: false });
    go({ page: "drill", drill });
  };
  return (
    <BoardPage
      title={drill === "mixed" ? "Mixed drill" : `Drill: ${FAMILY_DETAILS[drill].name}`}
      parent="drills"
      extra={underWay && <Button label="Start over" look="quiet" single act={startOver} />}
    >
      {run.index === run.families.length ? (
        <RunResult drill={drill} run={run} />
      ) : (
        <DrillRun
          run={run}
          mixed={drill === "mixed"}
          lastLabel="See the score"
          onScored={(answers) => tell("finishRun", { drill, answers })}
          onFinish={() => keep({ underWay: false, run: { ...run, index: run.index + 1 } })}
        />
      )}
    </BoardPage>
  );
}

function RunResult({ drill, run: { answers, bestBefore } }: { drill: DrillId; run: Run }): JSX.Element {
  const score = runScore(answers);
  const times = answers.map(({ ms }) => ms);
  const heading = useFirstFocus<HTMLHeadingElement>();
  return (
    <div class="scrolling">
      <div class="column result">
        <h2 ref={heading} tabIndex={-1}>
          {score.right} of {answers.length} right
        </h2>
        {bestBefore && (
          <p class="dim">
            {isBetter(score, bestBefore) ? "A new best. Before, it was" : "Your best is"} {bestBefore.right} right in{" "}
            {clockText(bestBefore.ms)}.
          </p>
        )}
        <dl class="statistics">
          <Statistic name="In all" value={clockText(score.ms)} />
          <Statistic name="Median" value={seconds(median(times) ?? 0)} />
          <Statistic name="Quickest" value={seconds(Math.min(...times))} />
        </dl>
        <Actions>
          <Button label="Another run" look="primary" act={() => go({ page: "drill", drill })} />
          {drill !== "mixed" && <Button label="Take the lesson" act={() => go({ page: "lesson", lesson: drill })} />}
          <Button label="All drills" act={() => go({ page: "drills" })} />
        </Actions>
        <ol class="times" aria-label="Each position">
          {answers.map(({ family, outcome, ms }, index) => (
            <li key={index}>
              <span
                class={`outcome ${outcome}`}
                role="img"
                aria-label={OUTCOME_NAMES[outcome]}
                title={OUTCOME_NAMES[outcome]}
              />
              <span>{drill === "mixed" ? FAMILY_DETAILS[family].name : `Position ${index + 1}`}</span>
              <span class="meter">
                <span class={outcome} style={{ width: `${(ms / Math.max(...times, 1)) * 100}%` }} />
              </span>
              <span class="number">{seconds(ms)}</span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
