import type { JSX } from "preact";
import { type DrillAnswer, mixedFamilies, RUN_LENGTH } from "../../../src/coach/drill";
import { median } from "../../../src/coach/median";
import type { Overview } from "../../../src/coach/overview";
import { type DrillId, isBetter, runScore, type Score } from "../../../src/coach/training";
import { freshSeed } from "../../../src/engine/random";
import { FAMILY_DETAILS, type FamilyId } from "../../../src/engine/techniques/families";
import { clockText } from "../../../src/format/time";
import { Actions, Button } from "../../controls/button";
import { tell } from "../model/host";
import { go, useSaved } from "../model/state";
import { DrillRun, OUTCOME_NAMES } from "./drill-run";
import { Figure } from "./figure";
import { BoardPage, useFirstFocus } from "./layouts";

const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 99_950 ? 1 : 0)} s`;

export function DrillPage({ drill, overview }: { drill: DrillId; overview: Overview }): JSX.Element {
  const [families] = useSaved<FamilyId[]>("families", () =>
    drill === "mixed" ? mixedFamilies(new Map(overview.weights), freshSeed()) : new Array(RUN_LENGTH).fill(drill),
  );
  const [bestBefore] = useSaved<Score | null>("best", () => overview.training.drills[drill]?.best ?? null);
  const [answers, setAnswers] = useSaved<readonly DrillAnswer[] | null>("answers", () => null);
  return (
    <BoardPage title={drill === "mixed" ? "Mixed drill" : `Drill: ${FAMILY_DETAILS[drill].name}`} parent="drills">
      {answers ? (
        <RunResult drill={drill} answers={answers} bestBefore={bestBefore} />
      ) : (
        <DrillRun
          families={families}
          mixed={drill === "mixed"}
          lastLabel="See the score"
          onScored={(given) => tell("finishRun", { drill, answers: [...given] })}
          onFinish={setAnswers}
        />
      )}
    </BoardPage>
  );
}

interface RunResultProps {
  readonly drill: DrillId;
  readonly answers: readonly DrillAnswer[];
  readonly bestBefore: Score | null;
}

function RunResult({ drill, answers, bestBefore }: RunResultProps): JSX.Element {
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
        <dl class="figures">
          <Figure name="In all" value={clockText(score.ms)} />
          <Figure name="Median" value={seconds(median(times) ?? 0)} />
          <Figure name="Quickest" value={seconds(Math.min(...times))} />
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
