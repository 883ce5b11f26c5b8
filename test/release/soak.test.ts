import assert from "node:assert/strict";
import { noMarks } from "../../src/engine/grid";
import { Random } from "../../src/engine/random";
import { violations } from "../../src/engine/rules";
import { writeHitori } from "../../src/format/write";
import { puzzleDiagnostics } from "../../src/language/diagnostics";
import { made, picture } from "../support/boards";
import { becomes, eventually } from "../support/eventually";
import { placesOf, puzzleOf } from "../support/playing";
import { useWorkbench } from "../support/workbench";

const { SOAK_ACTIONS = 1000, SOAK_SEED = "soak" } = process.env;
const NAME = "soak.hitori";

/** A player who keeps their own account of what the marks must be. */
class Player {
  random = new Random(SOAK_SEED);
  grid = made(9, 4, SOAK_SEED).grid;
  marks = noMarks(this.grid);
  /** The positions that undo and redo lead to, as far back as the last typing or outside write. */
  past = [];
  future = [];
  killed = 0;

  constructor(readonly code) {}

  get text() {
    return writeHitori(this);
  }

  moveTo(marks) {
    this.past.push(this.marks);
    [this.marks, this.future] = [marks, []];
  }

  async click() {
    const [cell, mark] = [this.random.below(81), 1 + this.random.below(2)];
    await this.code.page.mouse.click(...this.place(cell), { button: mark === 1 ? "left" : "right" });
    this.moveTo(this.marks.with(cell, this.marks[cell] === mark ? 0 : mark));
  }

  async drag() {
    const { mouse } = this.code.page;
    const first = this.random.below(9) * 9 + this.random.below(6);
    await mouse.move(...this.place(first));
    await mouse.down({ button: "right" });
    await mouse.move(...this.place(first + 3));
    await mouse.up({ button: "right" });
    const [over, to] = this.marks[first] === 2 ? [2, 0] : [0, 2];
    this.moveTo(
      this.marks.map((mark, cell) =>
        cell === first || (cell > first && cell <= first + 3 && mark === over) ? to : mark,
      ),
    );
  }

  /** Undo by the middle button, in the midst of the clicks, and at times redo. */
  async undo() {
    if (this.past.length === 0) return;
    await this.code.page.mouse.click(...this.place(0), { button: "middle" });
    this.future.push(this.marks);
    this.marks = this.past.pop();
    if (this.random.below(4) > 0) return this.rest();
    await this.code.grid.button("Redo").click();
    this.past.push(this.marks);
    this.marks = this.future.pop();
    await this.rest();
  }

  async type() {
    await this.rest();
    const { page } = this.code;
    // Another mark, or the rest could end before the grid has shown the half-typed row.
    const mark = (this.marks[0] + 1 + this.random.below(2)) % 3;
    await page.locator(".editor-instance .view-lines").click();
    for (const key of ["ControlOrMeta+Home", "Delete", "Delete", "Delete"]) await page.keyboard.press(key);
    [this.marks, this.past] = [this.marks.with(0, mark), []];
    await page.keyboard.insertText(this.text.slice(0, 3));
    await this.rest();
  }

  async writeOutside() {
    await this.rest();
    await this.code.save();
    [this.marks, this.past] = [this.marks.map(() => this.random.pick([0, 0, 0, 0, 0, 1, 2])), []];
    this.code.write(NAME, this.text);
    await this.rest();
  }

  /** Straight after a click, which may still be on its way. */
  async hide() {
    await this.click();
    await this.code.page.locator(".tab", { hasText: "cover.txt" }).click();
    await this.code.page.locator("iframe.webview").waitFor({ state: "hidden" });
    await this.code.page.locator(".tab", { hasText: NAME }).first().click();
    await this.rest();
  }

  async kill() {
    await this.code.grid.board.press("Escape");
    await this.code.grid.button("Check").click();
    this.killed += await this.code.probe("killWorkers");
    await becomes(() => this.code.grid.panel.innerText(), /wrong|Right so far/);
  }

  /** The grid, the text and the problems all come to agree with the player's account. */
  async rest() {
    const codes = puzzleDiagnostics(this.grid, violations(this.grid, this.marks)).map(({ code }) => code);
    await eventually(async () => {
      const document = await this.code.document(NAME);
      assert.deepEqual(picture(this.grid, puzzleOf(document.text).marks), picture(this.grid, this.marks));
      assert.deepEqual(document.codes.sort(), codes.sort());
      assert.deepEqual(await this.code.grid.marks(), picture(this.grid, this.marks));
    });
  }
}

/** How often each comes up in 1,000 actions. */
const MIX = { click: 860, drag: 90, undo: 30, type: 8, writeOutside: 3, hide: 4, kill: 5 };

describe("a soak in VS Code", () => {
  const code = useWorkbench();

  it(`loses no move in ${SOAK_ACTIONS} actions`, async () => {
    const player = new Player(code());
    await code().open("cover.txt", "");
    await code().page.locator(".tab.active").dblclick();
    await code().openGrid(NAME, player.text);
    await code().command("Hitori: Open Grid and Text Side by Side");
    await code().page.locator(".editor-instance .codelens-decoration").waitFor();
    await code().grid.button("Check").click();
    player.place = await placesOf(code(), player.grid);
    const deck = Object.entries(MIX).flatMap(([action, share]) =>
      Array(Math.ceil((share * SOAK_ACTIONS) / 1000)).fill(action),
    );
    for (const [index, action] of player.random.shuffle(deck).entries()) {
      await player[action]().catch((error) => {
        throw new Error(
          `Action ${index}, the last of ${deck.slice(Math.max(0, index - 40), index + 1)}: ${error.message}`,
        );
      });
    }
    await player.rest();
    assert.ok(player.killed > 0);
  }).timeout(SOAK_ACTIONS * 1000);
});
