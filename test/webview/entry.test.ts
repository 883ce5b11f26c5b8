import assert from "node:assert/strict";
import { crc32, deflateSync } from "node:zlib";
import { BLANK, CIRCLED, SHADED, UNDECIDED, withoutNumbers } from "../../src/engine/grid";
import { libraryGrid } from "../../src/engine/library";
import { solve } from "../../src/engine/solver/solve";
import { drawSvg } from "../../src/format/svg";
import { readPicture } from "../../src/picture/read";
import { becomes, shows } from "../support/eventually";
import {
  compare,
  decode,
  drawPicture,
  hasPictures,
  NO_PICTURES,
  randomPicture,
  sharedPictures,
} from "../support/pictures";
import { useStage } from "../support/stage";

const grid = libraryGrid(700);
const marks = solve(grid)[0].map((mark, cell) => (cell < 45 ? mark : UNDECIDED));

/** Returns a black PNG of one bit a pixel, which is a small file however many pixels it has. */
function blackPng(side) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(side), word(side), Buffer.from([1, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.alloc((side / 8 + 1) * side))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

describe("Enter a Puzzle", () => {
  const stage = useStage();
  const open = async (entry) => {
    await stage.load("entry");
    await stage.post({ type: "entry", entry });
    await stage.grid.board.focus();
  };
  const lastEntry = async () => (await stage.sent()).findLast(({ type }) => type === "change")?.entry;
  const give = (type, { bytes, text }) =>
    stage.page.evaluate(
      ([type, bytes, text]) => {
        const transfer = new DataTransfer();
        if (bytes) transfer.items.add(new File([Uint8Array.fromBase64(bytes)], "picture"));
        else transfer.setData("text/plain", text);
        const Event = type === "paste" ? ClipboardEvent : DragEvent;
        document.body.dispatchEvent(
          new Event(type, { clipboardData: transfer, dataTransfer: transfer, bubbles: true }),
        );
      },
      [type, bytes?.toString("base64"), text],
    );

  describe("its reader", () => {
    before(() => stage.load("entry"));
    const read = async (bytes) => readPicture(await decode(stage.page, bytes));

    it("reads other programs' pictures exactly", async function () {
      if (!hasPictures) {
        console.log(`\nSkipped. ${NO_PICTURES}`);
        this.skip();
      }
      for (const picture of sharedPictures())
        assert.deepEqual((await read(picture.bytes))?.grid, picture.grid, picture.name);
    });

    it("reads pictures in random styles, and doubts each number that it gets wrong", async () => {
      let exact = 0;
      for (let seed = 0; seed < 12; seed++) {
        const picture = randomPicture(`test ${seed}`, ["sans-serif", "serif", "monospace"]);
        const result = compare(await read(await drawPicture(stage.page, picture, picture.style)), picture);
        assert.deepEqual(result.silent, [], JSON.stringify(picture.style));
        exact += Number(result.exact);
      }
      assert.ok(exact >= 11, `Only ${exact} were exact.`);
    });

    const SEEDS_OF_HARD_PICTURES = {
      "a small grid beside a page of text": "unseen 48",
      "a grid with no border, whose outer rings pass for one": "unseen 118",
      "rings on tiles with wide gaps": "dev 305",
      "outer rows in which every other number is hidden": "unseen 151",
    };
    for (const [name, seed] of Object.entries(SEEDS_OF_HARD_PICTURES)) {
      it(`reads ${name}`, async () => {
        const picture = randomPicture(seed, ["sans-serif"]);
        const reading = await read(await drawPicture(stage.page, picture, picture.style));
        assert.deepEqual(reading?.grid, picture.grid);
      });
    }

    it("reads the marks of a tilted picture in a window", async () => {
      const style = { tilt: 0.06, surround: "window", type: "image/jpeg", quality: 0.7 };
      const reading = await read(await drawPicture(stage.page, { grid, marks }, style));
      assert.deepEqual([reading.grid, reading.marks], [grid, marks]);
    });
  });

  it("sends each digit at once, and starts on Enter only once every cell is typed", async () => {
    await open();
    await stage.page.getByLabel("Columns", { exact: true }).fill("12");
    await stage.page.keyboard.press("Enter");
    await stage.page.keyboard.type("1");
    assert.deepEqual((await lastEntry()).grid.numbers.slice(0, 2), [1, BLANK]);
    await stage.page.keyboard.type("2171 1\ns9");
    const messages = await stage.sent();
    const { entry } = messages.at(-1);
    assert.deepEqual(entry.grid.numbers.slice(0, 8), [12, 1, 7, 1, 1, BLANK, 9, BLANK]);
    assert.deepEqual([entry.grid.height, entry.marks.indexOf(SHADED)], [12, 5]);
    assert.ok(messages.every(({ type }) => type === "change"));

    await open({ grid, marks, doubts: [] });
    await stage.page.keyboard.press("Enter");
    assert.deepEqual((await stage.sent()).at(-1), { type: "start", anyway: false });
  });

  it("takes a dropped picture in place of typed numbers, which Undo brings back", async () => {
    await open();
    await stage.page.keyboard.type("345");
    const typed = await lastEntry();
    const hidden = withoutNumbers(grid, [marks.indexOf(SHADED)]);
    await give("drop", { bytes: await drawPicture(stage.page, { grid: hidden, marks }, { type: "image/webp" }) });
    await stage.page.getByRole("img", { name: "Your picture" }).waitFor();
    assert.deepEqual(await lastEntry(), { grid: hidden, marks, doubts: [] });
    await stage.page.keyboard.press("Control+z");
    assert.deepEqual(await lastEntry(), typed);
  });

  it("drops the numbers of an earlier picture when the next one has no grid", async () => {
    await open();
    await give("drop", { bytes: await drawPicture(stage.page, { grid, marks }, {}) });
    await becomes(async () => (await lastEntry())?.grid, grid);
    await give("drop", { bytes: blackPng(64) });
    await shows(stage.grid.status, /No grid/);
    assert.deepEqual([...new Set((await lastEntry()).grid.numbers)], [BLANK]);
  });

  it("undoes a number by key, and not also the size that was typed before it", async () => {
    await open();
    const { keyboard } = stage.page;
    const columns = stage.page.getByLabel("Columns", { exact: true });
    await columns.selectText();
    await keyboard.type("9\n45");
    await keyboard.press("Control+z");
    assert.deepEqual([await columns.inputValue(), (await lastEntry()).grid.numbers.slice(0, 2)], ["9", [4, BLANK]]);
  });

  it("leads from doubt to doubt, and ends one that is typed over", async () => {
    await open({ grid, marks: marks.map(() => UNDECIDED), doubts: [11, 30] });
    const [{ serial }] = await stage.sent();
    await stage.post({ type: "finding", serial, finding: { solutions: "none", suspects: [30, 2] } });
    await shows(stage.grid.status, /no solution/);
    assert.match(await stage.grid.cell(2, 3).getAttribute("aria-label"), /doubtful/);
    await stage.page.keyboard.type("d7");
    const entry = await lastEntry();
    assert.deepEqual([entry.grid.numbers[30], entry.doubts], [7, [11]]);
  });

  it("says why it cannot read something, and keeps the numbers", async () => {
    await open({ grid, marks, doubts: [] });
    await stage.sent();
    for (const [content, reason] of [
      [{ bytes: blackPng(12_000) }, /over 50 million pixels/],
      [{ bytes: blackPng(400) }, /No grid .* type the numbers/],
      [{ bytes: Buffer.from("no picture") }, /cannot be read as a picture/],
      [{ text: "https://example.invalid/hitori/7" }, /screenshot/],
    ]) {
      await give("paste", content);
      await shows(stage.grid.status, reason);
    }
    assert.deepEqual(await stage.sent(), []);
  });

  it("draws a PNG for Export that reads back the same", async () => {
    const numbers = Array.from({ length: 100 }, (_, cell) => (cell % 7 === 3 ? BLANK : 1 + ((cell * 7) % 25)));
    const wide = {
      grid: { width: 25, height: 4, numbers },
      marks: numbers.map((_, cell) => [SHADED, CIRCLED, CIRCLED, UNDECIDED][cell % 4]),
    };
    for (const puzzle of [{ grid, marks, title: "Library 700" }, wide]) {
      await stage.load("entry");
      await stage.post({ type: "draw", svg: drawSvg(puzzle), copy: false });
      await becomes(() => stage.page.evaluate(() => window.sent.length), 1);
      const png = Buffer.from(await stage.page.evaluate(() => window.sent[0].png.toBase64()), "base64");
      const reading = readPicture(await decode(stage.page, png));
      assert.deepEqual([reading.grid, reading.marks], [puzzle.grid, puzzle.marks]);
    }
  });
});
