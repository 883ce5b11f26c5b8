import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/vscode/profile";
import { digest } from "../../../src/play/attempt";
import { EMPTY_RECORD } from "../../../src/play/record";
import { summarise } from "../../../src/play/statistics";
import { RecordStore } from "../../../src/storage/record-store";
import { SolveStore } from "../../../src/storage/solve-store";
import { Computer } from "../../support/fake-window";
import { MemoryFiles } from "../../support/memory-files";
import { puzzleOf } from "../../support/playing";

const solveStore = (disk, writes = Infinity) => new SolveStore(new MemoryFiles(disk).killAfter(writes), () => {});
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

describe("the storage, killed at any moment", () => {
  it("keeps the last record that was stored", async () => {
    for (let writes = 0; writes < 5; writes++) {
      const files = new MemoryFiles().killAfter(writes);
      const store = new RecordStore(files);
      await assert.rejects(async () => {
        for (let text = 1; ; text++) await store.update("a", undefined, () => ({ ...EMPTY_RECORD, text: `${text}` }));
      });
      const record = await new RecordStore(new MemoryFiles(files.disk)).read("a");
      assert.equal(record?.text, writes === 0 ? undefined : `${writes}`);
    }
  });

  it("keeps every solve that was added, through the merging of segments", async () => {
    for (let writes = 0; writes < 150; writes++) {
      const disk = new Map();
      const store = solveStore(disk, writes);
      let added = 0;
      await assert.rejects(async () => {
        for (;;) {
          await store.add(solve(added), {});
          added++;
          await store.all();
        }
      });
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

// Release 1.0.0 wrote these files in a real VS Code. Only the records are renamed, after their games.
describe("stored data of version 1", () => {
  const read = (...path) => readFileSync(join(ROOT, "test", "cases", "version-1", ...path), "utf8");
  const [LOG] = readdirSync(join(ROOT, "test", "cases", "version-1", "statistics"));

  async function open(name) {
    const computer = new Computer(puzzleOf(read("games", `${name}.hitori`)), true);
    computer.files.disk.set(`records/${digest("file")}.json`, read("records", `${name}.json`));
    return computer.open();
  }

  it("a game keeps its clock, its hint and its nested trials, also once it is stored anew", async () => {
    const first = await open("Library 30");
    await first.wait(1000);
    const game = await first.computer.open();
    assert.deepEqual([game.play.elapsedMs, game.help.hints], [7411, 1]);
    assert.deepEqual(game.play.trials, JSON.parse(read("records", "Library 30.json")).trials);
    await game.drop();
    await game.drop();
    assert.equal(game.marks.join(""), "2".padEnd(81, "0"));
  });

  it("a solved game keeps its result and is not counted again, and one that was shown has none", async () => {
    const game = await open("Library 7");
    assert.deepEqual(
      [game.play.result, await game.computer.solves.all()],
      [{ ms: 4892, hints: 1, checks: 0, unfair: undefined }, []],
    );
    const shown = await open("Library 6");
    assert.deepEqual([shown.play.solved, shown.play.result], [true, undefined]);
  });

  it("a draft keeps Edit mode and its locks", async () => {
    const { editing, oldLocks } = (await open("Draft 1")).session.state.record;
    assert.deepEqual([editing, oldLocks], [true, [1, 2]]);
  });

  for (const [state, names] of Object.entries({
    whole: [LOG],
    "only as a draft": [`${LOG}.x.draft`],
    twice: [LOG, `${LOG}.x.draft`],
  }))
    it(`a log of solves that is there ${state} keeps its times and streak, and ticks no puzzle`, async () => {
      const disk = new Map(names.map((name) => [`statistics/${name}`, read("statistics", LOG)]));
      await solveStore(disk).all();
      const solves = await solveStore(disk).all();
      const { streak, library } = summarise(solves, "2027-01-03");
      assert.deepEqual([streak, library.size], [1, 0]);
      assert.deepEqual(
        solves.map(({ title, tier, ms, hints }) => [title, tier, ms, hints]),
        [
          ["Library 7", 1, 4892, 1],
          ["Daily 2027-01-02", 4, 6238, 0],
        ],
      );
    });
});
