import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { RUN_LENGTH } from "../../src/coach/training";
import { opposite, SHADED } from "../../src/engine/grid";
import { libraryGrid } from "../../src/engine/library";
import { easiestShading } from "../../src/engine/reasoning/shading-steps";
import { solve } from "../../src/engine/solver/solve";
import { axe, axeOnEveryTheme } from "../support/axe";
import { clickMove, shownPuzzle } from "../support/coach";
import { becomes, shows } from "../support/eventually";
import { clickSolution } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("the coach in VS Code", () => {
  const code = useWorkbench();
  const words = () => code().frame.locator(".words");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await code().page.keyboard.press(key);
  };
  const games = () => (existsSync(code().storage("games")) ? readdirSync(code().storage("games")) : []);

  it("teaches the rules by keyboard alone, and keeps the lesson as done", async () => {
    await code().probe("runAt", "hitori.learn", "rules");
    await shows(words(), /No repeats/);
    await code().grid.board.focus();
    await press("ArrowDown ArrowRight s Enter ArrowDown ArrowRight ArrowRight s");
    await shows(words(), /That cell cannot be shaded/);
    await axe(code());
    await press("ArrowDown ArrowDown s Enter ArrowDown End s Enter");
    await shows(words(), /Your first puzzle/);
    await press("End s Home ArrowDown s ArrowRight ArrowRight s ArrowDown ArrowDown ArrowLeft s End s");
    await shows(words(), /That is all there is/);
    await code().probe("runAt", "hitori.learn");
    await shows(code().frame.locator(".banner"), /1 of 14 lessons done/);
  });

  it("runs a drill to its score, through a hidden tab, and writes no game", async () => {
    const before = games();
    await code().probe("runAt", "hitori.practise", "pairs-1");
    for (let index = 1; index <= RUN_LENGTH; index++) {
      await shows(words(), new RegExp(`Position ${index} of ${RUN_LENGTH}`));
      const position = await shownPuzzle(code().grid);
      const [move] = easiestShading(position).moves;
      if (index === 2) {
        await clickMove(code().grid, { cell: move.cell, mark: opposite(move.mark) });
        await code().open("aside.txt", "");
        await code().page.locator(".tab", { hasText: "Drill: Pair" }).click();
        await shows(words(), /cannot stay/);
      }
      await clickMove(code().grid, move);
      await press("Enter");
    }
    await shows(code().frame.locator(".result"), /9 of 10 right/);
    await axe(code());
    assert.deepEqual(games(), before);
  });

  it("reviews a solve from its card, tries a moment again, and removes the solve", async () => {
    const grid = libraryGrid(33);
    const cell = solve(grid)[0].indexOf(SHADED);
    await code().playLibrary(33);
    await clickMove(code().grid, { cell, mark: opposite(SHADED) });
    await code().grid.button("Check").click();
    await shows(code().grid.panel, /is wrong/);
    await clickSolution(code(), grid);
    await code().grid.button("Review").click();
    await code()
      .frame.getByRole("button", { name: `A wrongly circled ${grid.numbers[cell]}` })
      .click();
    await axeOnEveryTheme(code());

    await code().grid.button("Try it again from here").click();
    await clickMove(code().grid, { cell, mark: SHADED });
    await becomes(async () => (await shownPuzzle(code().grid)).marks.filter(Boolean), [SHADED]);
    await code().grid.button("Back to Progress").click();
    await code().grid.button("Remove Library 33").waitFor();
    await axe(code());
    await code().grid.button("Remove Library 33").click();
    await code().page.getByRole("button", { name: "Remove", exact: true }).click();
    await code().grid.button("Remove Library 33").waitFor({ state: "detached" });
  });
});
