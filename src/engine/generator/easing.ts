import { type Cell, CIRCLED, cellsWhere, type Marks, SHADED, sameValues, UNDECIDED } from "../grid";
import { Position } from "../position";
import { exhaust } from "../reasoning/rounds";
import { forcedMarks, solve } from "../solver/solve";
import type { Ladder } from "../techniques/ladder";
import type { Design, Draft, Flaws } from "./draft";
import { ShadingPath } from "./shading-path";

/** A draft that is still stuck or ambiguous after this many rounds of changes is drawn anew. */
const MOST_PASSES = 8;
/**
 * A cell with many twins looks shaded to a guesser. One such cell that stays offsets this many twins of shaded cells.
 */
const WORTH_OF_DECOY = 2.5;
/**
 * This is the chance in 100 that a cell's twin is drawn a second time. Always drawing twice would leave too few
 * unshaded cells with a twin.
 */
const CHANCE_OF_SECOND_DRAW = 70;

/**
 * Gives each free shaded cell a twin, then renumbers those that the ladder does not reach, until it reaches the `target`.
 * Returns the last path, or the cells that lost their number or their twin on the way.
 */
export function ease(
  draft: Draft,
  ladder: Ladder,
  design: Design | undefined,
  target = draft.solution,
): ShadingPath | Flaws {
  const { grid, numbers } = draft;
  for (const cell of draft.free) if (!draft.hasTwin(cell)) giveAnyTwin(draft, cell, design);
  const position = new Position(grid);
  let path = new ShadingPath(position, target, ladder);
  // An old number may have served an earlier step, so each pass is checked from the start.
  for (let pass = 0; pass < MOST_PASSES && !path.isFinished; pass++) {
    const before = numbers.slice();
    carryOn(draft, position, ladder, design, target);
    const flaws = draft.numbering.fill();
    if (flaws.length > 0) return { cells: flaws, kind: "numbering" };
    position.reset(grid);
    path = new ShadingPath(position, target, ladder);
    if (sameValues(before, numbers)) break;
  }
  return path;
}

/** Gives shaded cells that are stuck a twin that is circled already, and carries the solve on from there. */
function carryOn(draft: Draft, position: Position, ladder: Ladder, design: Design | undefined, target: Marks): void {
  const { grid, random } = draft;
  const stuck = cellsWhere(grid, (cell) => target[cell] === SHADED && position.isOpen(cell));
  for (const cell of random.shuffle(stuck)) {
    if (!position.isOpen(cell)) continue;
    if (giveTwinAmong(draft, cell, position.marks, design)) {
      position.play({ cell, mark: SHADED });
      exhaust(position, ladder, { forced: target, want: "every", towardsShading: true });
    } else if (draft.isFree(cell)) giveAnyTwin(draft, cell, design);
  }
}

/** Refutes one rival solution after another. Returns the cells that are left ambiguous, or without a number. */
export function makeUnique(draft: Draft, design: Design | undefined): Flaws | undefined {
  const { grid, solution, random } = draft;
  for (let refuted = 0; ; refuted++) {
    const unnumbered = draft.numbering.fill();
    if (unnumbered.length > 0) return { cells: unnumbered, kind: "numbering" };
    const rival = solve(grid).find((marks) => !sameValues(marks, solution));
    if (!rival) return undefined;
    const differing = random.shuffle(cellsWhere(grid, (cell) => solution[cell] === SHADED && rival[cell] === CIRCLED));
    if (refuted < MOST_PASSES && differing.some((cell) => giveTwinAmong(draft, cell, rival, design))) continue;
    const forced = forcedMarks(grid) as Marks;
    return { cells: cellsWhere(grid, (cell) => forced[cell] === UNDECIDED), kind: "ambiguous" };
  }
}

/** Makes a shaded cell the twin of one that these marks circle, by changing whichever of the two may change. */
function giveTwinAmong(draft: Draft, cell: Cell, marks: ArrayLike<number>, design: Design | undefined): boolean {
  const isCircled = (other: Cell): boolean => marks[other] === CIRCLED;
  const permits = (twin: Cell): boolean => design?.permits(cell, twin) !== false;
  if (!draft.isFree(cell)) return draft.numbering.addTwin(cell, (home) => isCircled(home) && permits(home));
  return draft.copyPartner(cell, (twins) => twins.some(isCircled) && twins.every(permits));
}

/** Gives a shaded cell a twin. It usually draws two, and keeps the one that tells a guesser less. */
function giveAnyTwin(draft: Draft, cell: Cell, design: Design | undefined): void {
  if (design && draft.copyPartner(cell, (twins) => twins.every((twin) => design.permits(cell, twin)))) return;
  // Where no partner can lend its number, the cell is left without a twin, for `makeUnique` to find.
  draft.numbers[cell] = 1;
  if (!draft.copyPartner(cell) || draft.random.below(100) >= CHANCE_OF_SECOND_DRAW) return;
  const first = draft.numbers[cell];
  const firstTell = tellOf(draft, cell);
  if (draft.copyPartner(cell) && tellOf(draft, cell) >= firstTell) draft.numbers[cell] = first;
}

/** Measures how much a shaded cell's twins tell a guesser. Many twins tell less if those have many twins too. */
function tellOf(draft: Draft, cell: Cell): number {
  let tell = draft.countTwins(cell);
  for (const twin of draft.twinsWith(cell, draft.numbers[cell])) if (draft.countTwins(twin) > 1) tell -= WORTH_OF_DECOY;
  return tell;
}
