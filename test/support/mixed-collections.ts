import { rowsOf, SHADED } from "../../src/engine/grid";
import { LIBRARY_SIZE, libraryGrid } from "../../src/engine/library";
import { solve } from "../../src/engine/solver/solve";
import { made } from "./boards";

let pool: object[] | undefined;

/** These are sound puzzles up to 12 cells a side, flat and tall ones among them, each with its shading. */
function puzzles() {
  pool ??= [
    ...Array.from({ length: 120 }, (_, index) => libraryGrid(Math.floor((index * LIBRARY_SIZE) / 120))),
    ...[4, 5, 6].flatMap((side) => [..."abcdefgh"].map((seed) => made(side, 1, seed).grid)),
    ...[
      [6, 4],
      [4, 6],
      [6, 5],
      [5, 6],
      [8, 6],
      [5, 7],
    ].map(([width, height]) => made(width, 1, "oblong", height).grid),
  ]
    .filter(({ width, height }) => Math.max(width, height) <= 12)
    .map((grid) => ({
      ...grid,
      rows: rowsOf(grid, grid.numbers),
      shaded: rowsOf(
        grid,
        solve(grid)[0].map((mark) => mark === SHADED),
      ),
    }));
  return pool;
}

const ruled = (rows, rule) => rows.flatMap((row) => [rule, row]).concat(rule);

/** Each turns rows of cells into lines. */
const LAYOUTS = {
  spaces: (rows) => rows.map((row) => row.join(" ")),
  aligned: (rows) => rows.map((row) => row.map((cell) => cell.padStart(4)).join(" ")),
  packed: (rows) => rows.map((row) => row.join("")),
  commas: (rows) => rows.map((row) => row.join(",")),
  padded: (rows) => rows.map((row) => `${row.join(",")},,`),
  semicolons: (rows) => rows.map((row) => `;${row.join(";")}`),
  tabs: (rows) => rows.map((row) => row.join("\t")),
  bars: (rows) => rows.map((row) => `| ${row.join(" | ")} |`),
  markdown: (rows) => LAYOUTS.bars(rows).toSpliced(1, 0, `|${"---|".repeat(rows[0].length)}`),
  boxes: (rows) => ruled(LAYOUTS.bars(rows), `+${"---+".repeat(rows[0].length)}`),
  quoted: (rows) => rows.map((row) => `> ${row.join(" ")}`),
};

/** Each gives what an answer has for a shaded cell, and for one that stays. */
const ANSWERS = [
  (number, shaded) => (shaded ? `[${number}]` : number),
  (number, shaded) => (shaded ? `(${number})` : number),
  (number, shaded) => (shaded ? `[${number}]` : `(${number})`),
  ...["0", ".", "X", "#", "*"].map((sign) => (number, shaded) => (shaded ? sign : number)),
  ...["XO", "#.", "10", "x-"].map(
    ([on, off]) =>
      (_, shaded) =>
        shaded ? on : off,
  ),
];

/** Each damages one row so that it can be told from a sound one. */
const SLIPS = [
  (row, at) => row.toSpliced(at, 1),
  (row, at) => row.toSpliced(at, 0, row[at]),
  (row, at) => row.with(at, "Q"),
  (row, at) => row.with(at, `${row[at]}~`),
];

/** Gives the puzzles in order, with or without their answers, each with its label. */
function arrange(chosen, pick) {
  const label = pick([undefined, undefined, (n) => `Puzzle ${n}`, (n) => `${n}.`, (n) => `# ${n}`, () => "Easy:"]);
  const answerLabel = pick([undefined, undefined, () => "Solution:", (n) => `Answer ${n}`]);
  const answer = pick(ANSWERS);
  const blocks = chosen.map((puzzle, index) => ({
    ...puzzle,
    index,
    label: label?.(index + 1),
    cells: puzzle.rows.map((row) => row.map(String)),
  }));
  const answers = blocks
    .filter(() => pick([true, true, true, true, false]))
    .map((block) => ({
      ...block,
      isAnswer: true,
      label: answerLabel?.(block.index + 1),
      cells: block.cells.map((row, r) => row.map((cell, c) => answer(cell, block.shaded[r][c]))),
    }));
  return pick([
    blocks,
    [...blocks, ...answers],
    [...blocks, ...answers.toReversed()],
    [...blocks, ...answers].sort((a, b) => a.index - b.index),
  ]);
}

/**
 * Writes known puzzles in ordinary layouts, with answers and perhaps one slip. It gives the text, the puzzles' rows,
 * and the lines of the grid with the slip.
 */
export function mixedCollection(random) {
  const pick = (items) => items[random.below(items.length)];
  const chosen = [...new Set(Array.from({ length: 1 + random.below(4) }, () => pick(puzzles())))];
  const blocks = arrange(chosen, pick);
  const layouts = random.below(4) === 0 ? Object.keys(LAYOUTS) : [pick(Object.keys(LAYOUTS))];
  const by = pick([undefined, undefined, "x", " "]);
  const gap = pick([[""], [""], ["", ""], ["", "-----", ""], []]);
  const damaged = pick([pick(blocks), undefined]);
  if (damaged) {
    const row = random.below(damaged.height);
    damaged.cells[row] = pick(SLIPS)(damaged.cells[row], random.below(damaged.width));
  }
  const lines = pick([[], [], ["My favourite puzzles", ""]]);
  blocks.forEach((block, place) => {
    const { width, height, label, cells } = block;
    const layout = pick(layouts);
    const heading = [label, by && `${width}${by}${height}`].filter(Boolean);
    // With nothing between them, only equal squares in one plain layout can be told apart.
    const last = blocks[place - 1];
    const isAlike = layouts.length === 1 && [last?.width, last?.height, height].every((side) => side === width);
    const mayTouch = (heading.length > 0 || isAlike) && !["markdown", "boxes"].includes(layout);
    if (last) lines.push(...(gap.length > 0 || mayTouch ? gap : [""]));
    block.first = lines.length + 1;
    block.last = lines.push(...heading, ...LAYOUTS[layout === "packed" && width > 9 ? "spaces" : layout](cells));
  });
  return {
    text: lines.join(pick(["\n", "\r\n"])) + pick(["", "\n"]),
    grids: chosen.map(({ rows }) => rows),
    slip: damaged && { first: damaged.first, last: damaged.last, puzzle: damaged.isAnswer ? undefined : damaged.rows },
  };
}
