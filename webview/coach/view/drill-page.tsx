import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Exercise, newExercise } from "../../../src/coach/exercise";
import type { DrillPosition } from "../../../src/coach/positions";
import { median } from "../../../src/coach/tallies";
import {
  type DrillAnswer,
  type DrillId,
  isBetter,
  mixedFamilies,
  type Outcome,
  RUN_LENGTH,
  runScore,
} from "../../../src/coach/training";
import type { Run } from "../../../src/coach/work";
import { FAMILY_DETAILS } from "../../../src/engine/techniques/families";
import { clockText } from "../../../src/format/time";
import { Actions, Button } from "../../controls/button";
import { ask, go, keep, readClock, state, tell } from "../model/host";
import { ExerciseView } from "./exercise-view";
import { BoardPage, Notice, Statistic, useFirstFocus } from "./layouts";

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

const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  right: "right",
  nudged: "right after a nudge",
  missed: "missed",
};

interface DrillRunProps {
  readonly run: Run;
  /** The player is not told which family to look for. */
  readonly mixed?: boolean;
  readonly lastLabel: string;
  /** This is called as the last answer is given. */
  onScored?(answers: DrillAnswer[]): void;
  onFinish(): void;
}

/** Fetches the positions one after another, ahead of the player. */
function usePositions({ families, index: first }: Run, seed: string): (DrillPosition | Error | undefined)[] {
  const [positions, setPositions] = useState<(DrillPosition | Error)[]>([]);
  useEffect(() => {
    let wanted = true;
    const fetched: (DrillPosition | Error)[] = [];
    (async () => {
      for (let index = first; index < families.length && wanted; index++) {
        fetched[index] = await ask("position", { family: families[index], index, seed }).catch((error) => error);
        setPositions([...fetched]);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [seed]);
  return positions;
}

export function DrillRun({ run, mixed, lastLabel, onScored, onFinish }: DrillRunProps): JSX.Element {
  const { families, answers, index, shownAt } = run;
  const position = usePositions(run, state.work.seed)[index];
  const exercise = useMemo(
    () => position && !(position instanceof Error) && newExercise(position, { kind: "family", step: position.answer }),
    [position],
  );
  useEffect(() => {
    if (exercise && shownAt === undefined) keep({ run: { ...(state.work.run ?? run), shownAt: readClock() } });
  }, [exercise]);
  if (!exercise) return <Notice>{position instanceof Error ? position.message : "Finding a position…"}</Notice>;

  const family = families[index];
  const isLast = index === families.length - 1;
  const onDone = ({ outcome }: Exercise): void => {
    const given = [
      ...answers.slice(0, index),
      { family, outcome, ms: Math.max(0, readClock() - (shownAt ?? readClock())) },
    ];
    keep({ run: { ...run, answers: given } });
    if (isLast) onScored?.(given);
  };
  const { summary } = FAMILY_DETAILS[family];
  const text = mixed
    ? "Find a move by the easiest family that gives one."
    : `${summary} Find a move that follows from this.`;
  return (
    <ExerciseView
      name={`position ${index}`}
      exercise={exercise}
      lead={<Tracker {...run} />}
      heading={`Position ${index + 1} of ${families.length}`}
      text={text}
      nextLabel={isLast ? lastLabel : "Next"}
      onDone={onDone}
      onNext={() => (isLast ? onFinish() : keep({ run: { ...run, index: index + 1, shownAt: undefined } }))}
    />
  );
}

function Tracker({ answers, index, families }: Run): JSX.Element {
  const label = answers.map(({ outcome }) => OUTCOME_NAMES[outcome]).join(", ") || "none yet";
  return (
    <div class="tracker" role="img" aria-label={`Answers: ${label}`}>
      {families.map((_, at) => (
        <span key={at} class={`outcome ${answers[at]?.outcome ?? (at === index ? "current" : "")}`} />
      ))}
    </div>
  );
}
