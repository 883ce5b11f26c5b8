import { standInNote } from "../engine/given";
import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsOf,
  cellsWhere,
  type Grid,
  linesThrough,
  type Marks,
  type Puzzle,
  SHADED,
  UNDECIDED,
  usualNumbers,
  withChanges,
  withoutNumbers,
} from "../engine/grid";
import { Random } from "../engine/random";
import { conflictingNumbers } from "../engine/solver/conflicts";
import { findSolution, forcedMarks, solve } from "../engine/solver/solve";

const MOST_SUSPECTS = 5;
/** This bounds the changes that are tried, multiplied by the cells of the grid. It covers all of them on a 12×12. */
const MOST_WORK = 300_000;
/** A doubtful cell is this many times as likely to be wrong as another. */
const DOUBT_WEIGHT = 30;
const MOST_ROUNDS = 60;

/**
 * An entry is a puzzle that is being typed, or was read from a picture. A shaded blank is a cell whose number is
 * hidden.
 */
export interface Entry extends Pick<Puzzle, "grid" | "marks"> {
  /** The player should compare these cells with the picture. */
  readonly doubts: readonly Cell[];
}

/** A finding is what the player is told of an entry. It holds nothing of a solution. */
export interface Finding {
  readonly solutions: "none" | "one" | "several";
  /** These cells are the likeliest to be wrong, and the likeliest of all comes first. */
  readonly suspects: readonly Cell[];
}

export const hiddenCells = ({ grid, marks }: Entry): Cell[] =>
  cellsWhere(grid, (cell) => grid.numbers[cell] === BLANK && marks[cell] === SHADED);

export const emptyCells = ({ grid, marks }: Entry): Cell[] =>
  cellsWhere(grid, (cell) => grid.numbers[cell] === BLANK && marks[cell] !== SHADED);

/** Lists the cells in which one other number may make the puzzle sound, those nearest the fault first. */
function listCandidates(grid: Grid, given: Marks): Cell[] {
  const forced = forcedMarks(grid, given);
  if (!forced)
    return cellsWhere(grid, (cell) => !!findSolution(withoutNumbers(grid, [cell]), given.with(cell, UNDECIDED)));
  const open = cellsWhere(grid, (cell) => forced[cell] === UNDECIDED);
  const near = new Set([...open, ...open.flatMap((cell) => linesThrough(grid, cell))]);
  return [...near].filter((cell) => forced[cell] !== SHADED);
}

/** The more numbers there are that would mend the puzzle in a cell, the likelier it is that the slip was made there. */
function findSuspects({ grid, doubts }: Entry, given: Marks): Cell[] {
  const numbers = usualNumbers(grid);
  const weightOf = (cell: Cell): number => (doubts.includes(cell) ? DOUBT_WEIGHT : 1);
  const candidates = listCandidates(grid, given)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_WORK / (numbers.length * given.length));
  const scored = candidates.map((cell) => {
    const marks = given.with(cell, UNDECIDED);
    const mends = numbers.filter((to) => solve(withChanges(grid, [{ cell, to }]), marks).length === 1);
    return { cell, score: mends.length * weightOf(cell) };
  });
  const mending = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (mending.length > 0) return cellsOf(mending).slice(0, MOST_SUSPECTS);
  // If no single number mends it, there are several slips, and the doubts and a conflict are the best places to start.
  const conflict = findSolution(grid) ? [] : conflictingNumbers(grid);
  return [...new Set([...doubts, ...candidates, ...conflict])].slice(0, MOST_SUSPECTS);
}

/** The player's other marks may be wrong, and Check will say so, so only the hidden cells are taken as given. */
const givenOf = ({ grid, marks }: Entry): Marks =>
  marks.map((mark, cell) => (mark === SHADED && grid.numbers[cell] === BLANK ? SHADED : UNDECIDED));

export function judgeEntry(entry: Entry): Finding {
  const given = givenOf(entry);
  const solutions = (["none", "one", "several"] as const)[solve(entry.grid, given).length];
  const isUnfinished = solutions === "several" && emptyCells(entry).length > 0;
  return { solutions, suspects: solutions === "one" || isUnfinished ? [] : findSuspects(entry, given) };
}

/** Finds numbers for the hidden cells under which every solution shades them. */
function findStandIns(grid: Grid, hidden: readonly Cell[], solution: Marks): Grid | undefined {
  const random = new Random("stand-ins");
  let numbered = grid;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const forced = forcedMarks(numbered) as Marks;
    const loose = hidden.filter((cell) => forced[cell] !== SHADED);
    if (loose.length === 0) return numbered;
    const changes = loose.map((cell) => {
      const staying = linesThrough(grid, cell).filter((at) => solution[at] === CIRCLED && grid.numbers[at] !== BLANK);
      // The number of a cell that stays in every solution shades this one at once. Any other has to be tried.
      const certain = staying.filter((at) => forced[at] === CIRCLED);
      return { cell, to: grid.numbers[random.pick(certain.length > 0 ? certain : staying)] ?? BLANK };
    });
    numbered = withChanges(numbered, changes);
  }
  return undefined;
}

/** Returns the puzzle to play. Its hidden cells get stand-ins, or stay blank if the entry has no solution. */
export function toPuzzle(entry: Entry): Puzzle {
  const { grid, marks } = entry;
  const hidden = hiddenCells(entry);
  const solution = hidden.length > 0 ? findSolution(grid, givenOf(entry)) : undefined;
  const numbered = solution && findStandIns(grid, hidden, solution);
  return numbered ? { grid: numbered, marks, notes: [standInNote(entry, hidden)] } : { grid, marks };
}
