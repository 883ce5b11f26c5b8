import { colOf, rowOf } from "../engine/grid";
import { FAMILIES, familyOf } from "../engine/techniques/ladder";
import { LINE_EMS, type Section } from "./pages";
import { mm, type PageFormat } from "./paper";
import type { BookPuzzle } from "./selection";
import { flow, subheading, type TextBlock, textHeight, together, totalHeight } from "./text-flow";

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
  const ideas = [together(subheading("The ideas", format), terms[0]), ...terms.slice(1)];
  const unbroken = totalHeight(ideas) <= format.height ? [together(...ideas)] : ideas;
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
