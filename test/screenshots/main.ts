// This retakes the docs' screenshots in a real VS Code. Given a folder, it puts every scene there instead:
// in all four kinds of theme, and in a narrow pane.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { saveScreenshot } from "../../scripts/save-screenshot";
import { ROOT } from "../../scripts/vscode/profile";
import { CIRCLED, SHADED, UNDECIDED, withMoves } from "../../src/engine/grid";
import { explanation } from "../../src/engine/reasoning/explanation";
import { solve } from "../../src/engine/solver/solve";
import type { Step } from "../../src/engine/techniques/technique";
import { unmarked } from "../../src/format/exchange/format";
import { writeHitori } from "../../src/format/write";
import { example, made } from "../support/boards";
import { storeSolves } from "../support/coach";
import { draftCountdown } from "../support/countdown";
import { clickSolution, puzzleOf } from "../support/playing";
import { ScriptedSolve } from "../support/scripted-solve";
import { THEMES, Workbench } from "../support/workbench";

type Theme = keyof typeof THEMES;

/** The puzzle, played up to the first step that fits. */
function playedTo(text: string, fits: (step: Step, index: number) => boolean): string {
  const puzzle = puzzleOf(text);
  const steps = [...explanation(puzzle.grid, solve(puzzle.grid)[0])];
  const moves = steps.slice(0, steps.findIndex(fits)).flatMap((step) => step.moves);
  return writeHitori({ ...puzzle, marks: withMoves(puzzle.marks, moves) });
}

async function explain(code: Workbench, name: string, text: string, frame = 0): Promise<void> {
  await code.openGrid(name, text);
  await code.grid.button("Hint").click();
  await code.frame
    .locator(".frame")
    .nth(frame < 0 ? (await code.frame.locator(".frame").count()) + frame : frame)
    .click();
}

/** Each scene has the theme in which the docs show it, if they do. */
const SCENES: Readonly<Record<string, readonly [Theme | undefined, (code: Workbench) => Promise<void>]>> = {
  hint: [
    "light",
    (code) =>
      explain(
        code,
        "hard.hitori",
        playedTo(
          writeHitori(unmarked(made(9, 4, "docs", 9, "wall-crossfire").grid)),
          ({ technique }) => technique === "wall-crossfire",
        ),
        2,
      ),
  ],
  bridges: [
    "dark",
    (code) =>
      explain(
        code,
        "expert.hitori",
        playedTo(
          writeHitori(unmarked(made(10, 5, "docs", 10, "bridge-gap").grid)),
          ({ technique }) => technique === "bridge-gap",
        ),
        -2,
      ),
  ],
  grade: [
    undefined,
    async (code) => {
      await code.openGrid("graded.hitori", example("chains"));
      await code.grid.menu("Grade");
      await code.frame.locator(".chart .tier-3").first().click();
      await code.grid.button("Show the steps").click();
    },
  ],
  lesson: [
    "light",
    async (code) => {
      await code.probe("runAt", "hitori.learn", "walls");
      await code.grid.cell(1, 1).waitFor();
      for (const label of ["Nudge", "Show the move"]) await code.grid.button(label).click();
    },
  ],
  review: [
    "dark",
    async (code) => {
      const script = new ScriptedSolve(made(9, 3, "review", 9, "wall-sandwich"), { pace: 4000 }).steps(5);
      const wrong = script.solution.lastIndexOf(CIRCLED);
      script.mark(wrong, SHADED).steps(2).mark(wrong, UNDECIDED, 6000);
      script
        .until(({ technique }) => technique === "wall-sandwich")
        .wait(48_000)
        .steps(3);
      const { solve, attempt } = (script.easiest ? script.hint() : script).finish(3);
      storeSolves(code, [solve], [attempt]);
      await code.probe("runAt", "hitori.showProgress");
      await code.frame
        .getByRole("button", { name: /^Review/ })
        .last()
        .click();
      await code.frame.getByRole("button", { name: /Stalled/ }).click();
    },
  ],
  edit: ["dark", draftCountdown],
  text: [
    "light",
    async (code) => {
      const text = writeHitori({ ...unmarked(made(9, 4, "docs", 9, "wall-crossfire").grid), title: "A hard one" });
      await code.openGrid(
        "text.hitori",
        playedTo(text, ({ technique }) => technique === "wall-crossfire"),
      );
      await code.command("Hitori: Open as Text");
      await code.page.locator(".codelens-decoration").waitFor();
      await code.page.keyboard.press("ControlOrMeta+Shift+Space");
      await code.page.getByRole("button", { name: "Make the move" }).waitFor();
      await code.page.keyboard.press("Tab");
    },
  ],
  solved: [
    undefined,
    async (code) => {
      await code.openGrid("solved.hitori", example("corners"));
      await clickSolution(code, puzzleOf(example("corners")).grid);
      await code.grid.button("Next puzzle").waitFor();
    },
  ],
  large: [
    undefined,
    (code) => {
      const { grid } = made(50, 4);
      return explain(
        code,
        "large.hitori",
        playedTo(writeHitori(unmarked(grid)), (_, index) => index === 700),
      );
    },
  ],
};

async function main(review: string | undefined): Promise<void> {
  const folder = review ?? join(ROOT, "docs", "screenshots");
  mkdirSync(folder, { recursive: true });
  const code = await Workbench.launch({
    settings: { "breadcrumbs.enabled": false, "workbench.statusBar.visible": false },
  });
  await code.command("View: Toggle Primary Side Bar Visibility");
  const shoot = async (name: string, theme: Theme, width = 1100): Promise<void> => {
    await code.page.setViewportSize({ width, height: name.startsWith("text") ? 380 : 720 });
    if (name.startsWith("text")) await code.probe("configure", "workbench.colorTheme", THEMES[theme]);
    else await code.setTheme(theme);
    await code.page.mouse.move(0, 0);
    await code.page.waitForTimeout(1000);
    const png = await code.page.locator(".part.editor").screenshot({ path: review && join(folder, `${name}.png`) });
    if (!review) await saveScreenshot(code.page, name, png);
  };
  for (const [name, [theme, arrange]] of Object.entries(SCENES)) {
    if (!theme && !review) continue;
    await code.page.setViewportSize({ width: 1100, height: 720 });
    await arrange(code);
    if (review) {
      for (const kind of Object.keys(THEMES) as Theme[]) await shoot(`${name}-${kind}`, kind);
      await shoot(`${name}-narrow`, "light", 440);
    } else if (theme) await shoot(name, theme);
    await code.reset();
  }
  await code.close();
}

main(process.argv[2]);
