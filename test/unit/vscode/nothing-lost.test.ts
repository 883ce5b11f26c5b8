import assert from "node:assert/strict";
import { Random } from "../../../src/engine/random";
import { libraryPuzzle } from "../../../src/play/origin";
import { example } from "../../support/boards";
import { Computer } from "../../support/fake-computer";
import { Uri } from "../../support/fake-vscode";
import { FakeWindow } from "../../support/fake-window";
import { puzzleOf } from "../../support/playing";

const { FUZZ_SEED = 1, FUZZ_FACTOR = 1 } = process.env;
const PUZZLE = puzzleOf(example("first-steps"));
const FILE = "/work/a.hitori";
const STORED = "/storage/games/a.hitori";
const markedIn = (text) => [...puzzleOf(text).marks.entries()].filter(([, mark]) => mark).map((pair) => pair.join(":"));

let computer = null;
let window = null;
const changeOnDisk = (from, to, path = FILE) => computer.write(path, computer.read(path).replace(from, to));

function useComputer() {
  beforeEach(() => {
    computer = new Computer();
    computer.slowestMs = 20;
    window = new FakeWindow(computer);
  });
  afterEach(() => assert.deepEqual(window.code.messages, []));
}

describe("saving a file that has changed on disk", () => {
  useComputer();
  let game = null;
  beforeEach(async () => {
    game = await window.open(FILE, PUZZLE);
    await game.mark(0, 1);
  });

  it("keeps both sets of changes, and says so without a question, whether or not the size has changed", async () => {
    changeOnDisk(" 5   2 ", "(5)  9 ");
    await game.save();
    assert.match(computer.read(FILE), /^\[1\] \(5\) {2}9 /m);
    await game.mark(0, 2);
    changeOnDisk("First steps", "Second steps");
    await game.save();
    assert.match(computer.read(FILE), /^title: Second steps\n\n\(1\) \(5\) {2}9 /);
    assert.equal(window.code.messages.splice(0).filter((message) => message.includes("are merged in")).length, 2);
  });

  for (const [answer, kept] of [
    [undefined, "0:1"],
    ["Take Theirs", "0:2"],
  ])
    it(`asks only about the cells in dispute, and heeds ${answer ?? "a dismissal"}`, async () => {
      window.code.answer = answer;
      await game.mark(7, 1);
      changeOnDisk(" 1   5 ", "(1) (5)");
      await game.save();
      assert.match(window.code.messages.shift(), /disagree about r1c1\./);
      assert.deepEqual(markedIn(computer.read(FILE)), [kept, "1:2", "7:1"]);
    });

  it("asks about a text of the same size that cannot be merged, and leaves one of another size to VS Code", async () => {
    changeOnDisk(" 5 ", "[5 ");
    await game.save();
    assert.match(window.code.messages.shift(), /cannot be merged/);
    await game.mark(1, 1);
    computer.write(FILE, "1 2\n2 1\n");
    await game.save();
    assert.deepEqual(
      [window.code.messages.shift(), computer.read(FILE)],
      ["The content of the file is newer.", "1 2\n2 1\n"],
    );
  });

  it("never mistakes another encoding for a change", async () => {
    await game.save();
    const text = game.document.getText();
    computer.write(FILE, text.replace("F", "\0"));
    await game.save();
    assert.equal(computer.read(FILE), text);
  });

  it("merges into unsaved moves that a restart has restored", async () => {
    window.kill();
    changeOnDisk(" 5 ", "(5)");
    window = new FakeWindow(computer, window.workspaceState);
    await (await window.open(FILE, undefined, game.document.getText())).save();
    assert.deepEqual(markedIn(computer.read(FILE)), ["0:1", "1:2"]);
    assert.match(window.code.messages.shift(), /are merged in/);
  });

  it("takes the file as the base of unsaved moves that come with no history, as after a rename", async () => {
    computer.write("/work/b.hitori", computer.read(FILE));
    await (await window.open("/work/b.hitori", undefined, game.document.getText())).save();
    assert.deepEqual(markedIn(computer.read("/work/b.hitori")), ["0:1"]);
  });
});

