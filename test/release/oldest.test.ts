import assert from "node:assert/strict";
import { engines } from "../../package.json";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { clickSolution, puzzleOf } from "../support/playing";
import { Workbench } from "../support/workbench";

describe("the oldest VS Code that the manifest allows", () => {
  let code = null;

  before(async function () {
    this.timeout(600_000);
    code = await Workbench.launch({ release: "oldest" });
  });

  after(() => code?.close());

  it("is the one under test", async () => {
    const minor = (version) => /\d+\.\d+/.exec(version)[0];
    assert.equal(minor(await code.probe("version")), minor(engines.vscode));
  });

  it("plays, undoes, hints, solves and saves", async () => {
    const text = example("first-steps");
    await code.openGrid("old.hitori", text);
    await code.grid.cell(1, 1).click();
    await becomes(async () => (await code.document("old.hitori")).text, /\[\d\]/);
    await code.page.keyboard.press("ControlOrMeta+z");
    await becomes(async () => (await code.grid.marks()).join(""), /^\.+$/);
    await code.grid.button("Hint").click();
    await shows(code.grid.panel, /must be shaded/);
    await clickSolution(code, puzzleOf(text).grid);
    await shows(code.grid.panel, /Solved!/);
    await code.save();
    assert.match(code.read("old.hitori"), /\[\d\]/);
  });

  it("reports a puzzle that has no solution", async () => {
    await code.openGrid("unsound.hitori", "1 1 1\n1 1 1\n1 2 3\n");
    await becomes(async () => (await code.document("unsound.hitori")).codes.join(), /no-solution/);
  });
});
