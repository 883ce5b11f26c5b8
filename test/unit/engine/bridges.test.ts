import assert from "node:assert/strict";
import { parseDiagram } from "../../../src/engine/diagram";
import { BLANK, CIRCLED, cellAt, NO_CELL, SHADED, UNDECIDED } from "../../../src/engine/grid";
import { Position } from "../../../src/engine/position";
import { Random } from "../../../src/engine/random";
import { stepsBy } from "../../../src/engine/reasoning/hints";
import { findSolution } from "../../../src/engine/solver/solve";
import { rearrangement, SYMMETRIES, transform } from "../../../src/engine/symmetry";
import { bridgeGap, bridgeTwins, twinWall } from "../../../src/engine/techniques/bridge-patterns";
import { loopClosedBy, spansOf } from "../../../src/engine/techniques/bridge-search";
import { bridgesOf, describeLoop } from "../../../src/engine/techniques/bridges";
import { replayProof } from "../../../src/engine/techniques/proof";
import { Prover } from "../../../src/engine/techniques/prover";
import { brokenRules } from "../../support/oracle";
import { verifyArgument } from "../../support/replayer";

const TECHNIQUES = [bridgeGap, bridgeTwins, twinWall];

const movesBy = (technique, { grid, marks }) =>
  technique.find(new Position(grid, marks), { want: "every" }).flatMap(({ moves }) => moves);

/** Makes a grid of blanks with twins among them, mostly two apart and beside a shaded cell, so that bridges abound. */
function lattice(random) {
  const size = { width: 5 + random.below(2), height: 4 + random.below(3) };
  const numbers = new Array(size.width * size.height).fill(BLANK);
  const marks = numbers.map(() => UNDECIDED);
  let [row, col] = [0, 0];
  for (let count = 3 + random.below(4); count > 0; count--) {
    // Staying at the same cell gives it a second twin, and then two bridges may share it.
    if (random.below(3) > 0) [row, col] = [random.below(size.height), random.below(size.width)];
    const [down, right] = random.pick([
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]);
    const apart = random.pick([1, 2, 2, 2, 2]);
    const [cell, twin] = [cellAt(size, row, col), cellAt(size, row + apart * down, col + apart * right)];
    if (twin === NO_CELL) continue;
    numbers[cell] = numbers[twin] = Math.max(numbers[cell], numbers[twin], count);
    const corner = cellAt(size, row + down + right, col + right + down);
    if (corner !== NO_CELL && random.below(3) === 0) marks[corner] = SHADED;
  }
  return { grid: { ...size, numbers }, marks };
}

const random = new Random("bridges");
const LATTICES = Array.from({ length: 2500 }, () => lattice(random)).filter(({ grid, marks }) =>
  findSolution(grid, marks),
);

/** Tries every shading of the numbered cells. Shading a blank as well never mends a broken rule. */
function canBeFinished(grid, marks, from = 0) {
  if (brokenRules(grid, marks).length > 0) return false;
  const cell = marks.findIndex((mark, at) => at >= from && mark === UNDECIDED && grid.numbers[at] !== BLANK);
  return cell < 0 || [CIRCLED, SHADED].some((mark) => canBeFinished(grid, marks.with(cell, mark), cell));
}

/** Whichever twin of each bridge is shaded, the loop's own cells cut the board. */
function assertCuts(grid, { bridges, shaded }) {
  for (let choice = 0; choice < 2 ** bridges.length; choice++) {
    const cells = [...shaded, ...bridges.map(({ twins }, index) => twins[(choice >> index) & 1])];
    const marks = grid.numbers.map((_, cell) => (cells.includes(cell) ? SHADED : UNDECIDED));
    assert.notDeepEqual(brokenRules(grid, marks), []);
  }
}

