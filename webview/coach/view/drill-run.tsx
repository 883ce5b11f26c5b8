import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Exercise, newExercise } from "../../../src/coach/exercise";
import type { DrillPosition } from "../../../src/coach/positions";
import type { DrillAnswer, Outcome } from "../../../src/coach/training";
import type { Run } from "../../../src/coach/work";
import { FAMILY_DETAILS } from "../../../src/engine/techniques/families";
import { ask, keep, readClock, state } from "../model/host";
import { ExerciseView } from "./exercise-view";
import { Notice } from "./layouts";

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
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
