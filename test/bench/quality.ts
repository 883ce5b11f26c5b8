import { explanation } from "../../src/engine/reasoning/explanation";
import { repairs } from "../../src/engine/repair/repair";
import { solve } from "../../src/engine/solver/solve";
import { made } from "../support/boards";
import { corpus, hasCorpus, NO_CORPUS } from "../support/corpus";
import { rankingShare, shadingRates } from "../support/quality";
import { median, percent, row, table } from "./figures";

export function quality() {
  if (!hasCorpus) return console.log(`\nSkipped quality. ${NO_CORPUS}`);
  table("Quality", "Measure", "Result");
  const sound = corpus("published", "labelled", "large").filter(({ solutions }) => solutions === 1);
  const searched = sound.filter(({ grid }) =>
    [...explanation(grid, solve(grid)[0])].some(({ technique }) => technique === "search"),
  );
  row("Puzzles whose explanation needs `search`", `${searched.length} of ${sound.length.toLocaleString("en")}`);
  row("Medium or Hard ranked above an easy label, over all such pairs", percent(rankingShare(corpus("labelled"))));
  const published = corpus("published").map(({ grid }) => grid);
  const generated = published.map(({ width, height }, seed) => made(width, 2, `${seed}`, height).grid);
  for (const [name, grids] of Object.entries({ published, "generated in the same sizes": generated }))
    row(`Inner, edge and corner cells shaded, ${name}`, Object.values(shadingRates(grids)).map(percent).join(", "));
  for (const kind of ["typo", "planted"]) {
    const drafts = corpus("drafts").filter(({ id, solutions }) => id.startsWith(`${kind}-`) && solutions !== 1);
    row(
      `Changes to repair a \`${kind}\` draft, median of ${drafts.length}`,
      median(drafts.map(({ grid }) => repairs(grid, 1)[0].changes.length)),
    );
  }
}
