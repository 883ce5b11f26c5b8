import { type Grid, sizeName } from "../../engine/grid";
import { count } from "../../engine/phrases";
import { shadingOnly } from "../../engine/solver/solve";
import { TIER_NAMES, TIERS, type Tier } from "../../engine/tiers";
import { drawCover } from "./cover";
import { byline, type Figure, GridPages } from "./grid-pages";
import { nudgesSection } from "./nudges";
import { htmlDocument, pageLink, type Section } from "./pages";
import { type PageFormat, type PrintOptions, pageFormat } from "./paper";
import { rulesSection } from "./rules-page";
import type { BookPuzzle } from "./selection";

export interface BookOptions extends PrintOptions {
  readonly title?: string;
  readonly author?: string;
  readonly nudges?: boolean;
}

export interface Book {
  /** The HTML file, a page at a time. */
  chunks(): Iterable<string>;
  readonly pages: number;
  /** Where each puzzle is, in the book's order. */
  readonly places: readonly { readonly page: number; readonly answerPage: number }[];
  /** About puzzles that are too large for the paper. */
  readonly warnings: readonly string[];
}

const CHAPTER_LEADS: Readonly<Record<Tier, string>> = {
  1: "Start from equal numbers that lie side by side, or one cell apart.",
  2: "Look into the corners, and let no part of the board be walled off.",
  3: "Now pairs work together: stacked, crossing, or up against a wall.",
  4: "Follow the walls. Two cells far apart may close one between them.",
  5: "Each needs a what-if: suppose a mark, and follow it until a rule breaks.",
};

const range = (first: string | number, last: string | number, to: string): string =>
  first === last ? `${first}` : `${first}${to}${last}`;

function sizeRange(puzzles: readonly { readonly grid: Grid }[]): string {
  const grids = puzzles.map(({ grid }) => grid).sort((a, b) => a.numbers.length - b.numbers.length);
  return range(sizeName(grids[0]), sizeName(grids[grids.length - 1]), " to ");
}

function sizeWarnings(chapters: readonly GridPages<Figure>[], { paper, puzzles }: PageFormat): string[] {
  const outcomes = [
    ["printed in parts to be joined", chapters.flatMap(({ inParts }) => inParts)],
    [`printed in less than ${puzzles.wantedPoints} pt`, chapters.flatMap(({ inSmallType }) => inSmallType)],
  ] as const;
  return outcomes
    .filter(([, numbers]) => numbers.length > 0)
    .map(([outcome, numbers]) => `Too large for ${paper.name}, and so ${outcome}: No. ${numbers.join(", ")}.`);
}

/** Typesets at least one puzzle, in the order of `select`. */
export function typeset(selected: readonly BookPuzzle[], options: BookOptions = {}): Book {
  const format = pageFormat(options);
  const title = options.title?.trim() || "Hitori";
  // The setter of every puzzle is named once, on the cover.
  const soleSetter = selected.every(({ author }) => author === selected[0].author) ? selected[0].author : undefined;
  const author = options.author?.trim() || soleSetter;
  const puzzles =
    soleSetter && soleSetter === author ? selected.map((puzzle) => ({ ...puzzle, author: undefined })) : selected;
  const kind = puzzles.some(byline) ? "titled puzzles" : "puzzles";

  const rules = rulesSection(format);
  let nextPage = 2 + rules.pages.length;
  const pageOf = new Map<number, number>();
  const chapters = TIERS.flatMap((tier) => {
    const members = puzzles.filter((puzzle) => puzzle.tier === tier);
    if (members.length === 0) return [];
    const pages = new GridPages(members, format, kind);
    for (const [number, page] of pages.pageNumbers(nextPage)) pageOf.set(number, page);
    nextPage += pages.length;
    return { tier, pages, numbers: range(members[0].number, members[members.length - 1].number, "–") };
  });
  const nudges = options.nudges ? [nudgesSection(puzzles, format)] : [];
  nextPage += nudges[0]?.pages.length ?? 0;
  const solutions = puzzles.map(
    ({ number, grid, solution }): Figure => ({ number, grid, marks: shadingOnly(solution) }),
  );
  const answers = new GridPages(solutions, format, "answers");
  const answerPageOf = new Map(answers.pageNumbers(nextPage));
  const places = puzzles.map(({ number }) => ({
    page: pageOf.get(number) as number,
    answerPage: answerPageOf.get(number) as number,
  }));

  const sections: Section[] = [
    rules,
    ...chapters.map(({ tier, pages, numbers }) =>
      pages.section(
        { heading: TIER_NAMES[tier], aside: `No. ${numbers}`, lead: CHAPTER_LEADS[tier] },
        ({ number }) => `Answer on ${pageLink(places[number - 1].answerPage)}`,
      ),
    ),
    ...nudges,
    answers.section({ heading: "Answers", lead: "Each names the page of its puzzle." }, ({ number }) =>
      pageLink(places[number - 1].page),
    ),
  ];
  const tiers = range(TIER_NAMES[chapters[0].tier], TIER_NAMES[chapters[chapters.length - 1].tier], " to ");
  const summary = [count(puzzles.length, "puzzle"), sizeRange(puzzles), tiers].join(" · ");
  return {
    chunks: () => htmlDocument(title, format, sections, drawCover({ title, author, summary, sections }, format)),
    pages: nextPage + answers.length - 1,
    places,
    warnings: sizeWarnings(
      chapters.map(({ pages }) => pages),
      format,
    ),
  };
}
