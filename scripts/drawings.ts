import { type Frame, joinSentences, type Sentence } from "../src/engine/argument";
import { parseDiagram } from "../src/engine/diagram";
import { BLANK, type Grid, noMarks, type Puzzle, withNumbers } from "../src/engine/grid";
import { ruleExamples, techniqueExample } from "../src/engine/reasoning/examples";
import { shadingOnly, solve } from "../src/engine/solver/solve";
import { LADDER } from "../src/engine/techniques/ladder";
import { pairs0 } from "../src/engine/techniques/pairs";
import type { Technique } from "../src/engine/techniques/technique";
import { drawSvg } from "../src/format/svg";
import { techniquesPage } from "./techniques-page";

const PUZZLE = parseDiagram("1 5 2 4 4 6 / 4 6 1 2 3 5 / 5 3 2 1 5 6 / 6 4 4 4 2 5 / 3 4 6 5 1 2 / 4 3 3 2 5 5");
const [PANEL_WIDTH, BOARD_WIDTH, MARGIN, LINE_HEIGHT] = [220, 190, 10, 17];
const CHARACTERS_PER_LINE = 30;

/** A panel is a board with a frame drawn over it, and the frame's sentence below. */
interface Panel extends Puzzle {
  readonly frame: Frame;
}

/** Breaks a sentence into lines of SVG text. Each cell is its number in bold, which the picture above points out. */
function captionLines(grid: Grid, sentence: Sentence): string[] {
  const bold = (words: string): string => `*${words.replaceAll(" ", "\u00a0")}*`;
  const text = sentence.flatMap((part) => {
    if (typeof part === "string") return part;
    return part.words ? bold(part.words) : joinSentences(part.cells.map((cell) => [bold(String(grid.numbers[cell]))]));
  });
  const lines = text.join("").match(new RegExp(`[^ ].{0,${CHARACTERS_PER_LINE}}(?= |$)`, "g")) ?? [];
  return lines.map((line) => line.replace(/\*(.+?)\*/g, '<tspan font-weight="bold">$1</tspan>'));
}

/** Lays panels out on a white card, in rows of about equal length. */
function drawPanels(panels: readonly Panel[], mostPerRow: number): string {
  const perRow = Math.ceil(panels.length / Math.ceil(panels.length / mostPerRow));
  const captions = panels.map(({ grid, frame }) => captionLines(grid, frame.sentence));
  const boardHeight = Math.max(...panels.map(({ grid }) => Math.round((BOARD_WIDTH * grid.height) / grid.width)));
  const panelHeight = boardHeight + 2 * MARGIN + LINE_HEIGHT * Math.max(...captions.map(({ length }) => length));
  const width = perRow * PANEL_WIDTH + 2 * MARGIN;
  const height = Math.ceil(panels.length / perRow) * panelHeight + 2 * MARGIN;
  const drawn = panels.map((panel, index) => {
    const middle = MARGIN + ((index % perRow) + 0.5) * PANEL_WIDTH;
    const top = 2 * MARGIN + Math.floor(index / perRow) * panelHeight;
    const place = `x="${middle - BOARD_WIDTH / 2}" y="${top}" width="${BOARD_WIDTH}" height="${boardHeight}"`;
    const lines = captions[index].map(
      (line, row) =>
        `<text x="${middle}" y="${top + boardHeight + (row + 1) * LINE_HEIGHT}" text-anchor="middle">${line}</text>`,
    );
    return [drawSvg(panel, panel.frame).replace(/width="\d+" height="\d+"/, place), ...lines].join("\n");
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="Helvetica, Arial, sans-serif" font-size="13">
<rect width="${width}" height="${height}" rx="10" fill="#fff"/>\n${drawn.join("\n")}\n</svg>\n`;
}

function panelsOf(technique: Technique): Panel[] {
  const { grid, marks, frames } = techniqueExample(technique);
  return frames.map((frame) => ({ grid, marks, frame }));
}

function walkthrough(): Record<string, Panel[]> {
  const { grid } = PUZZLE;
  const [solution] = solve(grid);
  const marks = shadingOnly(solution);
  const panel = (caption: string, changes: Partial<Puzzle> = {}): Panel => ({
    grid,
    marks,
    frame: { sentence: [caption] },
    ...changes,
  });
  const begun = solution.map((mark, cell) => ([13, 18, 19, 20, 21, 25].includes(cell) ? mark : 0));
  const blank = withNumbers(
    grid,
    grid.numbers.map(() => BLANK),
  );
  return {
    rules: [...ruleExamples().map((example) => ({ ...example, frame: example.frames[0] })), panel("Solved")],
    play: [panel("The puzzle", { marks: noMarks(grid) }), panel("The first marks", { marks: begun })],
    hint: panelsOf(pairs0),
    set: [panel("Paint a shading", { grid: blank }), panel("Fill in the numbers")],
  };
}

/** Gives every file that is drawn from the engine's own examples, by path. A test keeps them current. */
export function drawings(): Record<string, string> {
  return Object.fromEntries([
    ["docs/techniques.md", techniquesPage()],
    ...LADDER.map((technique) => [`docs/techniques/${technique.id}.svg`, drawPanels(panelsOf(technique), 4)]),
    ...Object.entries(walkthrough()).map(([name, panels]) => [`media/walkthrough/${name}.svg`, drawPanels(panels, 2)]),
  ]);
}
