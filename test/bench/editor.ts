import { colOf, rowOf } from "../../src/engine/grid";
import { libraryGrid } from "../../src/engine/library";
import { Random } from "../../src/engine/random";
import { solve } from "../../src/engine/solver/solve";
import { unmarked } from "../../src/format/exchange/format";
import { writeHitori } from "../../src/format/write";
import { made } from "../support/boards";
import { placesOf } from "../support/playing";
import { Workbench } from "../support/workbench";
import { inTurn, median, megabytes, quantile, table, within } from "./figures";

const textOf = (grid) => writeHitori(unmarked(grid));
const PAUSE_MS = 250;

/** When the webview in front first painted anything. */
export const firstPaint = (code) =>
  code.frame.locator("body").evaluate(
    () =>
      new Promise((resolve) => {
        new PerformanceObserver((paints) => {
          for (const { startTime } of paints.getEntriesByName("first-contentful-paint"))
            resolve(performance.timeOrigin + startTime);
        }).observe({ type: "paint", buffered: true });
      }),
  );

/** The grid paints nothing until it is playable, so its first paint is that moment. */
async function opening(code, name, text) {
  code.write(name, text);
  const started = await code.probe("open", code.path(name));
  await code.grid.cells.first().waitFor();
  const playable = await firstPaint(code);
  await code.reset();
  return playable - started;
}

/** From the press, by the event's own time stamp, to the end of the frame that draws it. */
async function clicks(code, { grid, solution }) {
  await code.grid.board.evaluate((board) => {
    window.delays = [];
    board.addEventListener("mousedown", ({ timeStamp }) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => window.delays.push(performance.now() - timeStamp), { priority: "user-blocking" }),
      ),
    );
  });
  const place = await placesOf(code, grid);
  // A large board scrolls, and only its first rows and columns are in view.
  const inView = [...solution.keys()].filter((cell) => Math.max(colOf(grid, cell), rowOf(grid, cell)) < 20);
  for (const cell of new Random("clicks").shuffle(inView).slice(0, 60)) {
    await code.page.mouse.click(...place(cell), { button: solution[cell] === 1 ? "left" : "right", delay: 60 });
    await code.page.waitForTimeout(PAUSE_MS);
  }
  return code.grid.board.evaluate(() => window.delays);
}

/** Types over a digit of the first row, back and forth between one solution and none, until the squiggle follows. */
async function keystrokes(code, { grid }) {
  const { page } = code;
  const [cell, wrong] = [...Array(grid.width * 9).keys()]
    .map((index) => [Math.floor(index / 9), 1 + (index % 9)])
    .find(([cell, to]) => solve({ ...grid, numbers: grid.numbers.with(cell, to) }).length === 0);
  // A number of two digits becomes 0 throughout, so that one key types it.
  const right = grid.numbers[cell] <= 9 ? grid.numbers[cell] : 0;
  const text = textOf({
    ...grid,
    numbers: grid.numbers.map((number) => (number === grid.numbers[cell] ? right : number)),
  });
  const name = `typing-${grid.width}.hitori`;
  code.write(name, text);
  await code.probe("openText", code.path(name), [...text.matchAll(/\d+/g)][cell].index + 1);
  await page.locator(".codelens-decoration", { hasText: "tier" }).waitFor();
  await page.evaluate(() => {
    const squiggled = () => Boolean(document.querySelector(".view-overlays .squiggly-error"));
    window.nextDelay = () =>
      new Promise((resolve) => {
        const before = squiggled();
        addEventListener(
          "keydown",
          ({ timeStamp }) => {
            const observer = new MutationObserver(() => {
              if (squiggled() === before) return;
              observer.disconnect();
              resolve(performance.now() - timeStamp);
            });
            observer.observe(document.querySelector(".view-overlays"), { childList: true, subtree: true });
          },
          { once: true, capture: true },
        );
      });
  });
  return inTurn(20, async (index) => {
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForTimeout(PAUSE_MS + grid.numbers.length / 5);
    await page.evaluate(() => void Object.assign(window, { delay: window.nextDelay() }));
    await page.keyboard.press(`${index % 2 === 0 ? wrong : right}`);
    return page.evaluate(() => window.delay);
  });
}

