import assert from "node:assert/strict";
import fc from "fast-check";
import { BLANK, noMarks, SHADED, UNDECIDED, withChanges, withMoves } from "../../../src/engine/grid";
import { continuations } from "../../../src/engine/setting/continuations";
import { numberAdvice } from "../../../src/engine/setting/number-advice";
import { pathOf } from "../../../src/engine/setting/path";
import { forcedSoFar } from "../../../src/engine/setting/so-far";
import { typedNumbers } from "../../../src/engine/setting/typed-numbers";
import { familyById, familyOf } from "../../../src/engine/techniques/ladder";
import { readHitori } from "../../../src/format/read";
import { forAll, made, picture, smallGrids } from "../../support/boards";
import { allSolutions } from "../../support/oracle";

const gridOf = (rows) => readHitori(rows.replaceAll("/", "\n")).source.puzzle.grid;
const tiers = fc.integer({ min: 1, max: 5 });
const familiesOf = ({ steps }) => steps.map(({ step }) => familyOf(step.technique).id);

/** The marks that all solutions share, by brute force. */
function shared(grid) {
  const [first, ...others] = allSolutions(grid);
  return first?.map((mark, cell) => (others.every((other) => other[cell] === mark) ? mark : UNDECIDED));
}

/** A corner triple, and a sandwich whose filling has a twin. */
const DRAFT = gridOf("2 2 . . . . / 2 . . . . . / . . . . . . / . . . . . . / . 4 1 4 . 1 / . . . . . .");

describe("forced so far", () => {
  it("tells what a tier forces from what is harder", () => {
    const { marks, forced } = forcedSoFar(DRAFT, 1);
    assert.deepEqual(picture(DRAFT, marks), ["......", "......", "......", ".....o", "..o.o#", "....oo"]);
    assert.deepEqual(picture(DRAFT, forced).slice(0, 2), ["#o....", "o....."]);
    assert.deepEqual(forcedSoFar(DRAFT, 2).marks.slice(0, 2), [1, 2]);
  });

  it("holds in every solution, and is where the path ends", () => {
    forAll(fc.tuple(smallGrids, tiers), ([grid, tier]) => {
      const soFar = forcedSoFar(grid, tier);
      assert.deepEqual(soFar?.forced, shared(grid));
      if (!soFar) return;
      assert.ok(soFar.marks.every((mark, cell) => mark === UNDECIDED || mark === soFar.forced[cell]));
      const { steps, standstill } = pathOf(grid, tier);
      assert.deepEqual(
        withMoves(
          noMarks(grid),
          steps.flatMap(({ moves }) => moves),
        ),
        soFar.marks,
      );
      assert.equal(standstill.length > 0, soFar.marks.includes(UNDECIDED));
      assert.ok(standstill.every((cell) => soFar.marks[cell] === UNDECIDED));
    });
  });
});

describe("the path", () => {
  it("folds the Basics into the step before, and names the openings", () => {
    const path = pathOf(DRAFT, 2);
    assert.deepEqual(familiesOf(path).slice(0, 2), ["sandwich", "corners"]);
    assert.deepEqual(
      path.steps.slice(0, 2).map(({ opening, moves }) => [opening, moves.length]),
      [
        [true, 5],
        [true, 3],
      ],
    );
  });

  it("of a sound puzzle ends with its last shaded cell", () => {
    const { steps } = pathOf(made(9, 3).grid, 3);
    assert.ok(steps.at(-1).moves.some(({ mark }) => mark === SHADED));
    assert.ok(steps.some(({ opening }) => !opening));
  });
});

