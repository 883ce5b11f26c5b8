import assert from "node:assert/strict";
import { stepJson } from "../../../src/cli/steps";
import { argumentText, plainText } from "../../../src/engine/argument";
import { parseDiagram } from "../../../src/engine/diagram";
import { MARK_NAMES, noMarks, withMoves } from "../../../src/engine/grid";
import { libraryGrid, libraryNumbers } from "../../../src/engine/library";
import { Random } from "../../../src/engine/random";
import { conflict } from "../../../src/engine/reasoning/conflict";
import { exampleStep } from "../../../src/engine/reasoning/examples";
import { nextHint, openMoves, stepsBy } from "../../../src/engine/reasoning/hints";
import { onlyNumbersAt } from "../../../src/engine/solver/conflicts";
import { forcedMarks, solve } from "../../../src/engine/solver/solve";
import { familyOf, LADDER, techniqueById } from "../../../src/engine/techniques/ladder";
import { forAll, marked, smallGrids } from "../../support/boards";
import { brokenRules } from "../../support/oracle";
import { verifyArgument, verifyConflict } from "../../support/replayer";

const PROVING = LADDER.filter(({ id }) => id !== "search");
const QUICK = LADDER.filter(({ lastResort }) => !lastResort);

describe("an argument", () => {
  it("proves the example of every technique, in two frames up to Easy", () => {
    for (const technique of PROVING) {
      const { grid, marks } = parseDiagram(technique.example);
      const { frames, moves } = exampleStep(technique);
      assert.deepEqual(verifyArgument(grid, marks, frames), moves);
      assert.ok(technique.tier > 2 || frames.length === 2, technique.id);
    }
  });

  it("proves every hint, for a player who circles nothing", () => {
    for (const tier of [1, 2, 3, 4, 5]) {
      for (const grid of libraryNumbers(tier).slice(0, 8).map(libraryGrid)) {
        let marks = noMarks(grid);
        for (let hint = nextHint({ grid, marks }); hint.kind === "step"; hint = nextHint({ grid, marks })) {
          const { frames, moves, technique } = hint.step;
          assert.deepEqual(verifyArgument(grid, marks, frames), moves);
          assert.ok(familyOf(technique).tier > 2 || frames.length === 2);
          marks = withMoves(
            marks,
            moves.filter(({ mark }) => mark === 1),
          );
        }
      }
    }
  });

  it("proves all that each technique finds, whichever right marks the board has", () => {
    const random = new Random("arguments");
    const partlySolved = ({ grid, marks }) => {
      const forced = forcedMarks(grid, marks);
      const some = (share) => forced.map((mark, cell) => (random.below(10) < share ? mark : marks[cell]));
      return [0, 1, 2, 4].map((share) => ({ grid, marks: some(share) }));
    };
    for (const technique of QUICK) {
      const grid = libraryGrid(random.pick(libraryNumbers(technique.tier)));
      for (const puzzle of [parseDiagram(technique.example), { grid, marks: noMarks(grid) }].flatMap(partlySolved)) {
        for (const { frames, moves } of stepsBy(technique, puzzle))
          assert.deepEqual(verifyArgument(puzzle.grid, puzzle.marks, frames), moves);
      }
    }
  });

  it("holds on drafts, which have blanks and several solutions", () => {
    forAll(
      marked(smallGrids.filter(forcedMarks)),
      ({ grid, marks: random }) => {
        const marks = forcedMarks(grid).map((mark, cell) => random[cell] && mark);
        const steps = QUICK.flatMap((technique) => stepsBy(technique, { grid, marks }));
        for (const { frames } of steps) verifyArgument(grid, marks, frames);
      },
      60,
    );
  });

  it("holds in the short form that the list of open moves gives a chain", () => {
    const grid = libraryGrid(libraryNumbers(5)[0]);
    const chains = openMoves({ grid, marks: noMarks(grid) }).steps.filter(({ technique }) => technique === "chain");
    assert.ok(chains.length > 0);
    for (const { frames } of chains) verifyArgument(grid, noMarks(grid), frames);
  });

  it("lists a chain in JSON mark by mark, up to the rule that breaks", () => {
    for (const id of ["chain", "linkage-chain", "nested-chain"]) {
      const technique = techniqueById(id);
      const { grid, marks } = parseDiagram(technique.example);
      const { steps, broken, frames, text } = stepJson(grid, exampleStep(technique));
      const moves = steps.map(({ cells: [{ row, col, mark }] }) => ({
        cell: (row - 1) * grid.width + col - 1,
        mark: MARK_NAMES.indexOf(mark),
      }));
      assert.equal(steps[0].technique, "suppose");
      assert.deepEqual(brokenRules(grid, withMoves(marks, moves.slice(0, -1))), []);
      assert.ok(frames.at(-2).oneShaded || brokenRules(grid, withMoves(marks, moves)).includes(broken.rule));
      assert.equal(frames.map((frame) => frame.text).join(" "), text);
    }
  });

  it("proves that a grid has no solution, from its conflicting numbers alone", () => {
    forAll(
      smallGrids.filter((grid) => solve(grid).length === 0),
      (grid) => {
        const { cells, frames } = conflict(grid);
        verifyConflict(onlyNumbersAt(grid, cells), frames);
      },
      60,
    );
  });

  it("goes forwards from the mark that it tries", () => {
    const technique = techniqueById("wall-crossfire");
    const { grid } = parseDiagram(technique.example);
    assert.deepEqual(
      exampleStep(technique).frames.map(({ sentence }) => plainText(grid, sentence)),
      [
        "Suppose the 6 (r1c5) is shaded.",
        "Then the 2 (r1c4) beside it stays, so the other 2 (r4c4) in its column is shaded.",
        "The 5 (r2c4) stays, or the 4 (r2c5) would be cut off.",
        "Then the other 5 (r5c4) in its column is shaded.",
        "But that would put the shaded 2 (r4c4) and 5 (r5c4) side by side.",
        "So the 6 (r1c5) stays.",
      ],
    );
  });
});

