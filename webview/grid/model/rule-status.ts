import type { Frame } from "../../../src/engine/argument";
import { type Cell, type Puzzle, SHADED, UNDECIDED } from "../../../src/engine/grid";
import { count } from "../../../src/engine/phrases";
import { type Violation, violationFrame } from "../../../src/engine/rules";
import type { Snapshot } from "../../../src/messages/grid";
import { isComplete } from "../../../src/play/result";
import { showsViolations } from "./cell-styles";
import { repeatsOf, violationsOf } from "./puzzle";

export interface Fault extends Frame {
  /** The cursor goes to this cell to show the fault. */
  readonly cell: Cell;
}

export interface RuleStatus {
  readonly solved: boolean;
  /** Only the first few broken rules are put into words. */
  readonly faults: readonly Fault[];
  readonly faultCount: number;
  /** This says why a board that looks finished is not. */
  readonly unfinished?: Frame;
}

const MOST_SPELT_OUT = 20;
/** A solution shades over a quarter of the cells. With this share shaded and few repeats left, a board looks done. */
const SHADED_WHEN_NEARLY_DONE = 0.2;
const FEW_REPEATS = 2;
const SOUND = { solved: false, faults: [], faultCount: 0 };

export function ruleStatusOf(snapshot: Snapshot, puzzle: Puzzle): RuleStatus {
  const { grid, marks } = puzzle;
  const { settings, play } = snapshot;
  const repeats = repeatsOf(grid, marks);
  const marked = (wanted: number): number => marks.filter((mark) => mark === wanted).length;
  const shadingDone = !play.editing && repeats.length === 0;
  if (shadingDone && isComplete(puzzle, settings.requireEveryCell)) return { ...SOUND, solved: true };
  if (shadingDone && isComplete(puzzle, false))
    return {
      ...SOUND,
      unfinished: { sentence: [`The shading is right. ${count(marked(UNDECIDED), "cell")} still to circle.`] },
    };

  const violations = showsViolations(snapshot, puzzle) || shadingDone ? violationsOf(grid, marks) : [];
  const frameOf = (violation: Violation): Frame => violationFrame(grid, marks, violation);
  if (violations.length > 0) {
    const faults = violations.slice(0, MOST_SPELT_OUT).map((each) => ({ ...frameOf(each), cell: each.cells[0] }));
    return { solved: false, faults, faultCount: violations.length };
  }
  const looksDone =
    !play.editing && repeats.length <= FEW_REPEATS && marked(SHADED) >= marks.length * SHADED_WHEN_NEARLY_DONE;
  if (!looksDone) return SOUND;
  const sentence = ["Not solved yet.", ...repeats.flatMap((repeat) => [" ", ...frameOf(repeat).sentence])];
  return { ...SOUND, unfinished: { sentence } };
}