describe("number advice", () => {
  it("agrees with brute force on what each number does", () => {
    forAll(
      fc.tuple(smallGrids, fc.nat()),
      ([grid, at]) => {
        const cell = at % grid.numbers.length;
        const sharedWith = (to) => shared(withChanges(grid, [{ cell, to }]));
        const before = sharedWith(BLANK);
        numberAdvice(grid, cell, 5).effects.forEach((effect, index) => {
          assert.deepEqual(
            effect.kind === "breaks" ? undefined : withMoves(before, effect.moves ?? []),
            sharedWith(index + 1),
          );
        });
      },
      60,
    );
  });

  it("tells a number that carries the solve on from one that adds an opening", () => {
    const opens = (cell) => numberAdvice(DRAFT, cell, 2).effects[1].opens;
    assert.deepEqual([opens(3), opens(19)], [true, false]);
  });

  it("names the family, and says if it is above the tier", () => {
    const grid = gridOf("2 2 . . . / . . . . . / . . . . . / . . . . .");
    const effectOfTwo = (cell, tier) => numberAdvice(grid, cell, tier).effects[1];
    assert.deepEqual([effectOfTwo(4, 1).family, effectOfTwo(4, 1).harder], ["pair", false]);
    assert.deepEqual([effectOfTwo(5, 1).family, effectOfTwo(5, 1).harder], ["corners", true]);
  });
});

describe("the numbers that Fill keeps", () => {
  const typed = (rows, fills = [], opened = undefined) =>
    typedNumbers(readHitori(rows.replace("/", "\n")).source.puzzle, fills.map(gridOf), opened && gridOf(opened));
  const FULL = "1 2 3 / 2 3 1";

  it("are all those of a draft, even if some were locked early", () => {
    assert.deepEqual(typed("1! 2 . / . 3 .", [], ". . . / . . ."), [0, 1, 4]);
    assert.deepEqual(typed("1 2 . / . 3 .", [FULL]), [0, 1, 4]);
  });

  it("are the locked ones of a filled grid, and those typed since it was filled or opened", () => {
    assert.deepEqual(typed("1! 2 3 / 2 3 3", [FULL]), [0, 5]);
    assert.deepEqual(typed("1! 2 3 / 2 3 3", [], FULL), [0, 5]);
    assert.deepEqual(typed("1! 2 3 / 2 3 1"), [0]);
    assert.deepEqual(typed("1! 2 3 / 2 3 .", [FULL]), [0]);
    assert.equal(typed(FULL), undefined);
    assert.equal(typed(FULL, [], FULL), undefined);
  });

  it("are no more after blanking, an undone Fill or a turn of the grid", () => {
    assert.deepEqual(typed("1! 2 . / . . .", [], FULL), [0]);
    assert.deepEqual(typed("1! 2 3 / 2 3 1", ["1 2 3 / 2 1 2"], FULL), [0]);
    assert.deepEqual(typed("2 3 1 / 1! 2 3", [FULL], ". . . / . . ."), [3]);
  });
});

describe("continuing with a family", () => {
  it("bridges: fills a few blanks beside the walls so far, so that a cell follows which nothing easier decides", () => {
    const { grid: full } = made(8, 2, "half");
    const half = { ...full, numbers: full.numbers.map((number, cell) => (cell < 32 ? number : BLANK)) };
    const found = continuations(half, familyById("bridges"), 2, 36);
    assert.ok(found.length > 0);
    for (const { changes, step } of found) {
      assert.ok(changes.length <= 6 && changes.every(({ cell }) => half.numbers[cell] === BLANK));
      const grid = withChanges(half, changes);
      assert.ok(step.moves.every(({ cell }) => forcedSoFar(grid, 4).marks[cell] === UNDECIDED));
      assert.ok(step.moves.every(({ cell, mark }) => forcedSoFar(grid, 5).forced[cell] === mark));
      assert.equal(familyOf(step.technique).id, "bridges");
    }
  });

  for (const id of ["sandwich", "pair", "way-out", "wall-gap", "walls", "far-walls"]) {
    it(`${id}: fills one to three blanks, and puts it on the path`, () => {
      const family = familyById(id);
      const found = continuations(DRAFT, family, 2, 15);
      assert.ok(found.length > 0);
      for (const { changes, step } of found) {
        assert.ok(changes.length <= 3 && changes.every(({ cell }) => DRAFT.numbers[cell] === BLANK));
        assert.equal(familyOf(step.technique), family);
        const grid = withChanges(DRAFT, changes);
        assert.ok(step.moves.every(({ cell, mark }) => forcedSoFar(grid, 5).forced[cell] === mark));
        const families = familiesOf(pathOf(grid, Math.max(2, family.tier)));
        assert.ok(
          [id, "sandwich", "corners"].every((one) => families.includes(one)),
          `${families}`,
        );
      }
    });
  }
});
