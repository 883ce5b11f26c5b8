import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type DrillAnswer, type Outcome, outcomeOf } from "../../../src/coach/drill";
import { type Exercise, newExercise } from "../../../src/coach/exercise";
import type { DrillPosition } from "../../../src/coach/positions";
import { freshSeed } from "../../../src/engine/random";
import { FAMILY_DETAILS, type FamilyId } from "../../../src/engine/techniques/families";
import { ask } from "../model/host";
import { useSaved } from "../model/state";
import { ExerciseView } from "./exercise-view";
import { Notice } from "./layouts";

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  right: "right",
  nudged: "right after a nudge",
  missed: "missed",
};

interface Run {
  readonly seed: string;
  readonly answers: readonly DrillAnswer[];
  readonly index: number;
  /** Missing until the player touches this position. */
  readonly exercise?: Exercise;
}

interface DrillRunProps {
  /** One for each position. */
  readonly families: readonly FamilyId[];
  /** The player is not told which family to look for. */
  readonly mixed?: boolean;
  readonly lastLabel: string;
  /** Called as the last answer is given. */
  onScored?(answers: readonly DrillAnswer[]): void;
  onFinish(answers: readonly DrillAnswer[]): void;
}

/** Fetches the positions one after another, ahead of the player. */
function usePositions(
  families: readonly FamilyId[],
  { seed, index: first }: Run,
): (DrillPosition | Error | undefined)[] {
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

export function DrillRun({ families, mixed, lastLabel, onScored, onFinish }: DrillRunProps): JSX.Element {
  const [run, setRun] = useSaved<Run>("run", () => ({ seed: freshSeed(), answers: [], index: 0 }));
  const { answers, index } = run;
  const position = usePositions(families, run)[index];
  const shownAt = useRef(0);
  const fresh = useMemo(() => {
    shownAt.current = performance.now();
    if (!position || position instanceof Error) return undefined;
    return newExercise(position, { kind: "family", step: position.answer });
  }, [position]);
  const exercise = run.exercise ?? fresh;
  if (!exercise) return <Notice>{position instanceof Error ? position.message : "Finding a position…"}</Notice>;

  const family = families[index];
  const isLast = index === families.length - 1;
  const onChange = (changed: Exercise): void => {
    const ms = Math.round(performance.now() - shownAt.current);
    const given = changed.done ? [...answers, { family, outcome: outcomeOf(changed), ms }] : answers;
    setRun({ ...run, answers: given, exercise: changed });
    if (changed.done && isLast) onScored?.(given);
  };
  const { summary } = FAMILY_DETAILS[family];
  const text = mixed
    ? "Find a move by the easiest family that gives one."
    : `${summary} Find a move that follows from this.`;
  return (
    <ExerciseView
      exercise={exercise}
      lead={<Tracker answers={answers} index={index} length={families.length} />}
      heading={`Position ${index + 1} of ${families.length}`}
      prompt={{ text, emphasis: {} }}
      nextLabel={isLast ? lastLabel : "Next"}
      onChange={onChange}
      onNext={() => (isLast ? onFinish(answers) : setRun({ ...run, index: index + 1, exercise: undefined }))}
    />
  );
}

function Tracker({ answers, index, length }: Pick<Run, "answers" | "index"> & { length: number }): JSX.Element {
  const label = answers.map(({ outcome }) => OUTCOME_NAMES[outcome]).join(", ") || "none yet";
  return (
    <div class="tracker" role="img" aria-label={`Answers: ${label}`}>
      {Array.from({ length }, (_, at) => (
        <span key={at} class={`outcome ${answers[at]?.outcome ?? (at === index ? "current" : "")}`} />
      ))}
    </div>
  );
}
