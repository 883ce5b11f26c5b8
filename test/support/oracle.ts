// The three rules, written again as plainly as can be. This file imports nothing from the product.

const [UNDECIDED, SHADED, CIRCLED] = [0, 1, 2];
const BLANK = -1;

function neighbours({ width, height }, cell) {
  const [row, col] = [Math.floor(cell / width), cell % width];
  return [
    row > 0 && cell - width,
    row < height - 1 && cell + width,
    col > 0 && cell - 1,
    col < width - 1 && cell + 1,
  ].filter((other) => other !== false);
}

function twins({ width, height, numbers }, cell) {
  const col = cell % width;
  const row = Array.from({ length: width }, (_, index) => cell - col + index);
  const column = Array.from({ length: height }, (_, index) => index * width + col);
  return [...row, ...column].filter(
    (other) => other !== cell && numbers[cell] !== BLANK && numbers[other] === numbers[cell],
  );
}

/** The parts into which the shaded cells divide the others. */
export function regions(grid, marks) {
  const left = new Set([...marks.keys()].filter((cell) => marks[cell] !== SHADED));
  const found = [];
  for (const first of left) {
    left.delete(first);
    const region = [first];
    for (const cell of region) for (const next of neighbours(grid, cell)) if (left.delete(next)) region.push(next);
    found.push(region);
  }
  return found;
}

const connected = (grid, marks) => regions(grid, marks).length < 2;

const touches = (grid, marks, cell) => neighbours(grid, cell).some((other) => marks[other] === SHADED);
const repeats = (grid, marks, cell) => twins(grid, cell).some((other) => marks[other] === CIRCLED);

export function brokenRules(grid, marks) {
  return [
    marks.some((mark, cell) => mark === CIRCLED && repeats(grid, marks, cell)) && "repeated-number",
    marks.some((mark, cell) => mark === SHADED && touches(grid, marks, cell)) && "adjacent-shaded",
    !connected(grid, marks) && "disconnected",
  ].filter(Boolean);
}

/** Every solution that extends the marks, by brute force. */
export function allSolutions(grid, given = []) {
  const marks = grid.numbers.map(() => UNDECIDED);
  const found = [];
  const extend = (cell) => {
    if (cell === marks.length) return void (connected(grid, marks) && found.push(marks.slice()));
    for (const mark of given[cell] ? [given[cell]] : [CIRCLED, SHADED]) {
      marks[cell] = mark;
      if (!(mark === SHADED ? touches : repeats)(grid, marks, cell)) extend(cell + 1);
    }
    marks[cell] = UNDECIDED;
  };
  extend(0);
  return found;
}
