import { parseDiagram } from "../engine/diagram";
import { cellsOf, colOf, movesBetween, noMarks, rowOf } from "../engine/grid";
import { capitalise } from "../engine/phrases";
import { RULES } from "../engine/rules";
import { shadingOnly } from "../engine/solver/solve";
import { FAMILIES, familyOf } from "../engine/techniques/ladder";
import { drawBoard } from "./board";
import { LINE_EMS, pageLink, type Section, userText } from "./pages";
import { mm, type PageFormat } from "./paper";
import type { BookPuzzle } from "./selection";

// This file makes the pages of a book that are mostly words: the rules, the cover and the nudges.

/** A block is HTML that stays on one page. It needs at most `height` millimetres. */
interface TextBlock {
  readonly height: number;
  readonly html: string;
}

/** A character of English text takes about this many ems of Helvetica. The figure leaves room for ragged lines. */
const CHARACTER_WIDTH = 0.51;

/** Estimates the height of our own English text, set in type of `em` millimetres. */
const textHeight = (text: string, width: number, em: number): number =>
  Math.ceil((text.length * CHARACTER_WIDTH * em) / width) * LINE_EMS * em;

const totalHeight = (blocks: readonly TextBlock[]): number => blocks.reduce((sum, { height }) => sum + height, 0);

const subheading = (text: string, { em }: PageFormat): TextBlock => ({
  height: 3.4 * em,
  html: `<h3>${text}</h3>`,
});

/** Joins blocks into one, so that no page break comes between them. */
const keepTogether = (...blocks: readonly TextBlock[]): TextBlock => ({
  height: totalHeight(blocks),
  html: blocks.map(({ html }) => html).join("\n"),
});

/** Fills the pages of a section with blocks, in order. */
function flow(blocks: readonly TextBlock[], format: PageFormat): Section["pages"] {
  const pages: TextBlock[][] = [[]];
  let room = format.height - format.heading;
  for (const block of blocks) {
    if (block.height > room) {
      pages.push([]);
      room = format.height;
    }
    pages[pages.length - 1].push(block);
    room -= block.height;
  }
  return pages.map((page) => () => keepTogether(...page).html);
}

/** Each step of the worked example has the position after it, and its caption. */
export const EXAMPLE = [
  [
    "1 2 3 4 / 3 (2) 3 1 / 3 4 2 3 / 2 3 4 4",
    "One of the two 3s in row 2 must be shaded, so the 2 between them stays. Circle it.",
  ],
  [
    "1 [2] 3 4 / 3 (2) 3 1 / 3 4 2 3 / 2 3 4 4",
    "That 2 may not repeat in its column, so shade the other 2. The cells beside it must stay.",
  ],
  [
    "(1) [2] (3) 4 / 3 (2) [3] 1 / 3 4 2 3 / 2 3 4 4",
    "Circle those. Now a 3 stays in column 3, so shade the 3 below it.",
  ],
  [
    "(1) [2] (3) (4) / (3) (2) [3] 1 / 3 4 2 3 / 2 3 4 4",
    "The 1 and the 3 in the top row each have just one way out. Keep both ways open.",
  ],
  [
    "(1) [2] (3) (4) / (3) (2) [3] 1 / [3] 4 2 3 / 2 3 4 [4]",
    "The newly circled 3 and 4 repeat in their columns. Shade the other 3 and the other 4.",
  ],
  [
    "(1) [2] (3) (4) / (3) (2) [3] (1) / [3] (4) (2) (3) / (2) (3) (4) [4]",
    "Nothing repeats, no shaded cells share an edge, and the rest hangs together. Solved!",
  ],
].map(([diagram, text]) => ({ ...parseDiagram(diagram), text }));

const RULE_TYPE = 1.15;
const STEP_GAP_EMS = 1.6;
const LEAST_STEP_WIDTH_EMS = 11;
const STEP_PADDING_EMS = 1.6;

export function rulesSection(format: PageFormat): Section {
  const { em, width } = format;
  const rules = Object.values(RULES).map((rule, index) => ({
    height: textHeight(rule, width - 2 * em, RULE_TYPE * em) + 0.4 * em,
    html: `<p class="rule"><b>${index + 1}</b><span>${capitalise(rule)}.</span></p>`,
  }));
  const title = subheading("An example", format);
  const [first, ...rest] = exampleRows(format, format.height - format.heading - totalHeight([...rules, title]));
  return {
    heading: "How to play",
    lead: "Each puzzle has one solution, and needs no guess. Shade cells so that:",
    kind: "text",
    pages: flow([...rules, keepTogether(title, first), ...rest], format),
  };
}

/**
 * With three steps to a row, the example fills the `room` on the first page. Large print has two to a row, and runs on
 * to the next page.
 */
