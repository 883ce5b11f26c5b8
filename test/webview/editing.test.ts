import assert from "node:assert/strict";
import { blankGrid } from "../../src/engine/grid";
import { numberAdvice } from "../../src/engine/setting/number-advice";
import { pathOf } from "../../src/engine/setting/path";
import { applyEdits } from "../../src/format/edit";
import { unmarked } from "../../src/format/exchange/format";
import { readHitori } from "../../src/format/read";
import { toTextUpdate } from "../../src/play/edits";
import { NEW_GAME } from "../../src/play/game";
import { puzzleOf } from "../support/playing";
import { useStage } from "../support/stage";

describe("Edit mode", () => {
  const stage = useStage();
  const edit = async (puzzle, parts = {}) => {
    await stage.show(puzzle, { play: { editing: true }, ...parts });
    await stage.grid.cell(1, 1).click();
  };
  const label = (row, col) => stage.grid.cell(row, col).getAttribute("aria-label");

  it("takes Enter after a full row for nothing, and after a short one for the next row", async () => {
    await edit(unmarked(blankGrid({ width: 6, height: 6 })));
    await stage.page.keyboard.type("152446\n461235\n53\n6");
    assert.deepEqual((await stage.grid.numbers()).slice(0, 4), [
      "1 5 2 4 4 6",
      "4 6 1 2 3 5",
      "5 3 . . . .",
      "6 . . . . .",
    ]);
  });

  it("takes back the digit just typed, in a full grid and in its last cell too", async () => {
    await edit(puzzleOf("1 2 3\n2 3 1\n"));
    await stage.page.keyboard.type("3");
    await stage.page.keyboard.press("Backspace");
    await stage.grid.cell(2, 3).click();
    await stage.page.keyboard.type("2");
    await stage.page.keyboard.press("Backspace");
    assert.deepEqual(await stage.grid.numbers(), [". 2 3", "2 3 ."]);
  });

  it("sends every keystroke at once, a 1 that may become 10 too", async () => {
    await edit(unmarked(blankGrid({ width: 10, height: 2 })));
    await stage.page.keyboard.type("5101");
    await stage.grid.panel.getByLabel("Title").pressSequentially("Hi");
    const edits = (await stage.sent()).flatMap(({ edit }) => edit ?? []);
    assert.deepEqual(
      edits.map(({ changes, value }) => value ?? `${changes[0].to} at ${changes[0].cell}`),
      ["5 at 0", "1 at 1", "10 at 1", "1 at 2", "H", "Hi"],
    );
  });

  /** Makes the page's edits in the text, as the extension would. */
  async function withEdits(text) {
    for (const edit of (await stage.sent()).flatMap(({ edit }) => edit ?? []))
      text = applyEdits(text, toTextUpdate(NEW_GAME, readHitori(text).source, edit, false).edits);
    return text.replace(/ +/g, " ").replace(/^ /gm, "");
  }

  it("moves locks and marks with a block that is cut and pasted", async () => {
    const text = "[1!] 2 3\n2 3 1\n";
    await edit(puzzleOf(text));
    for (const key of ["Shift+ArrowRight", "ControlOrMeta+x", "ArrowDown", "ControlOrMeta+v"])
      await stage.page.keyboard.press(key);
    assert.equal(await withEdits(text), ". . 3\n2 [1!] 2\n");
  });

  it("locks a number that is typed over its equal, and pasted numbers, in a grid with locks", async () => {
    const text = "1 2 3\n2 3 1!\n";
    await edit(puzzleOf(text));
    for (const key of ["1", "ControlOrMeta+c", "ArrowRight", "ControlOrMeta+v"]) await stage.page.keyboard.press(key);
    assert.equal(await withEdits(text), "1! 2 2!\n2 3 1!\n");
  });

  it("undoes on a middle click, and pastes nothing", async () => {
    await edit({ ...puzzleOf("1 2 3\n2 3 1\n"), title: "2" });
    await stage.grid.panel.getByLabel("Title").dblclick({ position: { x: 9, y: 10 } });
    await stage.sent();
    await stage.grid.cell(1, 1).click({ button: "middle" });
    assert.deepEqual(await stage.sent(), [{ type: "undo" }]);
  });

  it("shows what is forced, steps back along the path, and previews a number", async () => {
    const puzzle = puzzleOf("2 2 . . .\n2 . . . .\n. . . . .\n. 4 1 4 .\n. . . . .\n");
    const { grid } = puzzle;
    await edit(puzzle, {
      draftShown: true,
      path: pathOf(grid, 1),
      numberAdvice: numberAdvice(grid, 2, 1),
    });
    await stage.grid.panel.getByLabel("Tier").selectOption("1");
    assert.match(await label(1, 1), /must be shaded, above the tier/);
    assert.match(await label(4, 3), /must stay$/);
    await stage.grid.panel.getByRole("button", { name: /^Sandwich/ }).click();
    assert.doesNotMatch(await label(1, 1), /must/);
    assert.match(await label(4, 3), /circled, concluded/);

    await stage.grid.cell(1, 3).click();
    await stage.grid.panel.getByRole("button", { name: /^2 forces/ }).hover();
    assert.match(await label(1, 3), /\b2, .*must be shaded/);
    await stage.sent();
    await stage.page.keyboard.type("5");
    assert.deepEqual((await stage.sent())[0].edit.changes, [{ cell: 2, to: 5 }]);
  });
});
