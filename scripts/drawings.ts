import { parseDiagram } from "../src/engine/diagram";
import { BLANK, noMarks, withNumbers } from "../src/engine/grid";
import { ruleExamples, techniqueExample, type WorkedExample } from "../src/engine/reasoning/examples";
import { shadingOnly, solve } from "../src/engine/solver/solve";
import { LADDER } from "../src/engine/techniques/ladder";
import { pairs0 } from "../src/engine/techniques/pairs";
import { drawSvg } from "../src/format/print/svg";
import { techniquesPage } from "./techniques-page";

const PUZZLE = parseDiagram("1 5 2 4 4 6 / 4 6 1 2 3 5 / 5 3 2 1 5 6 / 6 4 4 4 2 5 / 3 4 6 5 1 2 / 4 3 3 2 5 5");
const SLOT = 240;

/** Pictures side by side on a white card, two to a row, each with its caption. */
function plate(lessons: readonly WorkedExample[]): string {
  const [width, height] = [Math.min(lessons.length, 2) * SLOT + 20, Math.ceil(lessons.length / 2) * SLOT + 20];
  const slots = lessons.map((lesson, index) => {
    const [x, y] = [10 + (index % 2) * SLOT, 10 + (index >> 1) * SLOT];
    const picture = drawSvg(lesson, lesson.emphasis).replace(
      /width="\d+" height="\d+"/,
      `x="${x + 25}" y="${y + 10}" width="190" height="190"`,
    );
    return `${picture}\n<text x="${x + SLOT / 2}" y="${y + 222}" text-anchor="middle" font-size="14">${lesson.text}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="Helvetica, Arial, sans-serif">
<rect width="${width}" height="${height}" rx="10" fill="#fff"/>\n${slots.join("\n")}\n</svg>\n`;
}

function walkthrough(): Record<string, string> {
  const { grid } = PUZZLE;
  const marks = shadingOnly(solve(grid)[0]);
  const captions = ["A number repeats", "Shaded cells share an edge", "A cell is cut off"];
  const show = (text: string, changes: Partial<WorkedExample>): WorkedExample => ({
    grid,
    marks,
    emphasis: {},
    text,
    ...changes,
  });
  const begun = solve(grid)[0].map((mark, cell) => ([13, 18, 19, 20, 21, 25].includes(cell) ? mark : 0));
  return {
    rules: plate([
      ...ruleExamples().map((lesson, index) => ({ ...lesson, text: captions[index] })),
      show("Solved", {}),
    ]),
    play: plate([show("The puzzle", { marks: noMarks(grid) }), show("The first marks", { marks: begun })]),
    hint: plate([{ ...techniqueExample(pairs0), text: "One 3 is shaded, so the 1 stays" }]),
    set: plate([
      show("Paint a shading", {
        grid: withNumbers(
          grid,
          grid.numbers.map(() => BLANK),
        ),
      }),
      show("Fill in the numbers", {}),
    ]),
  };
}

/** Every file that is drawn from the engine's own examples, by path. A test keeps them current. */
export function drawings(): Record<string, string> {
  return Object.fromEntries([
    ["docs/techniques.md", techniquesPage()],
    ...LADDER.map((technique) => {
      const lesson = techniqueExample(technique);
      return [`docs/techniques/${technique.id}.svg`, `${drawSvg(lesson, lesson.emphasis)}\n`];
    }),
    ...Object.entries(walkthrough()).map(([name, svg]) => [`media/walkthrough/${name}.svg`, svg]),
  ]);
}
