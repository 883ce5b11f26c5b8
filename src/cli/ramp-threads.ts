import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { generateRamp, generateShare, type Ramp, type Share, type SharePuzzles, sharesOf } from "../book/ramp";
import type { Progress } from "../engine/reasoning/grade";

/** Left alone, V8 lets a busy thread's garbage grow to many times what the generator needs. */
const YOUNG_GENERATION_MB = 8;

/** Makes a ramp's puzzles on several cores. This thread makes the first share, and its progress stands for all. */
export async function generateRampInThreads(ramp: Ramp, progress: Progress): Promise<ReturnType<typeof generateRamp>> {
  const [own, ...others] = sharesOf(ramp, availableParallelism());
  const pending = others.map(generateInThread);
  const made = generateShare(own, progress);
  return generateRamp({ ...ramp, made: [made, ...(await Promise.all(pending))] });
}

/** The command line is one file, so a thread runs that file's `book` command, which calls `serveShare` first. */
async function generateInThread(share: Share): Promise<SharePuzzles> {
  const worker = new Worker(__filename, {
    argv: ["book"],
    workerData: share,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  const [made] = await once(worker, "message");
  return made;
}

/** In a thread that `generateInThread` started, makes its share and returns true. */
export function serveShare(): boolean {
  parentPort?.postMessage(generateShare(workerData));
  return parentPort !== null;
}
