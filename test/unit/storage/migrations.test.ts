import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/vscode/profile";
import { digest } from "../../../src/play/attempt";
import { dailyPuzzle, libraryPuzzle } from "../../../src/play/origin";
import { summarise } from "../../../src/play/statistics";
import { Computer } from "../../support/fake-computer";
import { Uri } from "../../support/fake-vscode";
import { FakeWindow } from "../../support/fake-window";

const stored = (name) => Uri.parse(`hitori:/${name}.hitori`);

function filesOf(version): [path: string, text: string][] {
  const folder = join(ROOT, "test", "cases", version);
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [`/${path.replaceAll("\\", "/")}`, readFileSync(join(folder, path), "utf8")]);
}

let computer = null;
const open = (uri) => new FakeWindow(computer).open(uri);

// Release 1.0.0 wrote these files in a real VS Code. Only the records are renamed, after their games.
describe("stored data of version 1", () => {
  const FILES = new Map(filesOf("version-1"));
  const LOG = [...FILES.keys()].find((path) => path.startsWith("/statistics/"));
  beforeEach(() => {
    computer = new Computer();
    const recordOf = (_, name) => `/records/${digest(Uri.file(`/storage/games/${name}.hitori`).toString())}.json`;
    for (const [path, text] of FILES)
      computer.write(`/storage${path.replace(/^\/records\/(.*)\.json/, recordOf)}`, text);
  });

  it("a game keeps its clock, its hint and its nested trials, also once it is stored anew", async () => {
    const first = await open(stored("Library 30"));
    await computer.wait(1000);
    await first.close();
    const game = await open(stored("Library 30"));
    assert.deepEqual([game.play.elapsedMs, game.help.hints], [7411, 1]);
    assert.deepEqual(game.play.trials, JSON.parse(FILES.get("/records/Library 30.json")).trials);
    await game.drop();
    await game.drop();
    assert.equal(game.marks.join(""), "2".padEnd(81, "0"));
  });

  it("a solved game keeps its result and is not counted again, and one that was shown has none", async () => {
    const game = await open(stored("Library 7"));
    assert.deepEqual(game.play.result, { ms: 4892, hints: 1, checks: 0, unfair: undefined });
    assert.equal((await game.window.solves()).length, 2);
    const shown = await open(stored("Library 6"));
    assert.deepEqual([shown.play.solved, shown.play.result], [true, undefined]);
  });

  it("a draft keeps Edit mode, and gets its locks once", async () => {
    const game = await open(stored("Draft 1"));
    assert.deepEqual([game.play.editing, game.puzzle.locked], [true, [1, 2]]);
    await game.edit({ kind: "locks", cells: [] });
    assert.equal((await open(stored("Draft 1"))).puzzle.locked, undefined);
  });

  it("a daily of the old library keeps its file, and is told apart from the new one", async () => {
    const game = await new FakeWindow(computer).play("Daily 2027-01-02", dailyPuzzle("2027-01-02"));
    await game.mark(0, 1);
    assert.equal(computer.read("/storage/games/Daily 2027-01-02.hitori"), FILES.get("/games/Daily 2027-01-02.hitori"));
    const names = (await computer.finish(game.window.services.gameStore.inProgress())).map(({ name }) => name);
    assert.ok(names.includes("Daily 2027-01-02 (2)") && names.includes("Library 30 (old library)"), `${names}`);
  });

  for (const [state, endings] of Object.entries({
    whole: [""],
    "only as a draft": [".x.draft"],
    twice: ["", ".x.draft"],
  }))
    it(`a log of solves that is there ${state} keeps its times and streak, and ticks no puzzle`, async () => {
      computer.disk.clear();
      for (const ending of endings) computer.write(`/storage${LOG}${ending}`, FILES.get(LOG));
      await new FakeWindow(computer).solves();
      const solves = await new FakeWindow(computer).solves();
      const { streak, library } = summarise(solves, "2027-01-03");
      assert.deepEqual([streak, library.size], [1, 0]);
      assert.deepEqual(
        solves.map(({ title, tier, ms, hints }) => [title, tier, ms, hints]),
        [
          ["Library 7 (old library)", 1, 4892, 1],
          ["Daily 2027-01-02 (old library)", 4, 6238, 0],
        ],
      );
    });
});

// The code of release 2.0.0 wrote these files on the fake VS Code, starting from some of version 1.
// `expected.json` has what that release itself said of each game, and of the solves.
describe("stored data of version 2", () => {
  const FILES = new Map(filesOf("version-2"));
  const { games, solves } = JSON.parse(FILES.get("/expected.json"));
  const plain = (value) => JSON.parse(JSON.stringify(value));
  beforeEach(() => {
    computer = new Computer();
    for (const [path, text] of FILES) computer.write(path, text);
  });

  for (const [address, expected] of Object.entries(games).filter(([address]) => !address.includes("Library%2010")))
    it(`${decodeURI(address)} opens as it was, also once it is stored anew`, async () => {
      for (let round = 0; round < 2; round++) {
        const game = await open(Uri.parse(address));
        const { elapsedMs, solved, result, trials, editing } = game.play;
        assert.deepEqual(plain({ elapsedMs, solved, result, trials, editing }), expected);
        await game.send({ type: "setterOptions", options: {} });
        await game.close();
      }
    });

  it("the solves keep all that they had, and their logs", async () => {
    const window = new FakeWindow(computer);
    const found = (await window.solves()).map((solve) => ({
      ...solve,
      title: solve.title.replace(" (old library)", ""),
    }));
    assert.deepEqual(found, solves);
    assert.equal((await computer.finish(window.services.solves.attempt(solves[2].id))).elapsedMs, 5000);
  });

  it("a game whose solve was removed can be played again", async () => {
    const { play, marks } = await open(stored("Library 10"));
    assert.deepEqual([play.solved, play.replay, marks.includes(1)], [false, true, false]);
  });

  it("a puzzle that was solved or shown is a replay in another file, and one that was only begun is not", async () => {
    const replays = [];
    for (const number of [8, 9, 11])
      replays.push((await new FakeWindow(computer).open(`/${number}.hitori`, libraryPuzzle(number))).play.replay);
    assert.deepEqual(replays, [true, true, false]);
  });

  it("locks that it had left in a record come back until the file is saved with them", async () => {
    await (await open("/work/old draft.hitori")).close();
    const game = await open("/work/old draft.hitori");
    assert.deepEqual([game.puzzle.locked, computer.read("/work/old draft.hitori").includes("!")], [[1, 2], false]);
  });

  it("a game that a kill left empty has its text", async () => {
    computer.write("/storage/games/Library 9.hitori", "");
    assert.equal((await open(stored("Library 9"))).document.getText(), FILES.get("/storage/games/Library 9.hitori"));
  });
});
