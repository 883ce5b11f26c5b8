import { shadingOnly } from "../engine/solver/solve";
import { drawBoard } from "./board";
import { LINE_EMS, pageLink, type Section, userText } from "./pages";
import { mm, type PageFormat } from "./paper";
import { EXAMPLE } from "./rules-page";

export interface Cover {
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
