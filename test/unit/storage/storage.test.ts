import assert from "node:assert/strict";
import { Random } from "../../../src/engine/random";
import { newAttempt, withEntry } from "../../../src/play/attempt";
import { libraryPuzzle } from "../../../src/play/origin";
import { EMPTY_RECORD } from "../../../src/play/record";
import { RecordStore } from "../../../src/storage/record-store";
import { SolveStore } from "../../../src/storage/solve-store";

/** A storage folder that dies after so many changes, in the middle of a write, as a killed process does. */
function memoryFiles(disk, changesLeft = Infinity) {
  const step = () => assert.ok(changesLeft-- > 0, "Killed.");
  return {
    read: async (path) => disk.get(path),
    async write(path, text) {
      if (changesLeft === 0) disk.set(path, text.slice(0, text.length / 2));
      step();
      disk.set(path, text);
    },
    async remove(path) {
      step();
      disk.delete(path);
    },
    list: async (folder) =>
      [...disk.keys()].flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : [])),
  };
}

const solveStore = (disk, changes = Infinity) => new SolveStore(memoryFiles(disk, changes), () => {}, assert.fail);
const solve = (index) => ({
  id: `${index}`,
  day: "2031-03-03",
  time: index,
  width: 9,
  height: 9,
  tier: 1,
  hints: 0,
  checks: 0,
});
const ids = async (store) => (await store.all()).map(({ id }) => Number(id));
const upTo = (length) => [...Array(length).keys()];

/** Yields a record again and again as it grows, and as its attempts are cut back, reordered and dropped. */
function* records(random) {
  let attempts = [];
  for (let step = 0; ; step++) {
    const [current, ...others] = attempts;
    const moves = upTo(random.below(80)).map((cell) => ({ cell, mark: random.below(3) }));
    if (step % 9 === 0) attempts = [newAttempt(libraryPuzzle(step), `${step}`, "2031-03-03"), ...attempts].slice(0, 2);
    else if (step % 13 === 0) attempts = [...others, current];
    else if (step % 7 === 0) attempts = [{ ...current, entries: current.entries.slice(0, -3) }, ...others];
    else attempts = [withEntry(current, { kind: "change", cause: "move", moves }), ...others];
    yield { ...EMPTY_RECORD, attempts };
  }
}

describe("the storage, killed at any moment", () => {
  it("keeps the last record that was stored, or the one that was being stored", async () => {
    for (let changes = 3; changes < 70; changes++) {
      const disk = new Map();
      const file = new RecordStore(memoryFiles(disk, changes)).open("a");
      let [last, next] = [];
      await assert.rejects(async () => {
        for (next of records(new Random("kills"))) {
          await file.write(() => ({ record: next }));
          last = next;
        }
      }, /Killed/);
      const { attempts } = await new RecordStore(memoryFiles(disk)).open("a").read();
      const lengths = (each) => each.map(({ id, entries }) => `${id} ${entries.length}`).join();
      assert.deepEqual(attempts, (lengths(attempts) === lengths(last.attempts) ? last : next).attempts);
      assert.ok(disk.size < 16, "The pages of dropped attempts are removed.");
    }
  });

  it("keeps every solve that was added, through the merging of segments", async () => {
    for (let changes = 0; changes < 100; changes++) {
      const disk = new Map();
      const store = solveStore(disk, changes);
      let added = 0;
      await assert.rejects(async () => {
        for (;;) {
          await store.add(solve(added), {});
          added++;
          await store.all();
        }
      }, /Killed/);
      assert.deepEqual(await ids(solveStore(disk)), upTo(added));
    }
  });
});

describe("the solves of two windows", () => {
  it("are all kept while both add, remove and merge at once", async () => {
    const disk = new Map();
    const windows = [solveStore(disk), solveStore(disk)];
    await Promise.all(
      windows.map(async (store, window) => {
        for (const index of upTo(60).filter((each) => each % 2 === window)) {
          await store.add(solve(index), {});
          assert.ok((await ids(store)).includes(index));
        }
      }),
    );
    await windows[0].remove("59");
    await windows[1].add(solve(59), {});
    assert.deepEqual(await ids(solveStore(disk)), upTo(59));
    assert.ok([...disk.keys()].filter((path) => path.startsWith("solves/")).length < 16);
  });
});
