import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/vscode/profile";
import { SHADED } from "../../src/engine/grid";
import { solve } from "../../src/engine/solver/solve";
import { example } from "../support/boards";
import { hitori } from "../support/command-line";
import { becomes, eventually } from "../support/eventually";
import { puzzleOf } from "../support/playing";
import type { Desktop } from "./desktop";
import type { Driver } from "./drivers";
import type { Session } from "./session";

const PICTURES = join(ROOT, "dist", "browsers");
/** The screen lags behind the page, and gives no sign when it has caught up. No check depends on this wait. */
const PAINT_MS = 1000;

/** code-server serves a webview from the workbench's own origin, so a script can reach into its two frames. */
const FIND_PAGE = `
  const outer = [...document.querySelectorAll("iframe.webview.ready")].find((frame) => getComputedStyle(frame).visibility === "visible");
  const page = outer.contentDocument.querySelector("#active-frame").contentDocument;`;

/** Gives what a sighted player does with the page in the active tab. */
function playerOf(desktop: Desktop, driver: Driver) {
  const read = (expression: string) => driver.evaluate(`${FIND_PAGE} return ${expression};`);
  const centreOf = (selector: string) =>
    eventually(() =>
      read(`((frame, box) => [frame.x + box.x + box.width / 2, screen.height - innerHeight + frame.y + box.y + box.height / 2])
        (outer.getBoundingClientRect(), page.querySelector("${selector}").getBoundingClientRect()).map(Math.round)`),
    ) as Promise<number[]>;
  const moveTo = async (selector: string) => desktop.xdotool("mousemove", ...(await centreOf(selector)));
  return {
    read,
    sees: (pattern: RegExp) => becomes(() => read("page.body.innerText"), pattern),
    marked: (mark: string, cells: number[]) =>
      becomes(
        () => read(`[...page.querySelectorAll("[role=gridcell].${mark}")].map(({ id }) => id)`),
        cells.map((cell) => `cell-${cell}`),
      ),
    async click(selector: string, button = 1) {
      await moveTo(selector);
      await desktop.xdotool("click", button);
    },
    async drag(...selectors: string[]) {
      for (const [index, selector] of selectors.entries()) {
        await moveTo(selector);
        if (index === 0) await desktop.xdotool("mousedown", 1);
      }
      await desktop.xdotool("mouseup", 1);
    },
  };
}

async function printBook(desktop: Desktop, driver: Driver, name: string): Promise<void> {
  const { status, stderr } = hitori(
    "book --count 8 --size 6-12 --tier 1-2 --seed print --paper a4 --out book.html",
    "",
    desktop.home,
  );
  assert.equal(status, 0, stderr);
  const book = readFileSync(join(desktop.home, "book.html"), "utf8");
  const imposed = book.replace("</style>", "@page { margin: 0.5in }</style>");
  for (const [kind, html] of Object.entries({
    book,
    ...(!driver.imposesMargins && { "book-with-margins": imposed }),
  })) {
    await driver.open(pathToFileURL(desktop.write(`${kind}.html`, html)).href);
    const pages = await driver.evaluate(`return document.querySelectorAll(".page").length`);
    const path = join(PICTURES, `${name}-${kind}.pdf`);
    await driver.print(path);
    assert.match(execFileSync("pdfinfo", [path], { encoding: "utf8" }), new RegExp(`^Pages: +${pages}$`, "m"));
    console.log(`  ${kind}: ${pages} pages`);
  }
}

/** Plays with the mouse and the keyboard, prints a book, and leaves pictures for a person to look at. */
export const playByEye =
  (name: string, start: (desktop: Desktop) => Promise<Driver>) =>
  async (desktop: Desktop, session: Session): Promise<void> => {
    const driver = await start(desktop);
    console.log(`${name} ${driver.version}. Its pictures go to ${PICTURES}.`);
    mkdirSync(PICTURES, { recursive: true });
    const { read, sees, marked, click, drag } = playerOf(desktop, driver);
    const savePicture = async (subject: string) => {
      console.log(`  ${subject}`);
      await sleep(PAINT_MS);
      await desktop.saveScreenshot(join(PICTURES, `${name}-${subject}.png`));
    };
    const selectsNothing = async () => assert.equal(await read("String(page.getSelection())"), "");
    await driver.open(session.address);
    try {
      await session.openExample("first-steps");
      await sees(/First steps/);
      await drag("#cell-0", "#cell-1", ".panel");
      await sees(/share an edge/);
      await selectsNothing();
      await savePicture("broken-rule");
      await desktop.press("ctrl+z");
      await marked("shaded", []);
      await click("#cell-0", 3);
      await marked("circled", [0]);
      await desktop.press("h");
      await sees(/Make the move/);
      await savePicture("hint");
      await desktop.press("h");
      await marked("shaded", [19, 21]);
      const [solution] = solve(puzzleOf(example("first-steps")).grid);
      for (const [cell, mark] of solution.entries())
        if (mark === SHADED && cell !== 19 && cell !== 21) await click(`#cell-${cell}`);
      await sees(/Solved!/);
      await savePicture("solved");
      await desktop.press("question");
      await sees(/Rules and shortcuts/);
      await savePicture("keys");

      await session.run("hitori.learn", "corners");
      await sees(/A corner has only two neighbours/);
      await drag(".ruler.columns span", "#cell-12", ".words h2");
      await selectsNothing();
      await desktop.press("bracketright");
      await savePicture("coach");

      await session.run("hitori.enterPuzzle");
      await sees(/Enter a puzzle/i);
      await savePicture("entry");
    } catch (error) {
      await savePicture("failure");
      throw error;
    }
    await printBook(desktop, driver, name);
  };
