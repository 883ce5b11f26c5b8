// Checks a step's sentences against the board that is shown beside them. It imports nothing from the product.
import assert from "node:assert/strict";
import { regions } from "./oracle";

const [SHADED, CIRCLED] = [1, 2];
const BORDER = -1;

const played = (marks, moves) => moves.reduce((after, { cell, mark }) => after.with(cell, mark), marks);
const shading = (marks, cells) => cells.reduce((after, cell) => after.with(cell, SHADED), marks);
const cellsNamed = ({ width }, text) =>
  [...text.matchAll(/r(\d+)c(\d+)/g)].map(([, row, col]) => (row - 1) * width + Number(col) - 1);

/** The regions that the words speak of: all their cells, or their size and one cell. */
const REGION = /(?:wall off|cuts off|cut|way out for) (?:(\d+) cells around )?((?:r\d+c\d+(?:, | and (?=r\d))?)+)/g;

function verifyRegions(grid, text, boards) {
  const parts = boards.flatMap((marks) => (regions(grid, marks).length > 1 ? regions(grid, marks) : []));
  for (const [words, size, names] of text.matchAll(REGION)) {
    const named = cellsNamed(grid, names);
    const fits = (part) => part.length === Number(size ?? named.length) && named.every((cell) => part.includes(cell));
    assert.ok(parts.some(fits), `"${words}" in "${text}"`);
  }
}

function verifyWall({ width, height }, marks, { loop, gaps }) {
  loop.forEach((cell, index) => {
    if (cell === BORDER) return;
    const [row, col] = [Math.floor(cell / width), cell % width];
    assert.ok(gaps.includes(cell) || marks[cell] === SHADED);
    for (const next of [loop.at(index - 1), loop[(index + 1) % loop.length]]) {
      if (next === BORDER) assert.ok(row % (height - 1) === 0 || col % (width - 1) === 0);
      else assert.deepEqual([Math.abs(Math.floor(next / width) - row), Math.abs((next % width) - col)], [1, 1]);
    }
  });
}

/** Fails unless the numbers, marks, walls and regions that a step names are those of the board, in its chain too. */
export function verifyWords(grid, marks, { technique, text, walls = [], chain, premises = [], assumed = [], parts }) {
  for (const [, number, name] of text.matchAll(/(\d+)s? at (r\d+c\d+)/g))
    assert.equal(grid.numbers[cellsNamed(grid, name)[0]], Number(number), text);
  for (const cell of premises) assert.ok(marks[cell] || assumed.includes(cell), text);
  if (technique === "shade-matches" && assumed.length === 0)
    assert.equal(marks[cellsNamed(grid, text)[0]], CIRCLED, text);
  for (const wall of walls) verifyWall(grid, marks, wall);
  const closed = walls.map(({ gaps }) => shading(marks, gaps));
  if (walls.length > 0) verifyRegions(grid, parts?.[0].text ?? text, closed);
  if (!chain) return;
  let supposed = marks;
  for (const link of chain.steps) {
    verifyWords(grid, supposed, link);
    supposed = played(supposed, link.moves);
  }
  if (chain.wall) verifyWall(grid, supposed, chain.wall);
  verifyRegions(grid, `${text} ${chain.ending}`, [supposed]);
}
