import { diagonalsOf, geometryOf, neighboursOf } from "../geometry";
import {
  blankGrid,
  type Cell,
  CIRCLED,
  cellsWhere,
  type Mark,
  type Marks,
  NO_CELL,
  SHADED,
  type Size,
  UNDECIDED,
} from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import { deadEndAt } from "../techniques/linkage";

/**
 * Left to chance, edge cells get shaded more often than setters shade them, since they have fewer
 * neighbours. These are the chances in 100 that a cell waits until the others have had their turn,
 * by its number of neighbours.
 */
const CHANCE_TO_WAIT = [0, 0, 0, 8, 0];

const REDRAWS_WITHOUT_GAIN = 25;

/**
 * Shades random cells until no more can be: only such a shading can be a puzzle's one solution.
 * Every other cell comes back circled. Cells that `start` circles are shaded last, if they must be.
 */
export function fullShading(size: Size, start: Marks, random: Random): Mark[] {
  const position = new Position(blankGrid(size));
  const { cells, neighbours, nowhere } = position.geometry;
  const turns: [Cell[], Cell[], Cell[]] = [[], [], []];
  for (let cell = 0; cell < cells; cell++) {
    if (start[cell] === SHADED) {
      position.suppose(cell, SHADED);
      continue;
    }
    let sides = 0;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (neighbours[slot] !== nowhere) sides++;
    turns[start[cell] === CIRCLED ? 2 : random.below(100) < CHANCE_TO_WAIT[sides] ? 1 : 0].push(cell);
  }
  for (const turn of turns) {
    for (const cell of random.shuffle(turn)) position.suppose(cell, position.hasRoomToShade(cell) ? SHADED : CIRCLED);
  }
  return position.currentMarks();
}

/** Redraws a full shading around its flaws until it has none. The marks of `fixed` stay. */
export function flawlessShading(
  size: Size,
  fixed: Marks,
  flaws: (shading: Marks) => Cell[],
  random: Random,
): Marks | undefined {
  const geometry = geometryOf(size);
  let shading = fullShading(size, fixed, random);
  for (let fewest = Infinity, patience = 1; patience > 0; patience--) {
    const flawed = flaws(shading);
    if (flawed.length === 0) return shading;
    if (flawed.length < fewest) [fewest, patience] = [flawed.length, REDRAWS_WITHOUT_GAIN];
    const start = shading.map((mark, cell) => (mark === SHADED ? mark : fixed[cell]));
    for (const flaw of flawed) {
      const near = [flaw, ...diagonalsOf(geometry, flaw)];
      if (shading[flaw] === SHADED) near.push(...near.flatMap((cell) => neighboursOf(geometry, cell)));
      for (const cell of near) start[cell] = fixed[cell];
    }
    shading = fullShading(size, start, random);
  }
  return undefined;
}

/** The cells that tier 1 could not circle: beside no shaded cell, and not the way out of a single cell. */
export function beyondBeginners(size: Size, shading: Marks): Cell[] {
  const position = new Position(blankGrid(size), shading);
  return cellsWhere(
    size,
    (cell) =>
      shading[cell] === CIRCLED && position.shadedNeighbour(cell) === NO_CELL && deadEndAt(position, cell) === NO_CELL,
  );
}

/** The cells that could still be shaded, each of which would give a second solution. */
export function stillShadable(size: Size, marks: Marks): Cell[] {
  const position = new Position(
    blankGrid(size),
    marks.map((mark) => (mark === SHADED ? mark : UNDECIDED)),
  );
  return cellsWhere(size, (cell) => position.hasRoomToShade(cell));
}