describe("a stored game", () => {
  useComputer();

  it("takes in another window's moves, trial and clock, with no event to tell of them", async () => {
    const first = await window.play("a", PUZZLE);
    await first.mark(0, 1);
    const second = await new FakeWindow(computer).play("a", PUZZLE);
    await second.startTrial();
    await second.mark(2, 2);
    await first.mark(7, 1);
    assert.deepEqual(markedIn(computer.read(STORED)), ["0:1", "2:2", "7:1"]);
    await first.drop();
    await first.mark(0, 0);
    await first.shadeSolution();
    assert.equal(first.play.result.unfair, undefined);
  });

  it("comes back whole after a kill in the middle of any write", async () => {
    for (let writes = 1; writes < 12; writes++) {
      computer = new Computer();
      const game = await new FakeWindow(computer).play("a", PUZZLE);
      await computer.wait(4000);
      await game.mark(0, 1);
      let [left, made] = [writes, 1];
      computer.beforeWrite = () => --left === 0 && game.window.kill();
      for (; left > 0; made++)
        await computer.finish(void game.click({ kind: "marks", moves: [{ cell: made, mark: 2 }] }));
      const { marks, play, puzzle } = await new FakeWindow(computer).play("a", PUZZLE);
      assert.ok(marks.filter(Boolean).length >= made - 1);
      assert.deepEqual([play.elapsedMs, puzzle.title], [4000, PUZZLE.title]);
    }
  });

  it("comes back whole from a file that was cut short", async () => {
    await (await window.play("a", PUZZLE)).mark(0, 1);
    const text = computer.read(STORED);
    computer.write(STORED, text.slice(0, 50));
    assert.equal((await new FakeWindow(computer).play("a", PUZZLE)).document.getText(), text);
  });

  it("is resumed by its puzzle, and shares its name with no other", async () => {
    const put = (puzzle) => computer.finish(window.services.gameStore.put("Imported", puzzle)).then(({ path }) => path);
    const marked = { ...PUZZLE, marks: PUZZLE.marks.with(0, 1) };
    const paths = [
      await put(PUZZLE),
      await put(libraryPuzzle(1)),
      await put(marked),
      await put(libraryPuzzle(1)),
      await put(marked),
    ];
    assert.deepEqual(
      paths,
      ["", " (2)", " (3)", " (2)", " (3)"].map((number) => `/Imported${number}.hitori`),
    );
  });

  it("begins anew once it is removed, although VS Code keeps its document", async () => {
    const game = await window.play("a", PUZZLE);
    await computer.wait(9000);
    await game.show(false);
    await computer.finish(window.services.gameStore.remove(game.document.uri));
    assert.ok((await window.play("a", PUZZLE)).play.elapsedMs < 1000);
  });

  it("is never the target of VS Code's own Save As", async () => {
    await assert.rejects(
      computer.finish(window.code.fs.writeFile(Uri.parse("hitori:/home/mine.hitori"), Buffer.from("1"))),
    );
    await window.play("a", PUZZLE);
    assert.ok(window.code.commands.has("workbench.action.files.saveAs"));
    await window.open(FILE, PUZZLE);
    assert.equal(window.code.commands.size, 0);
  });
});

