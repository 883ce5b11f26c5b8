import { withMoves } from "../../src/engine/grid";
import { Random } from "../../src/engine/random";
import { unmarked } from "../../src/format/exchange/format";
import { writeHitori } from "../../src/format/write";
import { newAttempt } from "../../src/play/attempt";
import { TICK_MS } from "../../src/play/clock";
import { EMPTY_RECORD } from "../../src/play/record";
import { made } from "../support/boards";
import { Computer, STORAGE } from "../support/fake-computer";
import { FakeWindow } from "../support/fake-window";
import { Workbench } from "../support/workbench";
import { inTurn, median, sum, table, times, within } from "./figures";

const bytes = (value) => `${Math.round(value).toLocaleString("en")} bytes`;

/** Opens a file whose log already has this many moves. */
async function longGame(grid, length, random) {
  const move = () => ({ cell: random.below(grid.numbers.length), mark: random.below(3) });
  const entries = times(length, (index) => ({ kind: "change", cause: "move", moves: [move()], at: index * 900 }));
  const puzzle = unmarked(grid);
  const attempt = { ...newAttempt(puzzle, "long", "2031-03-03"), entries, elapsedMs: length * 900 };
  const marks = withMoves(
    puzzle.marks,
    entries.flatMap(({ moves }) => moves),
  );
  const game = await new FakeWindow(new Computer()).open("/long.hitori", { ...puzzle, marks });
  await game.send({ type: "takeOver", record: { ...EMPTY_RECORD, attempts: [attempt] } });
  return game;
}

/** Returns what the work wrote into the storage, and the processor time that it took. */
async function costOf(computer, work) {
  computer.operations.length = 0;
  const started = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(started);
  const written = computer.operations.filter(({ path }) => path.startsWith(STORAGE));
  return { bytes: sum(written.map((operation) => operation.bytes)), ms: (user + system) / 1000 };
}

async function recordCosts(side, length) {
  const random = new Random("storage");
  const game = await longGame(made(side, 1).grid, length, random);
  const { computer } = game.window;
  const moves = await inTurn(100, () => {
    const cell = random.below(side * side);
    return costOf(computer, () => game.mark(cell, (game.marks[cell] + 1) % 3));
  });
  const name = `${side}×${side} after ${length.toLocaleString("en")} moves`;
  within(`Stored for a move, worst of 100, ${name}`, Math.max(...moves.map((move) => move.bytes)), 4000, bytes);
  within(`Stored for a tick, ${name}`, (await costOf(computer, () => computer.wait(TICK_MS))).bytes, 100, bytes);
  within(`Processor time for a move, median, ${name}`, median(moves.map(({ ms }) => ms)));
  const window = new FakeWindow(computer);
  within(`Processor time to open it, ${name}`, (await costOf(computer, () => window.open("/long.hitori"))).ms);
}

async function hintsWhileGenerating() {
  const code = await Workbench.launch();
  await code.openGrid("hinted.hitori", writeHitori(unmarked(made(10, 3).grid)));
  const run = (command) => code.probe("runOn", `hitori.${command}`, code.path("hinted.hitori"));
  const hints = () =>
    inTurn(10, async () => {
      // A move takes the last hint away, so that the next one has to be worked out.
      await run("applyHint");
      const started = performance.now();
      await run("nudge");
      return performance.now() - started;
    });
  const idle = await hints();
  await run("clearMarks");
  // Each order waits for the one before it, so the generator is busy throughout.
  await inTurn(10, () => code.probe("runAt", "hitori.newPuzzle", { size: { width: 100, height: 100 }, tier: 5 }));
  const busy = await hints();
  await code.notification("Making a puzzle").waitFor();
  within("Hint on a 10×10 with nothing else to do, worst of 10", Math.max(...idle), 200);
  within("Hint on a 10×10 while a 100×100 Expert is being made, worst of 10", Math.max(...busy), 200);
  await code.close();
}

export async function storage() {
  table("Storage and threads", "Job", "Result", "Target");
  await recordCosts(9, 1000);
  await recordCosts(100, 10);
  await recordCosts(100, 20_000);
  await hintsWhileGenerating();
}
