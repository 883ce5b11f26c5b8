import { plainText, type Reference, type Sentence, say } from "../argument";
import {
  BLANK,
  type Cell,
  CIRCLED,
  type Grid,
  type Mark,
  type Marks,
  NO_CELL,
  type Puzzle,
  SHADED,
  UNDECIDED,
} from "../grid";
import { Random } from "../random";
import { grade, type Progress } from "../reasoning/grade";
import { remainingRepeats, shadingViolations, violationFrame } from "../rules";
import { beyondBeginners, stillShadable } from "../setting/shading";
import { findSolution, forcedMarks } from "../solver/solve";
import { describeTier, type Tier } from "../tiers";
import { Budget } from "./budget";
import { type Construction, construct, polishingFor, type Refusal } from "./construction";
import { DesignedPath } from "./designed-path";
import { findSoundDraft } from "./drafting";
import { cellOutOfReach, tryEveryFilling } from "./enumeration";
import { Planner } from "./planning";

export interface FillOrder extends Puzzle {
  /** Without a tier, any will do. */
  readonly tier?: Tier;
  readonly seed: string;
  /** The fill adds no opening, and no shortcut past the steps that the numbers force. */
  readonly keepPath?: boolean;
}

export interface Filled extends Construction {
  /** These are the marks of the order, without each circle that the solution shades. */
  readonly marks: Marks;
}

/** The shading cannot be the only solution until more is shaded, as `completed` has it. */
export interface Incomplete extends Refusal {
  readonly completed: Marks;
}

const impossible = (refusal: string): Refusal => ({ refusal, impossible: true });

function impossibleAt(grid: Grid, cells: readonly Cell[], sentence: Sentence): Refusal {
  return { ...impossible(plainText(grid, sentence)), sentence, cells };
}

/** One chip stands for all the cells, since they may be many and blank. */
const these = (cells: readonly Cell[]): Reference => ({ cells, words: cells.length > 1 ? "these cells" : "this cell" });

/** Numbers the blanks so that the marked shading is the one solution. */
export function fillFromShading(order: FillOrder, progress?: Progress): Filled | Refusal | Incomplete {
  const { grid, marks, tier } = order;
  const fault = faultOfShading(order);
  if (fault) {
    const completed = completeShading(order);
    return completed ? { ...fault, completed } : fault;
  }
  const shading = marks.map((mark): Mark => (mark === SHADED ? mark : CIRCLED));
  const tooHard = tier === 1 ? beyondBeginners(grid, shading) : [];
  if (tooHard.length > 0)
    return impossibleAt(
      grid,
      tooHard,
      say`With this shading, only a technique of tier 2 can circle ${these(tooHard)}.`,
    );
  return withMarks(marks, fill({ ...order, marks: shading }, "Unlock some numbers", progress));
}

/** Numbers the blanks so that there is one solution, which has the shaded marks. */
export function fillBlanks(order: FillOrder, progress?: Progress): Filled | Refusal {
  const { grid, marks } = order;
  if (!grid.numbers.includes(BLANK)) return impossible("There is no blank to fill.");
  if (!findSolution(grid))
    return impossible("No filling exists: the numbers already there have no solution. Repair them first.");
  if (!findSolution(grid, marks))
    return impossible("No filling exists: no solution has these marks. Clear them first.");
  return withMarks(marks, fill(order, "Blank more numbers", progress));
}

function withMarks(marks: Marks, result: Construction | Refusal): Filled | Refusal {
  if ("refusal" in result) return result;
  return { ...result, marks: marks.map((mark, cell) => (mark === result.solution[cell] ? mark : UNDECIDED)) };
}

function fill(order: FillOrder, advice: string, progress?: Progress): Construction | Refusal {
  const { grid, marks, tier, seed, keepPath } = order;
  const loose = cellOutOfReach(grid);
  if (loose !== NO_CELL) {
    const cause = "since no number around it has a twin or a blank in its lines";
    return impossibleAt(
      grid,
      [loose],
      say`No filling exists: the ${loose} could be shaded or not, ${cause}. ${advice}.`,
    );
  }
  const design = keepPath ? new DesignedPath(grid, forcedMarks(grid) as Marks, tier) : undefined;
  if (design?.isEmpty)
    return impossible("The numbers force nothing yet, so there is no path to keep. Place an opening first.");
  // A setter waits for one puzzle, so even an easy one is polished.
  const request = { given: grid, marks, tier, design, polishing: design ? 0 : polishingFor(grid) };
  const found = construct(() => request, new Random(seed), new Budget(grid, progress));
  if (found) return found;

  const outcome = tryEveryFilling(
    grid,
    marks.map((mark) => (mark === SHADED ? mark : UNDECIDED)),
    (filled) =>
      (!tier || grade(filled.grid, filled.solution).tier === tier) &&
      !design?.flaws(filled.grid, filled.solution).length,
  );
  if (typeof outcome !== "string") return outcome;
  const wanted = `gives ${tier ? `a puzzle of ${describeTier(tier)}` : "a unique solution"}${design ? " and keeps the path" : ""}`;
  const remedy = `${advice}${tier ? ", or choose another tier" : ""}.`;
  return outcome === "none exists"
    ? impossible(`No filling exists that ${wanted}. ${remedy}`)
    : { refusal: `No filling was found that ${wanted}, though one may exist. ${remedy}` };
}

function faultOfShading({ grid, marks }: Puzzle): Refusal | undefined {
  const [broken] = [...shadingViolations(grid, marks), ...remainingRepeats(grid, marks)];
  if (broken) return impossibleAt(grid, broken.cells, violationFrame(grid, marks, broken).sentence);
  const spare = stillShadable(grid, marks);
  if (spare.length === 0) return undefined;
  return impossibleAt(
    grid,
    spare,
    say`This shading cannot be the only solution, since ${these(spare)} could still be shaded.`,
  );
}

/** Shades all that can still be. If a puzzle of the tier can be made from the marks, the shading is that puzzle's. */
function completeShading({ grid, marks, tier, seed }: FillOrder): Marks | undefined {
  if (!findSolution(grid, marks)) return undefined;
  const random = new Random(seed);
  const shading =
    findSoundDraft({ given: grid, marks, tier }, random, new Budget(grid))?.draft.solution ??
    new Planner(grid, random, marks).draw();
  return shading.map((mark, cell) => (mark === SHADED ? mark : marks[cell]));
}