describe("changes that interleave with saves, typing and another writer", () => {
  const circle = (cell) => (text) => {
    let index = 0;
    return text.replace(/[ [(]\d[ \])]?/g, (item) => (index++ === cell ? `(${item[1]})` : item));
  };

  /** Returns the marks that the file must end with. The page, the keyboard and the other writer have their own cells. */
  async function actAtRandom(random, game, path) {
    const expected = [...PUZZLE.marks];
    let saving = Promise.resolve();
    for (let step = 0; step < 25; step++) {
      const [action, cell, mark] = [random.below(10), random.below(6), random.below(3)];
      if (action < 6) {
        game.click({ kind: "marks", moves: [{ cell, mark }] });
        expected[cell] = mark;
      } else if (action < 8) {
        game.document.type(circle(12 + cell));
        expected[12 + cell] = 2;
      } else if (action === 8) saving = saving.then(() => game.game.stored || game.document.save());
      else {
        // No program can keep a write that lands between its own last reading and its own write.
        await computer.settle();
        computer.write(path, circle(24 + cell)(computer.read(path)));
        expected[24 + cell] = 2;
      }
      await computer.wait(random.below(40));
    }
    await computer.settle();
    return expected;
  }

  for (const path of [FILE, STORED])
    it(`all reach ${path}`, async () => {
      for (let run = 0; run < 12 * FUZZ_FACTOR; run++) {
        const random = new Random(`${FUZZ_SEED} ${run}`);
        computer = new Computer(`${FUZZ_SEED} ${run}`);
        computer.slowestMs = 1 + random.below(30);
        window = new FakeWindow(computer);
        const game = await (path === STORED ? window.play("a", PUZZLE) : window.open(FILE, PUZZLE));
        const expected = await actAtRandom(random, game, path);
        if (path === FILE) await game.save();
        // VS Code refuses a save if the file's size has changed and an edit lands in the middle of the save.
        const messages = window.code.messages.filter((message) => !/is newer|are merged in/.test(message));
        assert.deepEqual([puzzleOf(computer.read(path)).marks, messages], [expected, []], `Run ${run}`);
      }
    });

  it("all reach a stored game, and its log, although its tab is closed before their turn", async () => {
    const cells = [0, 2, 4, 13, 15, 17];
    for (let run = 0; run < 12 * FUZZ_FACTOR; run++) {
      const random = new Random(`${FUZZ_SEED} ${run}`);
      computer = new Computer(`${FUZZ_SEED} ${run}`);
      computer.slowestMs = 1 + random.below(30);
      window = new FakeWindow(computer);
      const game = await window.play("a", PUZZLE);
      const { document } = game;
      for (const cell of cells) {
        await computer.wait(random.below(60));
        game.click({ kind: "marks", moves: [{ cell, mark: 1 }] });
      }
      // VS Code asks before it closes a document that is not saved.
      while (document.getText() !== document.savedText) await computer.wait(1);
      await computer.finish(document.close());
      const reopened = await new FakeWindow(computer).play("a", PUZZLE);
      const logged = reopened.game.state.record.attempts[0].entries.filter(({ cause }) => cause === "move");
      assert.deepEqual(
        [markedIn(computer.read(STORED)), logged.length, window.code.messages],
        [cells.map((cell) => `${cell}:1`), cells.length, []],
        `Run ${run}`,
      );
    }
  });
});

describe("a full disk", () => {
  useComputer();

  it("lets the solves be read, leaves no litter, and stores the solve and the moves once there is room", async () => {
    const solve = { day: "2031-03-03", time: 0, width: 9, height: 9, tier: 1, hints: 0, checks: 0 };
    for (let id = 0; id < 20; id++) await computer.finish(window.services.solves.add({ ...solve, id: `${id}` }, {}));
    const game = await window.open(FILE, PUZZLE);
    computer.full = true;
    await game.shadeSolution();
    assert.deepEqual([(await window.solves()).length, computer.pathsIn("/storage/solves").length], [20, 20]);
    assert.match(window.code.messages.shift(), /could not be stored.*No space/);
    computer.full = false;
    await game.save();
    await computer.wait(20_000);
    assert.equal((await window.solves()).length, 21);
    assert.deepEqual((await new FakeWindow(computer).open(FILE)).play.result, game.play.result);
  });

  it("costs a stored game only the moves that found no room", async () => {
    const game = await window.play("a", PUZZLE);
    await game.mark(0, 1);
    computer.full = true;
    await game.mark(2, 1);
    window.code.messages.shift();
    assert.deepEqual(markedIn((await new FakeWindow(computer).play("a", PUZZLE)).document.getText()), ["0:1"]);
  });
});

describe("data of a newer version", () => {
  useComputer();

  it("is left alone, and the player is told once", async () => {
    await (
      await new FakeWindow(computer).open(FILE, PUZZLE).then(async (game) => game.mark(0, 1).then(() => game))
    ).close();
    const newer = [computer.pathsIn("/storage/play").find((path) => path.includes("head")), "/storage/solves/x.json"];
    const text = '{"version":9,"revision":50,"value":0}';
    for (const path of newer) computer.write(path, text);
    await (await window.open(FILE)).shadeSolution();
    assert.equal((await window.solves()).length, 1);
    assert.deepEqual(newer.map(computer.read), [text, text]);
    assert.match(window.code.messages.shift(), /newer version/);
  });
});

