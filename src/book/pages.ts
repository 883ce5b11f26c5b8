import { escapeMarkup } from "../format/svg";
import { BINDING, FOOTER_EMS, mm, type PageFormat } from "./paper";

/** A section is a run of pages under one heading. Its strings are HTML. */
export interface Section {
  readonly heading: string;
  /** This stands at the far end of the heading's line. */
  readonly aside?: string;
  /** The lead stands below the heading, and may take two lines. */
  readonly lead: string;
  readonly kind: "text" | "puzzles" | "titled puzzles" | "answers";
  /** Each draws its page on demand, so that a long book need not be held in memory. */
  readonly pages: readonly (() => string)[];
}

/** The style sheet gives the captions of each kind of page this height, in ems. */
export const CAPTION_EMS = { puzzles: 3.8, "titled puzzles": 4.6, answers: 1.6 } as const;
export const LINE_EMS = 1.45;

export const pageLink = (page: number, text = `page ${page}`): string => `<a href="#page-${page}">${text}</a>`;

/** Users' text may be in any script, and may run either way. */
export const userText = (text: string): string => `<bdi>${escapeMarkup(text)}</bdi>`;

// Every box has its size from here or from the layout, so no browser has a page break to choose.
// Safari ignores the margin of @page and keeps its own, so a page's margins shrink by as much as its width has.
// Without the clip, Firefox adds a blank last page where the margins leave little to spare.
// Browsers leave backgrounds off paper, so all that is printed is text, a border or SVG.
const styleSheet = ({ paper, em, width, height, heading }: PageFormat): string => `
@page { size: ${mm(paper.width)} ${mm(paper.height)}; margin: 0 }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { font: ${(em + 0.002).toFixed(3)}mm/${LINE_EMS} Helvetica, Arial, "Liberation Sans", sans-serif; color: #000; text-size-adjust: none }
h1, h2, h3, figcaption b, .lead, .cover p { font-family: Georgia, "Noto Serif", "Times New Roman", serif; font-variant-numeric: lining-nums }
a { color: inherit; text-decoration: none }
svg { display: block; margin: 0 auto; overflow: visible; text-anchor: middle }
.page { --margin: clamp(0mm, (100% - ${mm(width + BINDING)}) / 2, ${mm(paper.margin)}); padding: var(--margin) 0 0 calc(var(--margin) + ${mm(BINDING)}); break-inside: avoid; overflow-y: clip }
.page + .page { break-before: page }
.page:nth-child(even) { padding-left: var(--margin) }
.content { width: ${mm(width)}; height: ${mm(height)}; display: flex; flex-direction: column }
header { height: ${mm(heading)}; flex: none }
header div { display: flex; justify-content: space-between; align-items: baseline; border-bottom: .5mm solid; margin-bottom: .45em; white-space: nowrap }
h2 { font-size: 2.3em; line-height: 1.3 }
.lead { font-style: italic; line-height: 1.3 }
footer { width: ${mm(width)}; height: ${FOOTER_EMS}em; display: flex; align-items: end; gap: 1em; white-space: nowrap; line-height: 1.2 }
footer span { color: #555; overflow: hidden; text-overflow: ellipsis }
.page:nth-child(odd) footer { flex-direction: row-reverse }
.rows { flex: 1; display: flex; flex-direction: column }
.puzzles .rows:first-child { justify-content: center }
.row { flex: auto; display: flex; justify-content: center; align-items: center }
.answers .row { justify-content: start; align-items: start }
figure { flex: none }
figcaption, figure p { display: flex; justify-content: space-between; gap: .6em; line-height: 1.15 }
figure p { height: 1.7em; align-items: end; white-space: nowrap; color: #444 }
.puzzles figcaption { height: 2.1em; padding-bottom: .4em; align-items: end }
.titled figcaption { height: 2.9em }
.puzzles figcaption b { font-size: 1.6em; line-height: .9 }
.puzzles figcaption div { flex: 1; min-width: 0; line-height: 1.25; margin-bottom: -.1em }
.puzzles figcaption div > * { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1; overflow: hidden; overflow-wrap: anywhere }
.puzzles figcaption div > :only-child { -webkit-line-clamp: 2 }
.answers figcaption { height: ${CAPTION_EMS.answers}em; align-items: baseline; white-space: nowrap }
.answers figcaption span { color: #444 }
.columns { display: flex; justify-content: space-between }
.columns > * { flex: none }
.text h3 { font-size: 1.4em; line-height: 1.5; padding-top: .8em }
.term { padding-bottom: .3em }
.rule { display: flex; gap: .7em; font-size: 1.15em; padding-bottom: .3em }
.step svg { margin: 0 0 .6em .3mm }
.step { padding: .5em 0 }
.nudge { display: flex; gap: .7em; white-space: nowrap }
.nudge b { width: 2.3em; flex: none; text-align: right }
.cover .content { height: ${mm(paper.height - 2 * paper.margin)}; border: 1.2mm solid; padding: ${mm(width * 0.07)}; justify-content: space-between; text-align: center }
.cover h1 { line-height: 1.2; word-break: keep-all; overflow-wrap: anywhere; text-wrap: balance; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 4; overflow: hidden }
.cover p { font-size: ${mm(width / 30)}; line-height: 1.3; margin-top: .6em; max-height: 2.6em; overflow: hidden }
.cover svg path:first-child { fill: #000 }
nav { width: 80%; margin: 0 auto }
nav a { display: flex; gap: .5em; align-items: baseline; white-space: nowrap }
nav i { flex: 1; border-bottom: .3mm dotted #777 }
@media screen {
  body { background: #777; display: grid; grid-template-columns: max-content; justify-content: safe center; gap: 8mm 0; padding: 8mm }
  .page { --margin: ${mm(paper.margin)}; width: ${mm(paper.width)}; height: ${mm(paper.height)}; background: #fff; box-shadow: 0 0 2mm #0008; content-visibility: auto }
}
@media screen and (min-width: ${mm(2 * paper.width + 16)}) {
  body { grid-template-columns: max-content max-content }
  .page:first-child { grid-column: 2 }
}
`;

/** Writes one HTML file that needs nothing else, in pieces. A cover, if there is one, is page 1. */
export function* htmlDocument(
  title: string,
  format: PageFormat,
  sections: readonly Section[],
  cover?: string,
): Generator<string> {
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title>
<style>${styleSheet(format)}</style>
</head>
<body>
`;
  if (cover) yield `<section class="page cover"><div class="content">${cover}</div></section>\n`;
  let number = cover ? 1 : 0;
  for (const { heading, aside = "", lead, kind, pages } of sections) {
    const header = `<header><div><h2>${heading}</h2><span>${aside}</span></div><p class="lead">${lead}</p></header>`;
    for (const [index, draw] of pages.entries()) {
      number++;
      // Odd pages lie on the right, and name the section. Even ones name the book.
      const footer = `<footer><b>${number}</b><span>${number % 2 === 1 ? heading : userText(title)}</span></footer>`;
      yield `<section class="page ${kind}" id="page-${number}"><div class="content">${index === 0 ? header : ""}\n${draw()}</div>${footer}</section>\n`;
    }
  }
  yield "</body>\n</html>\n";
}