describe("bridges", () => {
  it("are listed with a link from each twin to each wall", () => {
    const links = (diagram) => bridgesOf(parseDiagram(diagram)).map((bridge) => [bridge.twins, bridge.links]);
    // biome-ignore format: one line reads as one bridge
    assert.deepEqual(links(". 5 . 5 . / . . [1] . . / . . . . ."), [[[1, 3], [[1, NO_CELL], [1, 7], [3, NO_CELL], [3, 7]]]]);
    assert.deepEqual(links(". 5 . (5) . / . . [1] . . / . . . . ."), []);
    assert.deepEqual(links(". 5 . 6 . / . . [1] . . / . . . . ."), []);
  });

  it("prove nothing where one cell belongs to them all", () => {
    const { grid, marks } = parseDiagram(". 5 . 5 . / . . [1] . . / . 5 . . . / . . . . . / . . . . .");
    // Shading r4c1 gives the wall a second bridge to the border, but shading r1c2 alone serves both.
    const shaded = marks.with(15, SHADED);
    assert.equal(bridgesOf({ grid, marks: shaded }).length, 2);
    assert.ok(canBeFinished(grid, shaded));
    assert.deepEqual(movesBy(bridgeGap, { grid, marks }), []);
  });

  it("are never wrong on grids with blanks and several solutions, as brute force counts them", () => {
    for (const technique of TECHNIQUES) {
      const found = LATTICES.flatMap((puzzle) => movesBy(technique, puzzle).map((move) => ({ ...puzzle, ...move })));
      for (const { grid, marks, cell, mark } of found) assert.ok(!canBeFinished(grid, marks.with(cell, 3 - mark)));
      assert.ok(found.length >= 5, technique.id);
    }
  });

  it("give loops that cut the board whichever twins are shaded, also where two bridges share a cell", () => {
    let sharing = 0;
    for (const { grid, marks } of LATTICES) {
      const position = new Position(grid, marks);
      for (const { cell } of movesBy(bridgeGap, { grid, marks })) {
        const loop = loopClosedBy(position, spansOf(position), [cell], (spans) => describeLoop(position, spans));
        assertCuts(grid, loop);
        if (new Set(loop.bridges.flatMap(({ twins }) => twins)).size < 2 * loop.bridges.length) sharing++;
      }
    }
    assert.ok(sharing > 0);
  });

  it("are explained in frames that are true of their board", () => {
    for (const puzzle of LATTICES) {
      for (const step of TECHNIQUES.flatMap((technique) => stepsBy(technique, puzzle)))
        assert.deepEqual(verifyArgument(puzzle.grid, puzzle.marks, step.frames), step.moves);
    }
  });

  it("are found alike in every orientation", () => {
    for (const { grid, marks } of LATTICES.slice(0, 300)) {
      const found = SYMMETRIES.map((symmetry) => {
        const { sources } = rearrangement(grid, symmetry);
        const turned = { grid: transform(grid, symmetry), marks: sources.map((cell) => marks[cell]) };
        return TECHNIQUES.map((one) => movesBy(one, turned).map(({ cell }) => sources[cell])).map((cells) =>
          cells.sort(),
        );
      });
      for (const cells of found) assert.deepEqual(cells, found[0]);
    }
  });

  it("serve as steps and endings of chains that are never wrong", () => {
    const proofs = LATTICES.flatMap(({ grid, marks }) => {
      const position = new Position(grid, marks);
      position.playBasics();
      const prover = new Prover(position);
      return [...marks.keys()]
        .filter((cell) => position.isOpen(cell))
        .flatMap((cell) => [SHADED, CIRCLED].flatMap((mark) => prover.refute({ cell, mark }, "bridges") ?? []))
        .filter(({ links, ending }) => [...links, ending].some(({ loop }) => loop))
        .map((proof) => ({ grid, marks, ...proof }));
    });
    for (const { grid, marks, links, ending } of proofs) {
      for (const { loop } of [...links, ending]) if (loop) assertCuts(grid, loop);
      assert.ok(!canBeFinished(grid, marks.with(links[0].cell, links[0].mark)));
    }
    assert.ok(proofs.some(({ links }) => links.some(({ loop }) => loop)));
    assert.ok(proofs.some(({ ending }) => ending.loop));
    // In a later position, the gap of a link may have been shaded, and then its loop is closed.
    const { grid, marks, ...proof } = proofs.find(({ links }) => links.some(({ loop }) => loop));
    const gap = proof.links.find(({ loop }) => loop);
    const later = new Position(grid, marks.with(gap.cell, SHADED));
    assert.equal(replayProof(later, proof).ending.loop, gap.loop);
  });
});