describe("a record", () => {
  useComputer();
  const begin = async (path) => {
    const game = await window.open(path, PUZZLE);
    await game.hint(3);
    await game.startTrial();
    await game.mark(0, 1);
    await game.send({ type: "setterOptions", options: { tier: 4, keepPath: true } });
    await game.save();
    return game;
  };
  const kept = ({ help, play }) => [help.hints, play.trials.length, play.setterOptions?.tier];
  const inStorage = (kind) =>
    computer.operations.filter((each) => each.path.startsWith("/storage") && (!kind || each.kind === kind));

  it("follows the renaming of a folder, whether its game is open or closed", async () => {
    await (await begin("/work/old/deep/closed.hitori")).close();
    await begin("/work/old/open.hitori");
    await computer.finish(window.code.rename([["/work/old", "/work/new"]]));
    assert.equal(computer.pathsIn("/storage/play").filter((path) => path.endsWith("address.json")).length, 2);
    for (const path of ["/work/new/deep/closed.hitori", "/work/new/open.hitori"])
      assert.deepEqual(kept(await window.open(path)), [1, 1, 4]);
  });

  it("follows two renames in quick succession", async () => {
    await (await begin(FILE)).close();
    await computer.finish(
      window.code
        .rename([[FILE, "/work/b.hitori"]])
        .then(() => window.code.rename([["/work/b.hitori", "/work/c.hitori"]])),
    );
    assert.deepEqual(kept(await window.open("/work/c.hitori")), [1, 1, 4]);
  });

  it("costs three listings when 100 unrelated files are renamed", async () => {
    const renames = Array.from({ length: 100 }, (_, index) => [`/work/${index}.txt`, `/work/${index}.md`]);
    for (const [path] of renames) computer.write(path, "");
    await computer.finish(window.code.rename(renames));
    assert.equal(inStorage().length, 3);
  });

  it("goes on in the file that Save As writes, which counts no solve a second time", async () => {
    const game = await begin(FILE);
    await computer.finish(window.code.saveAs(game.document, "/work/b.hitori"));
    await game.close();
    const copy = await new FakeWindow(computer).open("/work/b.hitori");
    assert.deepEqual([...kept(copy), copy.play.replay], [1, 1, 4, false]);
    await copy.mark(0, 0);
    await copy.shadeSolution();
    await computer.finish(copy.window.code.saveAs(copy.document, FILE));
    assert.deepEqual(
      (await window.solves()).map(({ hints }) => hints),
      [1],
    );
  });

  it("is not shared with a copy of the file", async () => {
    const game = await window.open(FILE, PUZZLE);
    await computer.wait(9000);
    await game.send({ type: "editing", editing: true });
    const copy = await window.open("/work/copy.hitori", PUZZLE);
    assert.ok(copy.play.elapsedMs < 1000 && !copy.play.editing);
    await game.send({ type: "editing", editing: false });
    await game.shadeSolution();
    await copy.shadeSolution();
    assert.deepEqual(
      (await window.solves()).map(({ replay }) => replay),
      [undefined, true],
    );
  });

  it("is removed once its file has been gone for a month", async () => {
    for (const path of [FILE, "/work/gone.hitori"]) await (await begin(path)).close();
    computer.disk.delete("/work/gone.hitori");
    const recordsAfter = async (days) => {
      computer.epoch += days * 24 * 3600_000;
      window = new FakeWindow(computer);
      await computer.wait(60_000);
      return computer.pathsIn("/storage/play").filter((path) => path.endsWith("address.json")).length;
    };
    assert.deepEqual([await recordsAfter(40), await recordsAfter(20), await recordsAfter(20)], [2, 2, 1]);
  });

  it("takes a few KB for a move and only the clock for a tick, however long the game", async () => {
    const game = await window.open(FILE, PUZZLE);
    const bytesOf = async (work) => {
      computer.operations.length = 0;
      await work();
      return inStorage("write").reduce((sum, { bytes }) => sum + bytes, 0);
    };
    for (let move = 0; move < 300; move++) assert.ok((await bytesOf(() => game.mark(0, 1 + (move % 2)))) < 4000);
    assert.ok((await bytesOf(() => computer.wait(10_000))) < 400);
  });

  it("is not written for a file that is only opened as text", async () => {
    computer.write(FILE, "[1] 1\n2 3\n");
    await computer.finish(window.code.open(Uri.file(FILE)));
    assert.deepEqual(computer.pathsIn("/storage"), []);
  });
});
