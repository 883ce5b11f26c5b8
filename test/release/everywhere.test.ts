import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { axeOnEveryTheme } from "../support/axe";
import { example } from "../support/boards";
import { becomes, shows } from "../support/eventually";
import { clickSolution, puzzleOf } from "../support/playing";
import { useWorkbench, Workbench } from "../support/workbench";

describe("everyone in VS Code", () => {
  const code = useWorkbench();

  it("axe reports nothing in any kind of theme on the grade report with a chain, nor in Edit mode", async () => {
    await code().openGrid("axe.hitori", example("expert"));
    await code().grid.menu("Grade");
    await code().frame.locator(".chart .tier-5").first().click();
    await code().grid.button("Show the steps").click();
    await axeOnEveryTheme(code());
    await code().page.keyboard.press("Escape");
    await code().page.keyboard.press("F2");
    await code().frame.locator(".card.verdict").waitFor();
    await axeOnEveryTheme(code());
  });

  it("a git diff is a text diff", async () => {
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
        cwd: code().path(""),
      });
    code().write("tracked.hitori", example("corners"));
    git("init", "-q");
    git("add", "tracked.hitori");
    git("commit", "-qm", "Add a puzzle");
    await code().probe("configure", "git.enabled", true);
    await code().openGrid("tracked.hitori", example("chains"));
    await code().page.locator('.editor-actions [aria-label^="Open Changes"]').click();
    await code().page.locator(".monaco-diff-editor .view-line").first().waitFor();
    await code().probe("configure", "git.enabled", false);
  });
});

describe("the web extension host, in Restricted Mode", () => {
  let code = null;

  before(async function () {
    this.timeout(600_000);
    const settings = {
      "extensions.webWorker": true,
      "remote.extensionKind": { "hitori.hitori": ["web"] },
      "security.workspace.trust.startupPrompt": "never",
    };
    code = await Workbench.launch({ restricted: true, settings });
  });

  after(() => code.close());

  it("plays, hints, solves and saves, with the worker in the browser", async () => {
    await code.page.locator(".statusbar").getByText("Restricted Mode").waitFor();
    await code.openGrid("web.hitori", example("chains"));
    await shows(code.grid.toolbar, /Medium|Hard|Expert/);
    await code.grid.button("Hint").click();
    await code.frame.locator(".card.hint").waitFor();
    await clickSolution(code, puzzleOf(example("chains")).grid);
    await shows(code.grid.panel, /Solved![\s\S]*1 hint/);
    await code.save();
    assert.match(code.read("web.hitori"), /\[\d+\]/);
    await code.command("Hitori: Play the Next Puzzle");
    await code.showing(/12×12/);
    await code.grid.cell(1, 1).click();
    await becomes(async () => /\[\d+\]/.test((await code.document()).text) && !(await code.document()).dirty, true);
    assert.equal(await code.probe("killWorkers"), 0, "a thread ran in the Node host");
  });
});