function exampleRows({ em, width, height, puzzles }: PageFormat, room: number): TextBlock[] {
  const widthOf = (columns: number): number => (width - (columns - 1) * STEP_GAP_EMS * em) / columns;
  const columns = widthOf(3) >= LEAST_STEP_WIDTH_EMS * em ? 3 : 2;
  const column = widthOf(columns);
  const [{ grid }] = EXAMPLE;
  const caption = Math.max(...EXAMPLE.map(({ text }) => textHeight(text, column, em))) + STEP_PADDING_EMS * em;
  const rowHeight = Math.floor(columns === 3 ? room / 2 : Math.min(room, height / 2));
  const side = Math.min(column - 1, rowHeight - caption);
  const spare = rowHeight - caption - side;
  const steps = EXAMPLE.map(({ marks, text }, index) => {
    const moves = movesBetween(EXAMPLE[index - 1]?.marks ?? noMarks(grid), marks);
    const fresh = new Set(cellsOf(moves));
    const board = drawBoard({ grid, marks, fresh }, side / grid.width, puzzles.wantedPoints);
    return `<div class="step" style="width:${mm(column)}">${board}<p><b>${index + 1}</b>&ensp;${text}</p></div>`;
  });
  return Array.from({ length: steps.length / columns }, (_, row) => ({
    height: rowHeight,
    html: `<div class="columns" style="padding:${mm(spare / 4)} 0 ${mm(spare / 2)}">${steps.slice(row * columns, (row + 1) * columns).join("\n")}</div>`,
  }));
}

interface Cover {
  readonly title: string;
  readonly author?: string;
  /** The summary says in one line what is in the book. */
  readonly summary: string;
  /** The sections come in order, and the first begins on page 2. */
  readonly sections: readonly Section[];
}

/** Overestimates the width of bold text, in ems. From Hangul on, Unicode's characters are mostly square. */
const emsOf = (text: string): number => [...text].reduce((sum, character) => sum + (character < "\u1100" ? 0.7 : 1), 0);

/**
 * Gives the title's type size as a share of the page's width. The title has to fit its area, and its longest word has
 * to fit one line unless that would make the type tiny.
 */
function titleType(title: string): number {
  const longestWord = title.split(/\s/).reduce((most, word) => Math.max(most, emsOf(word)), 0);
  return Math.min(0.15, 0.36 / Math.sqrt(emsOf(title)), Math.max(0.055, 0.82 / longestWord));
}

/** The picture is the worked example, which gives away no puzzle of the book. */
export function drawCover({ title, author, summary, sections }: Cover, { width, height, em }: PageFormat): string {
  const { grid, marks } = EXAMPLE[EXAMPLE.length - 1];
  const side = Math.min(0.56 * width, 0.52 * height - sections.length * LINE_EMS * em);
  let page = 2;
  const lines: string[] = [];
  for (const { heading, aside = "", pages } of sections) {
    lines.push(pageLink(page, `<b>${heading}</b> ${aside}<i></i>${page}`));
    page += pages.length;
  }
  return `<div><h1 dir="auto" style="font-size:${mm(width * titleType(title))}">${userText(title)}</h1>
${author ? `<p><b>${userText(author)}</b></p>` : ""}<p>${summary}</p></div>
${drawBoard({ grid, marks: shadingOnly(marks) }, side / grid.width, 0)}
<nav>${lines.join("\n")}</nav>`;
}

const NUDGE_WIDTH_EMS = 18;
const WORDS = {
  name: "Words",
  summary: "A cell stays if it is not shaded. Twins are equal numbers in one line, and a pair is twins side by side.",
};

/** Gives for each puzzle the family of its crux and where to look, but not the mark to make. */
export function nudgesSection(puzzles: readonly BookPuzzle[], format: PageFormat): Section {
  const { em, width } = format;
  const highest = Math.max(...puzzles.map(({ tier }) => tier));
  const terms = [WORDS, ...FAMILIES.filter(({ tier }) => tier <= highest)].map(({ name, summary }) => ({
    height: textHeight(`${name}. ${summary}`, width, em) + 0.3 * em,
    html: `<p class="term"><b>${name}.</b> ${summary}</p>`,
  }));
  const ideas = [keepTogether(subheading("The ideas", format), terms[0]), ...terms.slice(1)];
  const unbroken = totalHeight(ideas) <= format.height ? [keepTogether(...ideas)] : ideas;
  return {
    heading: "Nudges",
    lead: "Stuck? Here is each puzzle’s hardest idea, and a cell that it decides.",
    kind: "text",
    pages: flow([...nudgeColumns(puzzles, format), ...unbroken], format),
  };
}

/** Each block fills a page, since the numbers run down one column and then the next. */
function nudgeColumns(puzzles: readonly BookPuzzle[], { em, width, height, heading }: PageFormat): TextBlock[] {
  const columns = Math.floor(width / (NUDGE_WIDTH_EMS * em));
  const lines = puzzles.map(({ grid, crux: { technique, cell } }, index) => {
    const place = `row ${rowOf(grid, cell) + 1}, col. ${colOf(grid, cell) + 1}`;
    return `<p class="nudge"><b>${index + 1}</b><span>${familyOf(technique)?.name}: ${place}</span></p>`;
  });
  const blocks: TextBlock[] = [];
  while (lines.length > 0) {
    const room = height - (blocks.length === 0 ? heading : 0);
    const rows = Math.min(Math.floor(room / (LINE_EMS * em + 0.02)), Math.ceil(lines.length / columns));
    const html = Array.from(
      { length: columns },
      () => `<div style="width:${mm(width / columns)}">${lines.splice(0, rows).join("\n")}</div>`,
    );
    blocks.push({ height: rows * LINE_EMS * em, html: `<div class="columns">${html.join("")}</div>` });
  }
  return blocks;
}
