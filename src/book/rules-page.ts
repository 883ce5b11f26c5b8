import { parseDiagram } from "../engine/diagram";
import { movesBetween, noMarks } from "../engine/grid";
import { capitalised } from "../engine/phrases";
import { RULES } from "../engine/rules";
import { drawBoard } from "./board";
import type { Section } from "./pages";
import { mm, type PageFormat } from "./paper";
import { flow, subheading, type TextBlock, textHeight, together, totalHeight } from "./text-flow";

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
    html: `<p class="rule"><b>${index + 1}</b><span>${capitalised(rule)}.</span></p>`,
  }));
  const title = subheading("An example", format);
  const [first, ...rest] = exampleRows(format, format.height - format.heading - totalHeight([...rules, title]));
  return {
    heading: "How to play",
    lead: "Each puzzle has one solution, and needs no guess. Shade cells so that:",
    kind: "text",
    pages: flow([...rules, together(title, first), ...rest], format),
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
    const fresh = new Set(moves.map(({ cell }) => cell));
    const board = drawBoard({ grid, marks, fresh }, side / grid.width, puzzles.wantedPoints);
    return `<div class="step" style="width:${mm(column)}">${board}<p><b>${index + 1}</b>&ensp;${text}</p></div>`;
  });
  return Array.from({ length: steps.length / columns }, (_, row) => ({
    height: rowHeight,
    html: `<div class="columns" style="padding:${mm(spare / 4)} 0 ${mm(spare / 2)}">${steps.slice(row * columns, (row + 1) * columns).join("\n")}</div>`,
  }));
}
