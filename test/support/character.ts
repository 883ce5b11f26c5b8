import { cellAt, colOf, NO_CELL, rowOf, SHADED } from "../../src/engine/grid";
import { gradeReport } from "../../src/engine/reasoning/grade";
import { solve } from "../../src/engine/solver/solve";
import { techniqueById } from "../../src/engine/techniques/ladder";
import { Twins } from "../../src/engine/twins";

// What makes a puzzle worth solving, measured without the generator's help.

/** Each cell that has an equal number this far to its right or below it, once for each. */
function repeatsAt(grid, apart) {
  return grid.numbers.flatMap((number, cell) => {
    const [row, col] = [rowOf(grid, cell), colOf(grid, cell)];
    return [cellAt(grid, row, col + apart), cellAt(grid, row + apart, col)]
      .filter((other) => other !== NO_CELL && grid.numbers[other] === number)
      .map(() => cell);
  });
}

/** The share of the board's nine parts that hold one of these cells. */
function spreadOf(grid, cells) {
  const part = (cell) =>
    3 * Math.floor((3 * rowOf(grid, cell)) / grid.height) + Math.floor((3 * colOf(grid, cell)) / grid.width);
  return new Set(cells.map(part)).size / 9;
}

const shadedIn = (rounds) => rounds.flatMap(({ moves }) => moves).filter(({ mark }) => mark === SHADED).length;

export function characterOf(grid) {
  const [solution] = solve(grid);
  const { tier, rounds, techniques, score } = gradeReport(grid, solution);
  const [pairs, sandwiches] = [repeatsAt(grid, 1), repeatsAt(grid, 2)];
  const starts = rounds.flatMap(({ technique }, index) => (techniqueById(technique).tier === tier ? [index] : []));
  const runs = starts.map((start, index) => shadedIn(rounds.slice(start, starts[index + 1])));
  const twins = Twins.of(grid);
  return {
    tier,
    score,
    cells: grid.numbers.length,
    sandwiches: sandwiches.length,
    pairs: pairs.length,
    spread: spreadOf(grid, [...pairs, ...sandwiches]),
    /** The share of the shading that is done before the first step of the puzzle's tier. */
    beforeCrux: shadedIn(rounds.slice(0, starts[0])) / shadedIn(rounds),
    /** For each time that the tier is needed and leads somewhere, the cells shaded before it is needed again. */
    runs: runs.filter((shaded) => shaded > 0),
    techniques: Object.keys(techniques),
    hasPattern: Object.keys(techniques).some((id) => /^(corner|edge)-/.test(id)),
    turnsOnBridges: /bridge-/.test(`${Object.keys(techniques)}`) && !/chain/.test(`${Object.keys(techniques)}`),
    /** For each cell, its number of twins and whether it is shaded. */
    twinCounts: solution.map((mark, cell) => [twins.of(cell).length, mark === SHADED]),
  };
}

/** The share that is shaded of the cells with one twin, with two, with more, and with any. */
export function shadedByTwins(characters) {
  const cells = characters.flatMap(({ twinCounts }) => twinCounts);
  return [(twins) => twins === 1, (twins) => twins === 2, (twins) => twins > 2, (twins) => twins > 0].map((test) => {
    const alike = cells.filter(([twins]) => test(twins));
    return alike.filter(([, shaded]) => shaded).length / alike.length;
  });
}
