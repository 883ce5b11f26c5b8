import { LINE_EMS, type Section } from "./pages";
import type { PageFormat } from "./paper";

/** A block is HTML that stays on one page. It needs at most `height` millimetres. */
export interface TextBlock {
  readonly height: number;
  readonly html: string;
}

/** A character of English text takes about this many ems of Helvetica. The figure leaves room for ragged lines. */
const CHARACTER_WIDTH = 0.51;

/** Estimates the height of our own English text, set in type of `em` millimetres. */
export const textHeight = (text: string, width: number, em: number): number =>
  Math.ceil((text.length * CHARACTER_WIDTH * em) / width) * LINE_EMS * em;

export const totalHeight = (blocks: readonly TextBlock[]): number =>
  blocks.reduce((sum, { height }) => sum + height, 0);

export const subheading = (text: string, { em }: PageFormat): TextBlock => ({
  height: 3.4 * em,
  html: `<h3>${text}</h3>`,
});

/** Joins blocks into one, so that no page break comes between them. */
export const together = (...blocks: readonly TextBlock[]): TextBlock => ({
  height: totalHeight(blocks),
  html: blocks.map(({ html }) => html).join("\n"),
});

/** Fills the pages of a section with blocks, in order. */
export function flow(blocks: readonly TextBlock[], format: PageFormat): Section["pages"] {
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
  return pages.map((page) => () => together(...page).html);
}
