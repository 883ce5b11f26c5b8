import assert from "node:assert/strict";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { ROOT } from "../../../scripts/vscode/profile";
import { WorkerQueue } from "../../../src/worker/worker-queue";
import { made } from "../../support/boards";

describe("a queue", () => {
  const { grid, solution } = made(9, 3);
  const LONG = { size: { width: 100, height: 100 }, tier: 5, seed: "long" };
  let threads = [];
  const queue = new WorkerQueue(async (onReply, onDeath) => {
    const worker = new Worker(join(ROOT, "dist", "worker.js"));
    threads.push(worker.on("message", onReply).on("exit", () => onDeath(new Error("ended"))));
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  });

  afterEach(() => {
    queue.stop();
    threads = [];
  });

  it("runs jobs in turn on one thread, and outlives one that fails", async () => {
    const results = await Promise.allSettled([grid, null, grid].map((input) => queue.run("solve", input)));
    assert.deepEqual(
      results.map(({ value }) => value),
      [[solution], undefined, [solution]],
    );
    assert.equal(threads.length, 1);
  });

  it("ends the thread of a long job that is cancelled, and goes on", async () => {
    const cancel = new AbortController();
    const long = queue.run("generate", LONG, { signal: cancel.signal });
    const next = queue.run("solve", grid);
    cancel.abort();
    await assert.rejects(long, { name: "AbortError" });
    assert.deepEqual([await next, threads.length], [[solution], 2]);
  });

  it("runs a job again when its thread is killed", async () => {
    const result = queue.run("solve", grid);
    threads[0].removeAllListeners("message").terminate();
    assert.deepEqual([await result, threads.length], [[solution], 2]);
  });
});
