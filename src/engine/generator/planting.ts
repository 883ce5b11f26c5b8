import { parseDiagram } from "../diagram";
import { geometryOf, neighboursOf } from "../geometry";
import {
  BLANK,
  blankGrid,
  CIRCLED,
  cellAt,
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
} from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import { rearrangement, SYMMETRIES } from "../symmetry";
import type { Technique } from "../techniques/technique";
import { Twins } from "../twins";

const MOST_PLACINGS = 50;

/**
 * A grid that is blank but for the equal numbers of the technique's example, somewhere that the
 * technique finds them. Wholly blank for a technique that has no such shape.
 */
export function planted(size: Size, technique: Technique, random: Random): Puzzle {
  const unplanted = { grid: blankGrid(size), marks: noMarks(size) };
  const example = parseDiagram(technique.example);
  if (technique.tier > 3 || example.marks.includes(SHADED)) return unplanted;
  const twins = Twins.of(example.grid);
  // Corner and edge shapes need a place against the border, so that is tried half the time.
  const offset = (room: number): number =>
    random.pick([0, room, random.below(Math.max(room, 0) + 1), random.below(Math.max(room, 0) + 1)]);

  for (let placing = 0; placing < MOST_PLACINGS; placing++) {
    const { size: shape, sources } = rearrangement(example.grid, random.pick(SYMMETRIES));
    const [top, left] = [offset(size.height - shape.height), offset(size.width - shape.width)];
    const palette = random.shuffle(usualNumbers(size));
    const numbers = blankGrid(size).numbers.slice();
    const marks = noMarks(size);
    sources.forEach((source, index) => {
      const cell = cellAt(size, top + rowOf(shape, index), left + colOf(shape, index));
      if (cell === NO_CELL) return;
      numbers[cell] = twins.has(source) ? palette[example.grid.numbers[source] % palette.length] : BLANK;
      marks[cell] = example.marks[source];
    });
    const grid = withNumbers(size, numbers);
    if (technique.find(new Position(grid, marks), { want: "every" }).length > 0) return { grid, marks: margin(grid) };
  }
  return unplanted;
}

/** Circles on the blanks beside the numbers: a shaded cell there would give the shape away. */
function margin(grid: Grid): Marks {
  const geometry = geometryOf(grid);
  const isNumbered = (cell: number): boolean => grid.numbers[cell] !== BLANK;
  return grid.numbers.map((_, cell) =>
    !isNumbered(cell) && neighboursOf(geometry, cell).some(isNumbered) ? CIRCLED : UNDECIDED,
  );
}
