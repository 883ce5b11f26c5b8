import { type Cell, type Grid, type Marks, type Puzzle, UNDECIDED } from "./grid";
import { nextStep, obstacle, withoutMistakes } from "./hints";
import { cellNames } from "./phrases";
import { Position } from "./position";
import { conflictingNumbers, onlyNumbersAt } from "./solver/conflicts";
import { forcedMarks } from "./solver/solve";
import { chain, linkageChain } from "./techniques/chains";
import { LADDER, type Ladder } from "./techniques/ladder";
import { narrateConflict } from "./techniques/narration";
import { CUTS, Prover } from "./techniques/prover";
import { type Chain, type Step, stepOf } from "./techniques/technique";

export type Why =
  | { readonly kind: "no-solution" }
  /** The solutions differ in this cell. */
  | { readonly kind: "free"; readonly cell: Cell }
  | {
      readonly kind: "reasoning";
      readonly cell: Cell;
      /** The cell's present mark is the wrong one. */
      readonly wrong: boolean;
      /** The marks that the steps start from: the player's, without this cell's and without mistakes. */
      readonly from: Marks;
      /** The last decides the cell. Those before it are the moves it needs first. */
      readonly steps: readonly Step[];
    };

const DIRECT = LADDER.filter((technique) => !technique.lastResort);

export function why(puzzle: Puzzle, cell: Cell): Why {
  const { grid, marks } = puzzle;
  if (obstacle(puzzle)?.kind === "no-solution") return { kind: "no-solution" };
  const from = withoutMistakes({ grid, marks: marks.with(cell, UNDECIDED) });
  const forced = forcedMarks(grid, from);
  if (!forced || forced[cell] === UNDECIDED) return { kind: "free", cell };

  const wrong = marks[cell] !== UNDECIDED && marks[cell] !== forced[cell];
  // A chain starts from the wrong mark itself, and so shows the contradiction that follows from it.
  const direct = wrong ? [chain, linkageChain] : DIRECT;
  const position = new Position(grid, from);
  const steps: Step[] = [];
  while (position.isOpen(cell)) {
    const step = stepFor(position, cell, direct, forced) ?? (nextStep(position, forced, cell) as Step);
    steps.push(step);
    for (const move of step.moves) position.play(move);
  }
  return { kind: "reasoning", cell, wrong, from, steps: neededFor(cell, steps) };
}

function stepFor(position: Position, cell: Cell, ladder: Ladder, forced: Marks): Step | undefined {
  for (const technique of ladder) {
    const found = technique.find(position, { forced, only: cell, want: "every" });
    const deduction = found.find(({ moves }) => moves.some((move) => move.cell === cell));
    if (deduction) return stepOf(technique, deduction, position);
  }
  return undefined;
}

function neededFor(cell: Cell, steps: readonly Step[]): Step[] {
  const needed = new Set([cell]);
  const kept: Step[] = [];
  for (const step of steps.toReversed()) {
    if (!step.moves.some((move) => needed.has(move.cell))) continue;
    for (const premise of step.premises ?? []) needed.add(premise);
    kept.push(step);
  }
  return kept.reverse();
}

/** Why a grid has no solution. */
export interface Conflict {
  /** Blanking any one of these numbers ends this conflict. */
  readonly cells: readonly Cell[];
  readonly text: string;
  /** The argument, step by step, from those numbers alone. Missing if only search shows it. */
  readonly chain?: Chain;
}

/** Arguments nest deeper only on grids small enough to afford it. */
const MOST_NUMBERS_FOR_NESTING = 200;

export function conflict(grid: Grid): Conflict {
  const cells = conflictingNumbers(grid);
  const position = new Position(onlyNumbersAt(grid, cells));
  const prover = new Prover(position);
  const proof =
    prover.refutePosition(CUTS) ??
    (cells.length <= MOST_NUMBERS_FOR_NESTING ? prover.refutePosition(CUTS + 1) : undefined);
  const opening = `The numbers at ${cellNames(grid, cells)} conflict.`;
  if (!proof) return { cells, text: `${opening} Every way to shade them breaks a rule.` };
  const { text, chain } = narrateConflict(position, proof);
  return { cells, text: `${opening} ${text}`, chain };
}
