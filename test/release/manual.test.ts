import assert from "node:assert/strict";
import { sameGrid } from "../../src/engine/grid";
import { example } from "../support/boards";
import { draftCountdown } from "../support/countdown";
import { becomes, shows } from "../support/eventually";
import { puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

describe("the manual's worked example in VS Code", () => {
  const code = useWorkbench();

  it("sets the manual's 10×10 along its path, and keeps its numbers through Fill after Fill", async () => {
    await draftCountdown(code());
    const { button, panel } = code().grid;
    const draft = async () => puzzleOf((await code().document(".hitori")).text);
    await button("Place").click();
    await shows(panel, /2 steps.*Clash/s);
    await panel.getByLabel("Keep the path").check();
    await button("Fill blanks").click();
    await shows(panel, /Unique: tier 3.*, 1 opening.*Corners\s*opening.*Clash.*Solved/s);
    const first = await draft();
    await button("Fill again").click();
    await becomes(async () => sameGrid((await draft()).grid, first.grid), false);
    const theme = ({ grid, locked }) => locked.map((cell) => [cell, grid.numbers[cell]]);
    assert.deepEqual(theme(await draft()), theme(puzzleOf(example("countdown"))));

    await panel.getByLabel("Title").fill("Countdown");
    await code().page.keyboard.press("Enter");
    await button("Save As…").click();
    await becomes(() => code().input.inputValue(), /Countdown\.hitori$/);
  });
});
