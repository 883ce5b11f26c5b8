import { applyAction, newExercise } from "../../src/coach/exercise";
import { drillPosition } from "../../src/coach/positions";
import { familyCounts, review } from "../../src/coach/review";
import { RUN_LENGTH } from "../../src/coach/training";
import { CIRCLED, opposite, SHADED, UNDECIDED } from "../../src/engine/grid";
import { easiestShading } from "../../src/engine/reasoning/shading-steps";
import { solve } from "../../src/engine/solver/solve";
import { FAMILIES } from "../../src/engine/techniques/ladder";
import { TIERS } from "../../src/engine/tiers";
import { made } from "../support/boards";
import { clickMove, shownPuzzle, storeSolves } from "../support/coach";
import { ScriptedSolve } from "../support/scripted-solve";
import { Workbench } from "../support/workbench";
import { firstPaint } from "./editor";
import { inTurn, median, table, timed, times, within } from "./figures";

const SOLVES = 5000;
const SETTLING_MS = 500;

function drills() {
  const [making, judging] = [[], []];
  for (const { id } of FAMILIES) {
    for (let index = 0; index < RUN_LENGTH; index++) {
      let position = null;
      making.push(timed(() => (position = drillPosition({ family: id, index, seed: "bench" }))));
      const exercise = newExercise(position, { kind: "family", step: position.answer });
      const [solution] = solve(position.grid);
      const cell = position.marks.lastIndexOf(UNDECIDED);
      for (const mark of [solution[cell], opposite(solution[cell])])
        judging.push(timed(() => applyAction(exercise, { cell, mark })));
    }
  }
  within("Making a drill's position, median", median(making));
  within("The same, worst. It is made while the one before is shown", Math.max(...making));
  within("Judging an answer, worst", Math.max(...judging), 100);
}

/** With a stall and a mistake every 25 steps. */
function troubledSolve(side, tier) {
  const script = new ScriptedSolve(made(side, tier, "review"), { circles: true, id: `solve-${side}-${tier}` });
  while (script.steps(25).easiest) {
    const cell = script.marks.findIndex((mark, at) => mark === UNDECIDED && script.solution[at] === CIRCLED);
    if (cell >= 0) script.mark(cell, SHADED).mark(cell, UNDECIDED);
    script.wait(30_000);
  }
  return script.finish(tier);
}

function reviews() {
  for (const [side, limit] of [
    [9, 100],
    [17, 200],
    [30, 1000],
  ]) {
    const solves = [3, 5].map((tier) => troubledSolve(side, tier));
    within(
      `A review at ${side}×${side}, worst of Medium and Expert`,
      Math.max(...solves.map((solved) => timed(() => review(solved)))),
      limit,
    );
  }
}

/** From running a command until an element is in the document, by the clock that the extension host reads too. */
async function appearance(code, command, root, selector) {
  const body = root.locator("body");
  await body.evaluate((body, selector) => {
    window.appeared = new Promise((resolve) => {
      const look = () => body.querySelector(selector) && resolve(Date.now());
      new MutationObserver(look).observe(body, { childList: true, subtree: true });
    });
  }, selector);
  await code.page.waitForTimeout(SETTLING_MS);
  const asked = await code.probe("runAt", command);
  return (await body.evaluate(() => window.appeared)) - asked;
}

/** From Enter, by the event's own time stamp, to the frame after the one that draws the next position. */
async function nextPositions(code) {
  await code.probe("runAt", "hitori.practise", "far-walls");
  await code.grid.board.evaluate(() => {
    window.delays = [];
    addEventListener("keydown", ({ timeStamp }) => {
      const look = () =>
        document.querySelector(".board")
          ? window.delays.push(performance.now() - timeStamp)
          : requestAnimationFrame(look);
      requestAnimationFrame(() => setTimeout(look));
    });
  });
  for (let index = 1; index < RUN_LENGTH; index++) {
    await clickMove(code.grid, easiestShading(await shownPuzzle(code.grid)).moves[0]);
    await code.page.waitForTimeout(300);
    await code.page.keyboard.press("Enter");
    await code.frame.getByRole("heading", { name: `${index + 1} of` }).waitFor();
    await code.page.waitForTimeout(100);
  }
  return code.grid.board.evaluate(() => window.delays);
}

async function inEditor() {
  const code = await Workbench.launch();
  const kinds = TIERS.map((tier) => troubledSolve(9, tier)).map((solved) => ({
    ...solved.solve,
    families: familyCounts(solved),
  }));
  storeSolves(
    code,
    times(SOLVES, (time) => ({ ...kinds[time % kinds.length], id: `solve-${time}`, time, width: 5 + (time % 13) })),
    [],
  );
  await code.probe("activate");

  await code.page.waitForTimeout(6 * SETTLING_MS);
  const view = await appearance(code, "hitori.home.focus", code.page, '[role=treeitem][aria-label^="Progress"]');
  within(`The Hitori view with ${SOLVES} solves, the first time`, view, 200);

  const opening = async (asking, selector) => {
    const asked = await asking;
    await code.frame.locator(selector).waitFor();
    const painted = await firstPaint(code);
    await code.reset();
    return painted - asked;
  };
  code.write("floor.empty", "");
  const openings = await inTurn(5, async () => [
    await opening(code.probe("runAt", "hitori.showProgress"), ".banner"),
    await opening(code.probe("open", code.path("floor.empty")), "[role=grid]"),
  ]);
  within("The progress page in a new tab, median", median(openings.map(([ours]) => ours)));
  within("The same, beyond an empty webview", median(openings.map(([ours, empty]) => ours - empty)), 200);
  const switching = async () => {
    await code.probe("runAt", "hitori.practise");
    await code.frame.locator(".cards").first().waitFor();
    return appearance(code, "hitori.showProgress", code.frame, ".solves li");
  };
  within("The progress page in the open tab", median(await inTurn(5, switching)), 200);
  within("The next position of a Far Twins drill, worst", Math.max(...(await nextPositions(code))), 100);
  await code.close();
}

export async function coaching() {
  table("The coach", "Job", "Time", "Target");
  drills();
  reviews();
  await inEditor();
}
