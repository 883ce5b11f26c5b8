import assert from "node:assert/strict";
import { parseDiagram } from "../../src/engine/diagram";
import { blankGrid } from "../../src/engine/grid";
import { unmarked } from "../../src/format/exchange/format";
import { made } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { useStage } from "../support/stage";

const PUZZLE = parseDiagram("1 2 1 4 / 2 3 4 1 / 3 4 4 2");

describe("the grid", () => {
  const stage = useStage();
  const moves = async () =>
    (await stage.sent()).map(
      ({ type, edit }) => edit?.moves.map(({ cell, mark }) => `${cell}${".#o"[mark]}`).join(" ") ?? type,
    );

  it("shades, circles, clears and undoes with the three buttons, before any answer", async () => {
    await stage.show(PUZZLE);
    const { cell, marks } = stage.grid;
    await cell(1, 1).click();
    await cell(1, 2).click({ button: "right" });
    await cell(3, 3).dblclick();
    await cell(2, 2).click({ button: "middle" });
    assert.deepEqual(await marks(), ["#o..", "....", "...."]);
    assert.deepEqual(await moves(), ["0#", "1o", "10#", "10.", "undo"]);
  });

  it("keeps a move that a late snapshot does not have yet, and drops one that was refused", async () => {
    await stage.show(PUZZLE);
    await stage.grid.cell(1, 1).click();
    await stage.grid.cell(3, 3).click();
    await stage.send({ content: { kind: "puzzle", puzzle: PUZZLE }, acknowledged: 1 });
    assert.deepEqual(await stage.grid.marks(), ["....", "....", "..#."]);
  });

  it("paints a drag as one edit, skipping no cell and overwriting no mark", async () => {
    await stage.show(parseDiagram("1 2 [1] 4 / 2 3 4 1"));
    await stage.grid.cell(1, 1).hover();
    await stage.page.mouse.down({ button: "right" });
    await stage.grid.cell(1, 4).hover();
    await stage.page.mouse.up({ button: "right" });
    assert.deepEqual(await moves(), ["0o 1o 3o"]);
  });

  it("cycles with one button, and by touch", async () => {
    await stage.show(PUZZLE, { settings: { oneButton: true } });
    await stage.grid.cell(1, 1).click({ clickCount: 3 });
    assert.deepEqual(await moves(), ["0#", "0o", "0."]);
    await stage.show(PUZZLE, {}, { hasTouch: true });
    for (let taps = 0; taps < 2; taps++) await stage.grid.cell(1, 2).tap();
    assert.deepEqual(await moves(), ["1#", "1o"]);
  });

  it("has the focus on opening, and plays by keyboard", async () => {
    await stage.show(PUZZLE, { settings: { autoCircle: true } });
    for (const key of ["s", "End", "ArrowDown", "c", "Delete"]) await stage.page.keyboard.press(key);
    assert.deepEqual(await moves(), ["0#", "7o", "7."]);
    assert.deepEqual(await stage.grid.marks(), ["#o..", "o...", "...."]);
    assert.equal(
      await stage.grid.board.getAttribute("aria-activedescendant"),
      await stage.grid.cell(2, 4).getAttribute("id"),
    );
  });

  it("says a violation on the cell and in words, unless that is hidden", async () => {
    const broken = parseDiagram("(1) 2 (1) / 2 3 4");
    await stage.show(broken);
    assert.equal(await stage.grid.cell(1, 3).getAttribute("aria-label"), "1, circled, repeated number");
    await shows(stage.grid.status, /The two 1s both stay in one row/);
    await stage.show(broken, { settings: { hideViolations: true } });
    assert.equal(await stage.grid.status.innerText(), "");
  });

  it("says why a board that looks finished is not", async () => {
    const { grid, solution } = made(9, 2);
    const shaded = solution.map((mark) => mark % 2);
    await stage.show({ grid, marks: shaded.with(shaded.indexOf(1), 0) });
    await shows(stage.grid.status, /Not solved yet. The two \ds both stay/);
    await stage.show({ grid, marks: shaded }, { settings: { requireEveryCell: true } });
    await shows(stage.grid.status, /The shading is right. \d+ cells still to circle/);
  });

  it("highlights twins and remaining repeats when asked to", async () => {
    await stage.show(PUZZLE, { settings: { highlightTwins: true, highlightRepeats: true } });
    await stage.grid.cell(3, 3).hover();
    await becomes(
      () => stage.page.locator(".twin").evaluateAll((cells) => cells.map(({ id }) => id)),
      ["cell-6", "cell-9"],
    );
    assert.equal(await stage.page.locator(".repeat").count(), 5);
  });

  it("shows a title as text, and takes no move in a read-only file", async () => {
    await stage.show({ ...PUZZLE, title: "<img src=x>" }, { readOnly: true });
    assert.equal(await stage.page.locator("h1").innerText(), "<img src=x>");
    await stage.grid.cell(1, 1).click();
    await stage.page.keyboard.press("s");
    assert.deepEqual(await moves(), []);
  });

  it("takes no move on a cell that is given as shaded", async () => {
    await stage.show({ ...parseDiagram("[1] 2 1 / [2] 3 4"), notes: [["stand-ins", "r1c1"]] });
    await stage.page.keyboard.press("Delete");
    await stage.grid.cell(1, 1).click({ button: "right" });
    await stage.grid.cell(2, 1).hover();
    await stage.page.mouse.down();
    await stage.grid.cell(1, 1).hover();
    await stage.page.mouse.up();
    assert.deepEqual(await moves(), ["3."]);
  });

  it("refuses moves and says why while the extension is silent, and takes them again once it answers", async () => {
    await stage.show(PUZZLE);
    await stage.page.evaluate(() => Object.assign(window, { silent: true }) && undefined);
    await shows(stage.grid.status, /not answering/);
    await stage.page.keyboard.press("s");
    await stage.post({ type: "pong" });
    await stage.page.keyboard.press("c");
    assert.deepEqual(await moves(), ["0o"]);
  });

  it("keeps the last board beside a text that cannot be read, and offers Undo", async () => {
    await stage.show(PUZZLE, { unreadable: { problems: [{ message: "Not a cell.", line: 2 }] } });
    await shows(stage.grid.panel, /Line 2: Not a cell/);
    await stage.grid.cell(1, 1).click();
    await stage.grid.panel.getByRole("button", { name: "Undo" }).click();
    assert.deepEqual(await moves(), ["undo"]);
  });

  it("pauses on a click on the clock, and then shows no number and takes no move", async () => {
    await stage.show(PUZZLE);
    await stage.page.locator(".clock").click({ position: { x: 15, y: 10 } });
    await stage.sendPlay({ paused: true });
    await stage.grid.board.waitFor({ state: "hidden" });
    for (const key of ["s", "h", "Enter"]) await stage.page.keyboard.press(key);
    await stage.sendPlay({});
    await stage.page.keyboard.press("s");
    assert.deepEqual(await moves(), ["pause", "pause", "0#"]);
  });

  it("moves the cursor to a cell that the extension reveals", async () => {
    await stage.show(PUZZLE);
    for (const cell of [7, 99]) await stage.post({ type: "reveal", cell });
    await stage.page.keyboard.press("s");
    assert.deepEqual(await moves(), ["7#"]);
  });

  it("takes numbers of several digits in Edit mode, advancing by itself", async () => {
    const grid = blankGrid({ width: 12, height: 2 });
    await stage.show(unmarked(grid), { play: { editing: true } });
    await stage.page.keyboard.type("3121 10.17n345 ");
    assert.equal((await stage.grid.numbers())[0], "3 12 1 10 . 1 7 345 . . . .");
  });
});
