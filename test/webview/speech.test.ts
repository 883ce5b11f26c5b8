import assert from "node:assert/strict";
import { parseDiagram } from "../../src/engine/diagram";
import { becomes } from "../support/eventually";
import { useStage } from "../support/stage";

const PUZZLE = parseDiagram("1 2 1 4 / 2 3 4 1 / 3 4 4 2");

describe("the grid, by ear", () => {
  const stage = useStage();
  const messages = () => stage.page.locator("#announcements p").allTextContents();
  const says = (expected) => becomes(async () => (await messages()).at(-1)?.trim(), expected);
  const press = async (...keys) => {
    for (const key of keys) await stage.page.keyboard.press(key);
  };
  const content = (diagram) => ({ kind: "puzzle", puzzle: parseDiagram(diagram) });

  it("tells a move once, a rule that it breaks, and an undo that mends it", async () => {
    await stage.show(PUZZLE);
    await press("s");
    await says("r1c1 shaded.");
    await press("ArrowRight", "s");
    await says(/^r1c2 shaded\. .*r1c1.*r1c2.*edge/);
    await stage.send({ content: content("[1] [2] 1 4 / 2 3 4 1 / 3 4 4 2"), acknowledged: 2 });
    await stage.send({ content: content("[1] 2 1 4 / 2 3 4 1 / 3 4 4 2") });
    await says("r1c2 cleared. No rule is broken now.");
    assert.equal((await messages()).length, 3);
  });

  it("tells the start of a trial, and what dropping it clears", async () => {
    const trials = ["0".repeat(12)];
    await stage.show(PUZZLE);
    await stage.sendPlay({ trials }, { content: content("[1] (2) 1 4 / 2 3 4 1 / 3 4 4 2") });
    await says("In a trial. r1c1 shaded. r1c2 circled.");
    await stage.sendPlay({}, { content: { kind: "puzzle", puzzle: PUZZLE } });
    await says("Trial ended. r1c1 and r1c2 cleared.");
  });

  it("says that the puzzle is solved in one live region only", async () => {
    await stage.show(parseDiagram("1 1 / 2 3"));
    const result = { ms: 70_000, hints: 0, checks: 0 };
    await stage.sendPlay({ solved: true, celebrating: true, result }, { content: content("[1] 1 / 2 3") });
    await says("r1c1 shaded. Solved in 1:10 with no help.");
    const regions = stage.page.locator("[aria-live], [role=alert], [role=status]");
    assert.equal(await regions.filter({ hasText: "Solved" }).count(), 1);
  });

  it("reads out the row, the column, and a cell's twins and neighbours", async () => {
    await stage.show(parseDiagram("1 2 (1) 4 / 2 3 4 1 / 3 (4) [4] 2"));
    await press("ArrowDown", "ArrowDown", "r");
    await says("Row 3: 3, 4 circled, 4 shaded, 2.");
    await press("ArrowRight", "ArrowRight", "v");
    await says("Column 3: 1 circled, 4, 4 shaded.");
    await press("a");
    await says("r3c3: 4 shaded. 2 twins: r2c3 undecided, r3c2 circled. Above: 4. Left: 4 circled. Right: 2.");
  });

  it("has the keys in tables, in a dialog that Tab does not leave", async () => {
    await stage.show(PUZZLE);
    await press("?");
    await stage.page.getByRole("row", { name: "S Enter Shade", exact: true }).waitFor();
    for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
      await press(key);
      assert.equal(await stage.page.locator("dialog :focus").count(), 1);
    }
  });

  it("keeps no old message to be said again when a dialog closes", async () => {
    await stage.show(PUZZLE);
    await press("s");
    await says("r1c1 shaded.");
    await press("?");
    await stage.page.locator("dialog #announcements").waitFor({ state: "attached" });
    await press("Escape");
    await stage.page.locator("dialog").waitFor({ state: "detached" });
    assert.deepEqual(await messages(), []);
    await press("r");
    await says("Row 1: 1 shaded, 2, 1, 4.");
  });
});
