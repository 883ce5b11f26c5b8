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

/**
 * Shades random cells until no more can be: only such a shading can be a puzzle's one solution.
 * Every other cell comes back circled. The `first` cells have their turn first, and those that `start` circles last.
 */
export function fullShading(size: Size, start: Marks, random: Random, first: readonly Cell[] = []): Mark[] {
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
    const turn = start[cell] === CIRCLED ? 2 : Number(random.below(100) < CHANCE_TO_WAIT[sides]);
    turns[turn].push(cell);
  }
  for (const turn of [first, ...turns.map((turn) => random.shuffle(turn))]) {
    for (const cell of turn)
      if (position.isOpen(cell)) position.suppose(cell, position.hasRoomToShade(cell) ? SHADED : CIRCLED);
  }
  return position.currentMarks();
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
