import type { Geometry } from "../geometry";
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

// One position serves every shading of a size, since a new one costs as much as the shading does.
let shared: Position | undefined;

function emptyPosition(size: Size): Position {
  if (shared?.grid.width !== size.width || shared.grid.height !== size.height) shared = new Position(blankGrid(size));
  shared.rewind({ length: 0, walls: 0 });
  return shared;
}

/**
 * Shades random cells until no more can be: only such a shading can be a puzzle's one solution.
 * Every other cell comes back circled. The `first` cells are tried first, and those that `start` circles last.
 */
export function fullShading(size: Size, start: Marks, random: Random, first: readonly Cell[] = []): Mark[] {
  const position = emptyPosition(size);
  for (let cell = 0; cell < start.length; cell++) if (start[cell] === SHADED) position.suppose(cell, SHADED);
  for (const group of [first, ...inShadingOrder(position.geometry, start, random)]) {
    for (const cell of group)
      if (position.isOpen(cell)) position.suppose(cell, position.hasRoomToShade(cell) ? SHADED : CIRCLED);
  }
  return start.map((_, cell) => position.marks[cell] as Mark);
}

/** Shuffles the cells that are not shaded yet, in three groups: most of them, those that wait, and the circled. */
function inShadingOrder({ cells, neighbours, nowhere }: Geometry, start: Marks, random: Random): Cell[][] {
  const groups: Cell[][] = [[], [], []];
  for (let cell = 0; cell < cells; cell++) {
    if (start[cell] === SHADED) continue;
    let sides = 0;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) sides += Number(neighbours[slot] !== nowhere);
    groups[start[cell] === CIRCLED ? 2 : Number(random.below(100) < CHANCE_TO_WAIT[sides])].push(cell);
  }
  return groups.map((group) => random.shuffle(group));
}

/** Lists the cells that tier 1 could not circle: those beside no shaded cell, and not the way out of a single cell. */
export function beyondBeginners(size: Size, shading: Marks): Cell[] {
  const position = new Position(blankGrid(size), shading);
  return cellsWhere(
    size,
    (cell) =>
      shading[cell] === CIRCLED && position.shadedNeighbour(cell) === NO_CELL && deadEndAt(position, cell) === NO_CELL,
  );
}

/** Lists the cells that could still be shaded, each of which would give a second solution. */
export function stillShadable(size: Size, marks: Marks): Cell[] {
  const position = new Position(
    blankGrid(size),
    marks.map((mark) => (mark === SHADED ? mark : UNDECIDED)),
  );
  return cellsWhere(size, (cell) => position.hasRoomToShade(cell));
}
