import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { givenCells } from "../../src/engine/given";
import { cellsWhere, SHADED, UNDECIDED, withoutNumbers } from "../../src/engine/grid";
import { libraryGrid } from "../../src/engine/library";
import { solve } from "../../src/engine/solver/solve";
import { writeHitori } from "../../src/format/write";
import { axe } from "../support/axe";
import { shows } from "../support/eventually";
import { puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("entering a puzzle in VS Code", () => {
  const code = useWorkbench();

  it("copies a position as a picture, reads it back, and plays on from its hidden numbers", async () => {
    const whole = libraryGrid(500);
    const marks = solve(whole)[0].map((mark, cell) => (cell < 27 ? mark : UNDECIDED));
    const hidden = cellsWhere(whole, (cell) => marks[cell] === SHADED);
    const grid = withoutNumbers(whole, hidden);
    await code().openGrid("hidden.hitori", writeHitori({ grid, marks }));
    await code().command("Hitori: Export…");
    await code().pick("Copy as a picture");
    await shows(code().grid.panel, /Copied as a picture/);

    await code().command("Hitori: Import from Clipboard");
    await shows(code().grid.status, /9×9 has one solution/);
    await axe(code());
    await code().grid.board.press("Enter");
    await code().page.locator(".tab.active", { hasText: "Entered 9×9" }).waitFor();
    const game = puzzleOf(readFileSync(code().storage("games", "Entered 9×9.hitori"), "utf8"));
    assert.deepEqual([withoutNumbers(game.grid, givenCells(game)), game.marks], [grid, marks]);
    assert.deepEqual(solve(game.grid), solve(whole));
  });
});
