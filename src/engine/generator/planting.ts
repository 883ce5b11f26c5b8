import { parseDiagram } from "../diagram";
import { geometryOf, neighboursOf } from "../geometry";
import {
  BLANK,
  blankGrid,
  type Cell,
  CIRCLED,
  cellAt,
  cellsWhere,
  colOf,
  type Grid,
  type Marks,
  NO_CELL,
  noMarks,
  type Puzzle,
  rowOf,
  SHADED,
  type Size,
  UNDECIDED,
  usualNumbers,
  withNumbers,
  withoutNumbers,
} from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import { rearrangement, SYMMETRIES } from "../symmetry";
import type { Technique } from "../techniques/technique";
import { MOST_DRAWS } from "./draft";

/**
 * Makes a grid that is blank but for the equal numbers of the technique's example, somewhere that the
 * technique finds them. The grid is wholly blank for a technique that has no such shape.
 */
export function plantShape(size: Size, technique: Technique, random: Random): Puzzle {
  const unplanted = { grid: blankGrid(size), marks: noMarks(size) };
  const example = parseDiagram(technique.example);
  if (technique.tier > 3 || example.marks.includes(SHADED)) return unplanted;
  const shapeCells = cellsOfShape(technique, example);
  // Corner and edge shapes need a place against the border, so that is tried half the time.
  const offset = (room: number): number =>
    random.pick([0, room, random.below(Math.max(room, 0) + 1), random.below(Math.max(room, 0) + 1)]);

  for (let placing = 0; placing < MOST_DRAWS; placing++) {
    const { size: shape, sources } = rearrangement(example.grid, random.pick(SYMMETRIES));
    const [top, left] = [offset(size.height - shape.height), offset(size.width - shape.width)];
    const palette = random.shuffle(usualNumbers(size));
    const numbers = blankGrid(size).numbers.slice();
    const marks = noMarks(size);
    sources.forEach((source, index) => {
      const cell = cellAt(size, top + rowOf(shape, index), left + colOf(shape, index));
      if (cell === NO_CELL) return;
      numbers[cell] = shapeCells.includes(source) ? palette[example.grid.numbers[source] % palette.length] : BLANK;
      marks[cell] = example.marks[source];
    });
    const grid = withNumbers(size, numbers);
    if (applies(technique, grid, marks)) return { grid, marks: circleMargin(grid) };
  }
  return unplanted;
}

/** Lists the cells of an example whose numbers the technique needs. The example may repeat others by chance. */
function cellsOfShape(technique: Technique, { grid, marks }: Puzzle): Cell[] {
  let shape = grid;
  for (const cell of grid.numbers.keys()) {
    const barer = withoutNumbers(shape, [cell]);
    if (applies(technique, barer, marks)) shape = barer;
  }
  return cellsWhere(grid, (cell) => shape.numbers[cell] !== BLANK);
}

const applies = (technique: Technique, grid: Grid, marks: Marks): boolean =>
  technique.find(new Position(grid, marks), { want: "every" }).length > 0;

/** Circles the blanks beside the numbers, since a shaded cell there would give the shape away. */
function circleMargin(grid: Grid): Marks {
  const geometry = geometryOf(grid);
  const isNumbered = (cell: Cell): boolean => grid.numbers[cell] !== BLANK;
  return grid.numbers.map((_, cell) =>
    !isNumbered(cell) && neighboursOf(geometry, cell).some(isNumbered) ? CIRCLED : UNDECIDED,
  );
}
