import { buildSync } from "esbuild";
import { ROOT } from "../../scripts/vscode/profile";
import { withoutMistakes, wrongMarks } from "../../src/engine/reasoning/hints";
import { solve } from "../../src/engine/solver/solve";
import { writeHitori } from "../../src/format/write";
import { attemptOf } from "../../src/play/game";
import { helpTaken } from "../../src/play/help";
import { historyOf, playOf } from "../../src/play/queries";
import { serve } from "../../src/worker/jobs";
import { type Computer, STORAGE } from "./fake-computer";
import { FakeVsCode, Uri } from "./fake-vscode";

const GLUE = `
  export { MARKING } from "./src/vscode/commands/marking";
  export { Games } from "./src/vscode/game/games";
  export { applyEdit } from "./src/vscode/grid/requests";
  export { createServices } from "./src/vscode/game/services";`;

/** Each window runs its own copy of the extension's code, and is handed its `vscode`, its threads and its clock. */
export function compileGlue(root = ROOT) {
  const [{ text }] = buildSync({
    stdin: { contents: GLUE, resolveDir: root },
    bundle: true,
    format: "cjs",
    external: ["vscode", "#thread"],
    write: false,
  }).outputFiles;
  const names = "module, require, console, performance, Date, setTimeout, setInterval, clearTimeout, clearInterval";
  return new Function(`{ ${names} }`, text);
}
let todaysGlue = null;

const memento = (values = new Map()) => ({
  get: (key, otherwise) => values.get(key) ?? otherwise,
  update: async (key, value) => void values.set(key, value),
});

/** A window with the extension's real games and storage, on a fake VS Code. */
export class FakeWindow {
  readonly code: FakeVsCode;
  readonly games;
  readonly marking;
  readonly applyEdit;

  constructor(
    readonly computer: Computer,
    readonly workspaceState = memento(),
    glue = undefined,
  ) {
    const code = new FakeVsCode(computer);
    const time = () => computer.epoch + computer.now;
    const after = (run, ms, busy) => computer.schedule(ms, () => code.alive && run(), busy);
    const cancel = (timer) => computer.cancel(timer?.next ?? timer);
    const startThread = async (onReply) => ({
      post: (request) => after(() => serve(request, onReply), computer.latency(), true),
      stop() {},
    });
    const modules = { vscode: code.api(), "#thread": { threadStarter: () => startThread } };
    const module = { exports: null };
    todaysGlue ??= compileGlue();
    (glue ?? todaysGlue)({
      module,
      require: (name) => modules[name],
      console: { error() {} },
      performance: { now: () => computer.now },
      Date: class extends Date {
        static now = time;
        constructor(value = time()) {
          super(value);
        }
      },
      setTimeout: (run, ms) => after(run, ms, ms < 250),
      setInterval(run, ms) {
        const repeat = () => {
          timer.next = after(repeat, ms);
          run();
        };
        const timer = { next: after(repeat, ms) };
        return timer;
      },
      clearTimeout: cancel,
      clearInterval: cancel,
    });
    const { Games, createServices, MARKING, applyEdit } = module.exports;
    this.applyEdit = applyEdit;
    const context = { globalStorageUri: Uri.file(STORAGE), workspaceState, globalState: memento() };
    [this.code, this.games, this.marking] = [code, new Games(createServices(context)), MARKING];
    this.services.gameStore.register();
    this.games.watch();
  }

  get services() {
    return this.games.services;
  }

  solves = () => this.computer.finish(this.services.solves.all());

  /** Opens a file in a grid, first writing it if a puzzle is given. */
  async open(path, puzzle = undefined, unsaved = undefined) {
    if (puzzle) this.computer.write(path, writeHitori(puzzle));
    const uri = typeof path === "string" ? Uri.file(path) : path;
    const open = this.games.at(uri)?.document ?? this.code.open(uri, unsaved);
    const tab = new FakeTab(this, this.games.of(await this.computer.finish(open)));
    await tab.show(true);
    return tab;
  }

  /** Opens a game that saves itself. */
  play = async (name, puzzle) => this.open(await this.computer.finish(this.services.gameStore.put(name, puzzle)));

  kill() {
    this.code.alive = false;
  }
}

/** A game in its grid. Each action resolves when all that it set off is done, except for `click`. */
class FakeTab {
  private readonly grid = { visible: false, active: false, windowHidden: false, send() {}, update() {} };

  constructor(
    readonly window: FakeWindow,
    readonly game,
  ) {
    game.grids.add(this.grid);
  }

  get document() {
    return this.game.document;
  }

  get puzzle() {
    return this.game.source.puzzle;
  }

  get marks() {
    return this.puzzle.marks;
  }

  /** The clock in it is read now, and not at the last tick. */
  get play() {
    const { state } = this.game;
    const play = playOf(state);
    return { ...play, elapsedMs: play.elapsedMs + this.game.stamp().ranMs - state.clock.ranMs };
  }

  get help() {
    return helpTaken(attemptOf(this.game.state));
  }

  private finish = (work) => this.window.computer.finish(work);

  /** Sends an edit as the page does, and lets no time pass. */
  click(edit) {
    const { game, window } = this;
    return window.applyEdit(window.games, game, { edit, width: game.source?.puzzle.grid.width }, game.stamp(true));
  }

  setVisible(visible, focused = true) {
    const { code } = this.window;
    [this.grid.visible, code.focused] = [visible, focused];
    if (visible) code.active = this.document;
    code.fire("DidChangeTabs");
    this.game.refreshViews();
  }

  show = (visible, focused = true) => this.finish(this.setVisible(visible, focused));
  send = (event) => this.finish(this.game.dispatch(event));
  edit = (edit) => this.finish(this.click(edit));
  mark = (cell, mark) => this.edit({ kind: "marks", moves: [{ cell, mark }] });
  setNumber = (cell, to) => this.edit({ kind: "numbers", changes: [{ cell, to }] });
  type = (change) => this.finish(this.document.type(change));
  undo = () => this.finish(this.document.undo());
  redo = () => this.finish(this.document.redo());
  save = () => this.finish(this.document.save());
  revert = () => this.finish(this.document.revert());
  restart = () => this.finish(this.window.marking.clearMarks(this.game));
  startTrial = () => this.finish(this.window.marking.startTrial(this.game));
  keep = () => this.finish(this.window.marking.keepTrial(this.game));
  drop = () => this.finish(this.window.marking.dropTrial(this.game));
  solve = () => this.finish(this.game.writeMarks("solve", ({ grid }) => solve(grid)[0]));
  hint = (cell) => this.send({ type: "help", help: { help: "hint", cells: [cell] } });
  check = () => this.send({ type: "help", help: { help: "check", cells: [] } });

  rewind() {
    const marks = historyOf(this.game.state).marksBefore(wrongMarks(this.puzzle)) ?? this.marks;
    return this.finish(this.game.writeMarks("rewind", (puzzle) => withoutMistakes({ ...puzzle, marks })));
  }

  async shadeSolution() {
    for (const [cell, mark] of solve(this.puzzle.grid)[0].entries()) if (mark === 1) await this.mark(cell, 1);
  }

  async close() {
    await this.show(false);
    this.game.grids.delete(this.grid);
    await this.finish(this.document.close());
  }
}
