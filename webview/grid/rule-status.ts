import { cellsWhere, type Puzzle, SHADED, UNDECIDED } from "../../src/engine/grid";
import { count } from "../../src/engine/phrases";
import { describeViolation } from "../../src/engine/rules";
import type { Snapshot } from "../../src/protocol";
import { showsViolations } from "./cell-styles";
import { repeatsOf, solvedOf, violationsOf } from "./puzzle";

/** How the marks stand with the three rules, in words. */
export interface RuleStatus {
  readonly solved: boolean;
  readonly broken: readonly string[];
  /** Why a board that looks finished is not. */
  readonly unfinished?: string;
}

const MOST_SPELT_OUT = 20;
/** A solution shades over a quarter of the cells. With this share shaded and few repeats left, it looks done. */
const SHADED_WHEN_NEARLY_DONE = 0.2;
const FEW_REPEATS = 2;

export function ruleStatusOf(snapshot: Snapshot, puzzle: Puzzle): RuleStatus {
  const { grid, marks } = puzzle;
  const { settings, play } = snapshot;
  const repeats = repeatsOf(grid, marks);
  const shaded = cellsWhere(grid, (cell) => marks[cell] === SHADED).length;
  const undecided = cellsWhere(grid, (cell) => marks[cell] === UNDECIDED).length;
  const playing = !play.editing && undecided < marks.length;
  const shadingDone = playing && repeats.length === 0 && solvedOf(grid, marks);
  if (shadingDone && (undecided === 0 || !settings.requireEveryCell)) return { solved: true, broken: [] };
  if (shadingDone)
    return {
      solved: false,
      broken: [],
      unfinished: `The shading is right. ${count(undecided, "cell")} still to circle.`,
    };

  const violations =
    showsViolations(snapshot, puzzle) || (playing && repeats.length === 0) ? violationsOf(grid, marks) : [];
  const broken = violations.slice(0, MOST_SPELT_OUT).map((violation) => describeViolation(grid, violation));
  if (violations.length > broken.length) broken.push(`And ${violations.length - broken.length} more.`);
  const looksDone =
    playing && broken.length === 0 && repeats.length <= FEW_REPEATS && shaded >= marks.length * SHADED_WHEN_NEARLY_DONE;
  return {
    solved: false,
    broken,
    unfinished: looksDone
      ? `Not solved yet. ${repeats.map((repeat) => describeViolation(grid, repeat)).join(" ")}`
      : undefined,
  };
}