/** From the key's time stamp to the card. Each hint's move is made, so that the next is another. */
function hints(code) {
  const card = code.frame.locator(".card.hint");
  return inTurn(10, async () => {
    await code.grid.board.evaluate((board) => {
      const shown = (timeStamp, resolve) => () =>
        document.querySelector(".card.hint") && resolve(performance.now() - timeStamp);
      window.delay = new Promise((resolve) =>
        board.addEventListener(
          "keydown",
          ({ timeStamp }) =>
            new MutationObserver(shown(timeStamp, resolve)).observe(document.body, { childList: true, subtree: true }),
          { once: true },
        ),
      );
    });
    await code.page.keyboard.press("h");
    const delay = await code.grid.board.evaluate(() => window.delay);
    await code.page.keyboard.press("h");
    await code.grid.button("Next hint").waitFor();
    await code.page.keyboard.press("Escape");
    await card.waitFor({ state: "detached" });
    await code.page.waitForTimeout(PAUSE_MS);
    return delay;
  });
}

/** Times from asking the host for a hint until its sentence is drawn, which style rules do. */
async function hintInText(code) {
  const started = performance.now();
  await code.probe("run", "hitori.hint");
  await code.page.waitForFunction(() =>
    [...document.querySelectorAll('.view-line [class*="ced-"]')].some(
      (span) => getComputedStyle(span, "::after").zIndex === "2",
    ),
  );
  return performance.now() - started;
}

async function useEverything(code) {
  for (const command of ["hint", "hint", "check", "grade", "solve", "clearMarks"]) {
    await code.probe("run", `hitori.${command}`);
    await code.page.waitForTimeout(PAUSE_MS);
  }
}

export async function editor() {
  table("In a real VS Code", "Job", "Result", "Target");
  const code = await Workbench.launch();
  const activations = await inTurn(5, async () => {
    await code.reload();
    await code.page.waitForTimeout(3000);
    await code.command("Developer: Show Running Extensions");
    const row = code.page.locator(".runtime-extensions-editor .monaco-list-row", { hasText: /^\W*Hitori/ });
    const time = Number(/(\d+)ms/.exec(await row.locator(".activation-time").innerText())[1]);
    await code.reset();
    return time;
  });
  within("Activation, with loading the code, as VS Code reports it, median", median(activations), 30);

  const openings = await inTurn(11, async (index) => [
    await opening(code, `open-${index}.hitori`, textOf(libraryGrid(index))),
    await opening(code, `open-${index}.empty`, ""),
  ]);
  within(
    "Opening a 9×9 to a playable grid, beyond an empty webview, median",
    median(openings.map(([ours, empty]) => ours - empty)),
    100,
  );

  const puzzles = [9, 25, 50, 100].map((side) => made(side, 4, `${Date.now()}`));
  const blocks = [];
  await code.openGrid("floor.empty", "");
  const floor = quantile(await clicks(code, puzzles[0]), 0.95);
  within("Click to the next frame of an empty webview, 95th percentile", floor);
  await code.reset();
  for (const puzzle of puzzles) {
    const { width } = puzzle.grid;
    await code.probe("longestBlock");
    await code.openGrid(`click-${width}.hitori`, textOf(puzzle.grid));
    await code.grid.toolbar.getByText("Hard").waitFor();
    within(
      `Click to painted cell, ${width}×${width}, 95th percentile, beyond that`,
      Math.max(0, quantile(await clicks(code, puzzle), 0.95) - floor),
      width > 50 ? 34 : 2,
    );
    await code.probe("run", "hitori.clearMarks");
    within(`Key to the hint's card in the grid, ${width}×${width}, worst of 10`, Math.max(...(await hints(code))), 200);
    await useEverything(code);
    blocks.push(await code.probe("longestBlock"));
    await code.reset();
  }
  for (const puzzle of puzzles) {
    const { width } = puzzle.grid;
    within(
      `Keystroke to the no-solution squiggle, ${width}×${width}, median`,
      median(await keystrokes(code, puzzle)),
      width > 25 ? 300 : 50,
    );
    within(`Hint to its sentence in the text, ${width}×${width}`, await hintInText(code), 200);
    await code.reset();
  }
  puzzles.forEach(({ grid: { width } }, index) => {
    within(
      `Longest block of the extension host: open, click, hint, grade, solve, ${width}×${width}`,
      blocks[index],
      20,
    );
  });

  const heaps = await inTurn(5, async (round) => {
    await inTurn(50, (index) =>
      opening(code, `many-${round}-${index}.hitori`, textOf(libraryGrid(round * 50 + index))),
    );
    return code.probe("heap");
  });
  within("Growth of the host's heap over opening and closing 200 puzzles", heaps[4] - heaps[0], undefined, megabytes);
  await code.close();
}
