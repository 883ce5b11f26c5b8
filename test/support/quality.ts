import { grade } from "../../src/engine/reasoning/grade";
import { solve } from "../../src/engine/solver/solve";

/** The share of the inner, edge and corner cells that these puzzles' solutions shade. */
export function shadingRates(grids) {
  const [shaded, all] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (const grid of grids) {
    solve(grid)[0].forEach((mark, cell) => {
      const [row, col] = [Math.floor(cell / grid.width), cell % grid.width];
      const borders = Number(row % (grid.height - 1) === 0) + Number(col % (grid.width - 1) === 0);
      all[borders]++;
      shaded[borders] += mark % 2;
    });
  }
  return { inside: shaded[0] / all[0], edges: shaded[1] / all[1], corners: shaded[2] / all[2] };
}

/** Of all pairs of an easy and a harder labelled puzzle, the share that tier and score put in that order. */
export function rankingShare(labelled) {
  const ranked = labelled
    .filter(({ solutions }) => solutions === 1)
    .map(({ grid, label }) => ({ easy: /easy/i.test(label), ...grade(grid, solve(grid)[0]) }));
  const [easy, hard] = [ranked.filter((one) => one.easy), ranked.filter((one) => !one.easy)];
  return (
    hard.flatMap((a) => easy.filter((b) => (a.tier - b.tier || a.score - b.score) > 0)).length /
    (easy.length * hard.length)
  );
}