describe("the replayer", () => {
  const shifted = (grid, cell) => (cell + 1) % grid.numbers.length;
  const flipped = (moves) => moves.with(-1, { ...moves.at(-1), mark: 3 - moves.at(-1).mark });
  const damages = {
    "a flipped supposition": ({ supposed }) => supposed?.length && { supposed: flipped(supposed) },
    "a flipped consequence": ({ follows }) => follows?.length && { follows: flipped(follows) },
    "a missing consequence": ({ follows }) => follows?.length && { follows: follows.slice(1) },
    "a flipped conclusion": ({ concluded }) => concluded && { concluded: flipped(concluded) },
    "false twins": ({ twins }, grid) => twins?.length && { twins: [[twins[0][0], twins[0][0] + grid.width + 1]] },
    "a wall that does not stand": ({ walls }, grid) =>
      walls?.length && { walls: [...walls, [walls[0][0], shifted(grid, walls[0][0])]] },
    "a larger pocket": ({ pocket, walls }) => pocket && walls.length && { pocket: [...pocket, walls[0][0]] },
    "a coordinate": ({ sentence }) => ({ sentence: ["In row 2: ", ...sentence] }),
    "the other mark in words": ({ sentence }) =>
      sentence.includes("stays") && { sentence: sentence.with(sentence.indexOf("stays"), "is shaded") },
  };

  for (const [name, damage] of Object.entries(damages)) {
    it(`fails on ${name}, in any frame of any technique`, () => {
      let tried = 0;
      for (const technique of PROVING) {
        const { grid, marks } = parseDiagram(technique.example);
        const { frames } = exampleStep(technique);
        frames.forEach((frame, index) => {
          const changes = damage(frame, grid);
          if (!changes) return;
          const damaged = frames.with(index, { ...frame, ...changes });
          assert.throws(() => verifyArgument(grid, marks, damaged), assert.AssertionError, argumentText(grid, damaged));
          tried++;
        });
      }
      assert.ok(tried > 5);
    });
  }

  it("fails without the marks that break the rule", () => {
    for (const technique of PROVING.filter(({ tier }) => tier > 2)) {
      const { grid, marks } = parseDiagram(technique.example);
      const { frames } = exampleStep(technique);
      assert.throws(() => verifyArgument(grid, marks, [frames[0], frames.at(-1)]), assert.AssertionError, technique.id);
    }
  });
});
