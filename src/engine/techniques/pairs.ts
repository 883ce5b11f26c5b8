import { lineOf, numbersAt, say } from "../argument";
import { neighboursOf } from "../geometry";
import { type Cell, CIRCLED, circle, type Grid, type Mark, SHADED, shade } from "../grid";
import type { Position } from "../position";
import { areTwins, inOneLine, ringOf } from "../twins";
import { inFamily } from "./families";
import { conclusion, refute } from "./narration";
import { type Deduction, inScope, type Reason, shapes, type Technique } from "./technique";
import { pairViews, sandwichViews } from "./view";

export const triples0: Technique = {
  id: "triples-0",
  name: "Triple",
  classicName: "Triples 0",
  ...inFamily("sandwich"),
  effort: 3,
  summary: "Of three equal numbers side by side, the middle one is circled: shading it would leave the outer two.",
  example: "1 2 3 5 6 / 2 4 4 4 1 / 3 1 5 6 2",
  find: shapes((position) => sandwiches(position, true)),
};

export const pairs0: Technique = {
  id: "pairs-0",
  name: "Sandwich",
  classicName: "Pairs 0",
  ...inFamily("sandwich"),
  effort: 4,
  summary: "A cell between two equal numbers is circled, since one of the two is shaded.",
  example: "1 2 4 5 6 / 2 3 1 3 4 / 4 1 5 6 2",
  find: shapes((position) => sandwiches(position, false)),
};

function sandwiches(position: Position, triple: boolean): Deduction[] {
  const deductions: Deduction[] = [];
  for (const view of position.fact(sandwichViews)) {
    const left = view.at(0, 0);
    const middle = view.at(0, 1);
    if (view.same(left, middle) !== triple) continue;
    deductions.push({
      moves: [circle(middle)],
      explain: () => sandwichReason(position.grid, middle, [left, view.at(0, 2)], triple),
    });
  }
  return deductions;
}

function sandwichReason(grid: Grid, middle: Cell, outer: readonly Cell[], triple: boolean): Reason {
  const twins = numbersAt(grid, outer, triple ? "outer" : "two");
  const sentence = say`One of the ${twins} must be shaded, and the ${middle} between them touches both.`;
  return {
    frames: [{ sentence, subject: [middle], twins: [outer], oneShaded: [outer] }, conclusion([circle(middle)])],
  };
}

export const pairs1: Technique = {
  id: "pairs-1",
  name: "Pair and Twin",
  classicName: "Pairs 1",
  ...inFamily("pair"),
  effort: 5,
  summary: "Exactly one cell of a pair stays, so any other equal number in that line is shaded.",
  example: "1 2 3 4 5 / 6 6 1 2 6 / 2 3 4 5 1",
  find: shapes((position) => {
    const { twins } = position;
    const deductions: Deduction[] = [];
    for (const view of position.fact(pairViews)) {
      const first = view.at(0, 0);
      const second = view.at(0, 1);
      const others = ringOf(second === first + 1 ? twins.inRow : twins.inCol, first).filter((twin) => twin !== second);
      if (others.length === 0) continue;
      deductions.push({ moves: others.map(shade), explain: () => pairReason(position, [first, second], others) });
    }
    return deductions;
  }),
};

function pairReason(position: Position, pair: readonly Cell[], twins: readonly Cell[]): Reason {
  const { grid } = position;
  const others = twins.filter((cell) => position.isOpen(cell));
  const line = lineOf(grid, pair[0], pair[1]);
  return {
    frames: [
      {
        sentence: say`The ${numbersAt(grid, pair, "two")} touch and cannot both be shaded, so one of them stays.`,
        subject: others,
        twins: [pair],
      },
      {
        sentence: say`So the other ${numbersAt(grid, others)} in their ${line} must be shaded.`,
        twins: [[...pair, ...others]],
        concluded: others.map(shade),
      },
    ],
  };
}

export const pairs2: Technique = {
  id: "pairs-2",
  name: "Crossfire",
  classicName: "Pairs 2",
  ...inFamily("crossfire"),
  effort: 24,
  summary: "If two neighbours of a cell have twins that touch, the cell is circled: shading it would shade both twins.",
  example: "3 4 5 6 2 / 1 5 3 1 4 / 2 6 2 4 5 / 4 3 6 5 1",
  find: shapeAtCells(CIRCLED, touchingTwins),
};

