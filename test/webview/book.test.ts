import assert from "node:assert/strict";
import { launchBrowser } from "../../scripts/vscode/browser";
import { typeset } from "../../src/book/book";
import { PAPER_IDS } from "../../src/book/paper";
import { generateRamp, readSizes } from "../../src/book/ramp";
import { select } from "../../src/book/selection";
import { SHADED } from "../../src/engine/grid";

const TITLES = ["ひとりにしてくれ", "لغز الصباح", "Very long ".repeat(40), "W".repeat(200), undefined];

/** Runs in the page: what the browser made of each figure, and whatever leaves its page or its box. */
function measure() {
  const inside = (inner, outer) =>
    ["left", "top"].every((side) => inner[side] > outer[side] - 1) &&
    ["right", "bottom"].every((side) => inner[side] < outer[side] + 1);
  const box = (element) => element.getBoundingClientRect();
  const pages = [...document.querySelectorAll(".page")];
  const linked = (link) => pages.indexOf(document.querySelector(link.getAttribute("href"))) + 1;
  return {
    overflowing: [...document.querySelectorAll(".content > *, figure, figure p span, .lead, .nudge span")]
      .filter(
        (element) => !inside(box(element), box(element.parentElement.closest("header, figure, .nudge, .content"))),
      )
      .map((element) => element.textContent.slice(0, 40)),
    contents: [...document.querySelectorAll("nav a")].map((link) => [
      link.querySelector("b").textContent,
      pages[Number(link.lastChild.textContent) - 1].querySelector("h2")?.textContent,
    ]),
    figures: [...document.querySelectorAll("figure")].map((figure) => {
      const svg = figure.querySelector("svg");
      const link = figure.querySelector("a");
      return {
        number: Number(figure.querySelector("b").textContent),
        answer: figure.closest(".answers") !== null,
        page: Number(figure.closest(".page").querySelector("footer b").textContent),
        pointsTo: [linked(link), Number(/\d+/.exec(link.textContent)[0])],
        points: Number(svg.getAttribute("font-size")) * svg.getScreenCTM().a * 0.75,
        cell: (box(svg).width / svg.viewBox.baseVal.width).toFixed(2),
        setter:
          figure.querySelector("i") &&
          inside(box(figure.querySelector("i bdi")), box(figure.querySelector("figcaption"))),
        digits: svg.textContent,
        shaded: (svg.querySelector("path[fill]")?.getAttribute("d").match(/z/g) ?? []).length,
      };
    }),
  };
}

const isTooSmall = ({ points, answer }) => !(points >= (answer ? 6 : 9));

/** Every digit and shaded cell is there, and the puzzle and its answer point to each other. */
function assertPrinted({ number, grid, solution }, figures) {
  const [asked, answered] = [false, true].map((answer) =>
    figures.filter((figure) => figure.number === number && figure.answer === answer),
  );
  assert.deepEqual(asked[0].pointsTo, [answered[0].page, answered[0].page]);
  assert.deepEqual(answered[0].pointsTo, [asked[0].page, asked[0].page]);
  for (const parts of [asked, answered])
    assert.deepEqual(parts.flatMap(({ digits }) => [...digits]).sort(), [...grid.numbers.join("")].sort());
  assert.deepEqual(
    [asked, answered].map((parts) => parts.reduce((sum, { shaded }) => sum + shaded, 0)),
    [0, solution.filter((mark) => mark === SHADED).length],
  );
}

describe("a book in Chromium", () => {
  let browser = null;
  let puzzles = null;
  before(async function () {
    this.timeout(300_000);
    browser = await launchBrowser();
    const offered = generateRamp({
      sizes: readSizes("5-7,10,10,10,10,12,17,20x6,4x24,44"),
      tiers: [1, 2],
      count: 12,
      seed: "print",
    });
    puzzles = select(
      offered.map((puzzle, index) => ({ ...puzzle, title: TITLES[index % TITLES.length], author: `Setter ${index}` })),
    ).puzzles;
  });
  after(() => browser.close());

  for (const [index, paper] of PAPER_IDS.entries()) {
    for (const largePrint of paper === "a5" ? [false, true] : [false]) {
      it(`fits ${paper}${largePrint ? " in large print" : ""}, legibly, with true page numbers`, async () => {
        const book = typeset(puzzles, { paper, largePrint, nudges: true, title: TITLES[index + Number(largePrint)] });
        assert.match(book.warnings[0], /in parts/);
        const page = await browser.newPage();
        await page.emulateMedia({ media: "print" });
        await page.setContent([...book.chunks()].join(""));
        const { overflowing, contents, figures } = await page.evaluate(measure);
        assert.deepEqual(overflowing, []);
        assert.equal(contents.length, 5);
        assert.deepEqual(
          contents.filter(([listed, found]) => found !== listed),
          [],
        );
        assert.deepEqual(figures.filter(isTooSmall), []);
        for (const puzzle of book.index) assertPrinted(puzzle, figures);
        assert.ok(figures.every(({ answer, setter }) => answer || setter));
        const tens = figures.filter(({ number }) => book.index[number - 1].grid.width === 10);
        assert.deepEqual([tens.length, new Set(tens.map(({ answer, cell }) => `${answer} ${cell}`)).size], [8, 2]);
        const countPages = async () =>
          (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length;
        assert.equal(await countPages(), book.pages);
        await page.addStyleTag({ content: "@page { margin: 0.5in }" });
        assert.equal(await countPages(), book.pages, "where the browser imposes margins of its own");
        await page.close();
      });
    }
  }
});
