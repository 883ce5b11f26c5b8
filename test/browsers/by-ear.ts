import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser } from "../../scripts/vscode/browser";
import { LaunchError } from "../../scripts/vscode/find";
import { parseDiagram } from "../../src/engine/diagram";
import { colOf, rowOf, SHADED } from "../../src/engine/grid";
import { solve } from "../../src/engine/solver/solve";
import { eventually } from "../support/eventually";
import { type Desktop, START_MS } from "./desktop";
import type { Session } from "./session";

/** Orca counts as having finished when it has said nothing more for this long. */
const QUIET_MS = 500;

const ORCA_SETTINGS = `import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
`;

/** Starts Orca without a voice, and gives what a blind player does. All that Orca says is printed. */
function startOrca(desktop: Desktop) {
  const isRunning = spawnSync("pgrep", ["-x", "-u", `${process.getuid()}`, "orca"]).status === 0;
  if (isRunning) throw new LaunchError("Orca runs only once for each user, and yours is running. Use another account.");
  const log = desktop.write("orca.log", "");
  desktop.write(".local/share/orca/orca-customizations.py", ORCA_SETTINGS);
  desktop.start("/usr/libexec/at-spi-bus-launcher", ["--launch-immediately", "--a11y=1", "--screen-reader=1"]);
  desktop.start("orca", ["--debug-file", log, "--disable", "braille"], { SPEECHD_CMD: "/bin/false" });
  let known = 0;
  const utterances = () => [...readFileSync(log, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{/g)];
  const news = () =>
    utterances()
      .slice(known)
      .map(([, text]) => text.trim())
      .join(" ");

  /** Waits for the speech since the last call to match a pattern, or to be exactly a text. */
  async function hear(cause: string, expected: string | RegExp, timeout?: number): Promise<string> {
    const check = (speech: string) =>
      typeof expected === "string" ? assert.equal(speech, expected) : assert.match(speech, expected);
    await eventually(() => sleep(100).then(() => check(news())), timeout);
    let speech = "";
    while (speech !== news()) {
      speech = news();
      await sleep(QUIET_MS);
    }
    known = utterances().length;
    console.log(`  ${cause.padEnd(12)} ${speech}`);
    check(speech);
    return speech;
  }

  async function press(keys: string, expected: string | RegExp): Promise<string> {
    await desktop.press(keys);
    return hear(keys, expected);
  }

  /** Rows and columns count from 1. Orca says only the coordinates that change, so the A key confirms the place. */
  function goTo(row: number, col: number): Promise<string> {
    const keys = ["ctrl+Home", ...Array(row - 1).fill("Down"), ...Array(col - 1).fill("Right"), "a"];
    return press(keys.join(" "), new RegExp(`r${row}c${col}: `));
  }
  return { hear, press, goTo };
}
type Player = ReturnType<typeof startOrca>;

async function tryMarksAndTrials({ press }: Player): Promise<void> {
  await press("r", "Row 1: 1, 5, 2, 4, 4, 6.");
  await press("r", "Row 1: 1, 5, 2, 4, 4, 6.");
  await press("End", "6. column 6.");
  await press("Left", "4. column 5.");
  await press("c", "r1c5 circled.");
  await press("Left", "4. column 4.");
  await press("s", "r1c4 shaded.");
  await press("Right", "4, circled. column 5.");
  await press("Left", "4, shaded. column 4.");
  await press("v", "Column 4: 4 shaded, 2, 1, 4, 5, 2.");
  await press("a", "r1c4: 4 shaded. 2 twins: r1c5 circled, r4c4 undecided. Left: 2. Right: 4 circled. Below: 2.");
  await press("Down", "2. row 2.");
  await press("s", /^r2c4 shaded\. [^.]*r1c4[^.]*r2c4[^.]*share an edge\.$/);
  await press("ctrl+z", "r2c4 cleared. No rule is broken now.");
  await press("ctrl+y", /^r2c4 shaded\. [^.]*share an edge\.$/);
  await press("Delete", "r2c4 cleared. No rule is broken now.");
  await press("t", "In a trial.");
  await press("c", "r2c4 circled.");
  await press("d", "Trial ended. r2c4 cleared.");
}

async function readTheDialog({ press }: Player): Promise<void> {
  await press("question", /^Rules and shortcuts dialog Shade cells so that no number repeats/);
  await press("Tab", "Close push button.");
  await press("Tab", /Click: Shade, and again to clear\. Right click: Circle/);
  await press("Tab", /S or Enter: Shade\. C or Space: Circle\./);
  await press("Tab", /R: Read out the row\./);
  await press("Tab", /Type a number/);
  await press("Tab", /Contents/);
  // The end of the pattern shows that no old message is said again.
  await press("Escape", /^(main content )?Hitori, 6×6\. .* 6 columns 2\. row 2 column 4\.$/);
  await press("Up", "4, shaded. row 1.");
  await press("Right", "4, circled. column 5.");
}

/** Learns the board from the R key alone, and shades what its solution still lacks. */
async function finishPuzzle({ press, goTo }: Player, height: number): Promise<void> {
  const rows = [];
  for (let row = 1; row <= height; row++) {
    const speech = await press(`${row === 1 ? "ctrl+Home" : "Down"} r`, new RegExp(`Row ${row}: `));
    const cells = /Row \d+: ([^.]*)/.exec(speech)[1].split(", ");
    rows.push(cells.map((cell) => cell.replace(/(\d+) shaded/, "[$1]").replace(" circled", "")).join(" "));
  }
  const { grid, marks } = parseDiagram(rows.join("/"));
  const [solution] = solve(grid);
  const lacking = [...solution.keys()].filter((cell) => solution[cell] === SHADED && marks[cell] !== SHADED);
  for (const cell of lacking) {
    const [row, col] = [rowOf(grid, cell) + 1, colOf(grid, cell) + 1];
    await goTo(row, col);
    const speech = await press("s", new RegExp(`^r${row}c${col} shaded\\.${cell === lacking.at(-1) ? " Solved" : ""}`));
    assert.equal(speech.split("Solved").length - 1, cell === lacking.at(-1) ? 1 : 0);
  }
}

/** Each of the first three parts names two twins, of which the second can be shaded. */
async function takeFirstLesson(player: Player): Promise<void> {
  const { hear, press, goTo } = player;
  let prompt = await hear("(lesson 1)", /No repeats/, START_MS);
  for (const next of [/never touch/, /one piece/, /Your first puzzle/]) {
    const twins = [...prompt.matchAll(/\(r\dc\d and r(\d)c(\d)\)/g)];
    assert.equal(twins.length, 1, "The prompt is said once.");
    await goTo(Number(twins[0][1]), Number(twins[0][2]));
    await press("s", /^r\dc\d shaded\. Solved\. ((?!Solved).)* Press Enter to go on\.$/);
    prompt = await press("Return", next);
  }
  await press("s", /cannot be shaded/);
  await press("n", /Look at .*r\dc\d/);
  await finishPuzzle(player, 4);
  await press("Return", /: done/);
}

/** Plays in Chromium, which desktop VS Code is built on. Only Orca's speech tells the player what is on the page. */
export async function playByEar(desktop: Desktop, session: Session): Promise<void> {
  const player = startOrca(desktop);
  await player.hear("(start)", /Screen reader on/, START_MS);
  const chromium = [
    `--app=${session.address}`,
    "--force-renderer-accessibility",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--proxy-server=127.0.0.1:${desktop.proxyPort}`,
    // Chromium has no sandbox for root, and starts only when told so.
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
  ];
  desktop.start(findBrowser(), chromium, { ACCESSIBILITY_ENABLED: "1" });
  await session.openExample("first-steps");
  await player.hear("(puzzle)", /Hitori, 6×6.*Focus mode/, START_MS);

  await tryMarksAndTrials(player);
  await readTheDialog(player);
  await player.press("h", /\(r\dc\d\).* must be shaded\./);
  await player.press("h", /^r\dc\d[^.]* shaded\.( [^.]* circled\.)?$/);
  await finishPuzzle(player, 6);
  await session.run("hitori.learn", "rules");
  await takeFirstLesson(player);
}