function touchingTwins(position: Position, cell: Cell): Deduction | undefined {
  const { grid, geometry, twins } = position;
  const sides = neighboursOf(geometry, cell).filter((side) => twins.has(side));
  for (let index = 0; index < sides.length - 1; index++) {
    const a = sides[index];
    for (const twinOfA of twins.of(a)) {
      for (const twinOfB of neighboursOf(geometry, twinOfA)) {
        const b = sides.find((side) => side > a && areTwins(grid, side, twinOfB));
        if (b === undefined || twinOfA === cell || twinOfB === cell || twinOfA === b || twinOfB === a) continue;
        return {
          moves: [circle(cell)],
          explain: () => refute(position, [shade(cell), circle(a), shade(twinOfA), circle(b), shade(twinOfB)]),
        };
      }
    }
  }
  return undefined;
}

export const pairs3: Technique = {
  id: "pairs-3",
  name: "Pincer",
  classicName: "Pairs 3",
  ...inFamily("pincer"),
  effort: 28,
  summary:
    "Keeping a cell would shade two of its twins. If each has the same number beside it in that line, the number would repeat. So the cell is shaded.",
  example: "1 4 5 6 7 2 3 / 2 3 1 2 4 3 2 / 3 5 6 7 1 4 5",
  find: shapeAtCells(SHADED, (position, cell) => flankedTwins(position, cell, false)),
};

export const pairs4: Technique = {
  id: "pairs-4",
  name: "Pincer",
  classicName: "Pairs 4",
  ...inFamily("pincer"),
  effort: 26,
  summary: "If two twins of a cell enclose a pair, the cell is shaded: keeping it would keep both cells of the pair.",
  example: "2 3 4 6 7 5 / 1 5 5 1 2 1 / 3 4 6 7 5 2",
  find: shapeAtCells(SHADED, (position, cell) => flankedTwins(position, cell, true)),
};

const flankedTwins = (position: Position, cell: Cell, unbroken: boolean): Deduction | undefined =>
  flankedInLine(position, position.twins.inRow, 1, cell, unbroken) ??
  flankedInLine(position, position.twins.inCol, position.grid.width, cell, unbroken);

/** `step` leads from one cell of the line to the next. */
function flankedInLine(
  position: Position,
  ring: Int32Array,
  step: number,
  cell: Cell,
  unbroken: boolean,
): Deduction | undefined {
  const { grid } = position;
  const { numbers } = grid;
  if (ring[ring[cell]] === cell) return undefined;
  const flanks = ringOf(ring, cell).flatMap((twin) =>
    [twin - step, twin + step]
      .filter((flank) => flank >= 0 && flank < numbers.length && inOneLine(grid, flank, twin))
      .filter((flank) => ring[flank] !== flank && numbers[flank] !== numbers[cell])
      .map((flank) => ({ twin, flank })),
  );
  for (const a of flanks) {
    for (const b of flanks) {
      if (a.twin >= b.twin || a.flank === b.flank || numbers[a.flank] !== numbers[b.flank]) continue;
      if (unbroken !== (b.twin === a.twin + 3 * step && a.flank > a.twin && b.flank < b.twin)) continue;
      return {
        moves: [shade(cell)],
        explain: () => refute(position, [circle(cell), shade(a.twin), shade(b.twin), circle(a.flank), circle(b.flank)]),
      };
    }
  }
  return undefined;
}

function openCells(position: Position): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < position.geometry.cells; cell++) if (position.isOpen(cell)) cells.push(cell);
  return cells;
}

/** Makes the `find` of a shape that marks one cell. Few cells are open by then, and each is searched once. */
function shapeAtCells(mark: Mark, match: (position: Position, cell: Cell) => Deduction | undefined): Technique["find"] {
  const searched = (): Map<Cell, Deduction | undefined> => new Map();
  return (position, scope) => {
    const matches = position.fact(searched);
    const deductions: Deduction[] = [];
    for (const cell of position.factOfMarks(openCells)) {
      if (!inScope(position, scope, cell, mark)) continue;
      if (!matches.has(cell)) matches.set(cell, match(position, cell));
      const deduction = matches.get(cell);
      if (deduction) deductions.push(deduction);
    }
    return deductions;
  };
}
