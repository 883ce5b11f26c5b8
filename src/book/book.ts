import { type Grid, sizeName } from "../engine/grid";
import { count } from "../engine/phrases";
import { shadingOnly } from "../engine/solver/solve";
import { TIER_NAMES, TIERS, type Tier } from "../engine/tiers";
import { byline, type Figure, GridPages, GridSizes } from "./grid-pages";
import { htmlDocument, pageLink, type Section } from "./pages";
import { type PageFormat, type PrintOptions, pageFormat } from "./paper";
import type { BookPuzzle } from "./selection";
import { drawCover, nudgesSection, rulesSection } from "./text-pages";

export interface BookOptions extends PrintOptions {
  readonly title?: string;
  readonly author?: string;
  readonly nudges?: boolean;
  /** The puzzles stay in the order given, rather than rise in difficulty through a chapter for each tier. */
  readonly keepOrder?: boolean;
}

export interface Book {
  /** Yields the HTML file a page at a time, so that a long book need not be held in memory. */
  chunks(): Iterable<string>;
  readonly pages: number;
  /** The index lists the puzzles in the book's order, each with its number and its pages. */
  readonly index: readonly (BookPuzzle & Figure & { readonly page: number; readonly answerPage: number })[];
  /** These name the puzzles that are too large for the paper. */
  readonly warnings: readonly string[];
}

const CHAPTER_LEADS: Readonly<Record<Tier, string>> = {
  1: "Start from equal numbers that lie side by side, or one cell apart.",
  2: "Look into the corners, and let no part of the board be walled off.",
  3: "Now pairs work together: stacked, crossing, or up against a wall.",
  4: "Follow the walls. Two cells far apart may close one between them.",
  5: "Twins can bridge two walls. Where no loop shows, suppose a mark and follow it.",
};

const describeRange = (first: string | number, last: string | number, to: string): string =>
  first === last ? `${first}` : `${first}${to}${last}`;

function sizeRange(puzzles: readonly { readonly grid: Grid }[]): string {
  const grids = puzzles.map(({ grid }) => grid).sort((a, b) => a.numbers.length - b.numbers.length);
  return describeRange(sizeName(grids[0]), sizeName(grids[grids.length - 1]), " to ");
}

function sizeWarnings(figures: readonly Figure[], sizes: GridSizes, { paper, puzzles }: PageFormat): string[] {
  const outcomes = [
    ["printed in parts to be joined", figures.filter(({ grid }) => sizes.of(grid).parts.length > 1)],
    [`printed in less than ${puzzles.wantedPoints} pt`, figures.filter(({ grid }) => sizes.of(grid).inSmallType)],
  ] as const;
  return outcomes
    .filter(([, found]) => found.length > 0)
    .map(([outcome, found]) => {
      const numbers = found.map(({ number }) => number).join(", ");
      return `Too large for ${paper.name}, and so ${outcome}: No. ${numbers}.`;
    });
}

function chaptersOf<T extends BookPuzzle>(
  puzzles: readonly T[],
  keepOrder = false,
): (Omit<Section, "kind" | "pages"> & { members: readonly T[] })[] {
  if (keepOrder)
    return [{ heading: "Puzzles", lead: "Each names its tier, and the page of its answer.", members: puzzles }];
  return TIERS.map((tier) => ({
    heading: TIER_NAMES[tier],
    lead: CHAPTER_LEADS[tier],
    members: puzzles.filter((puzzle) => puzzle.tier === tier),
  })).filter(({ members }) => members.length > 0);
}

/** There must be at least one puzzle. */
export function typeset(selected: readonly BookPuzzle[], options: BookOptions = {}): Book {
  const format = pageFormat(options);
  const title = options.title?.trim() || "Hitori";
  // The setter of every puzzle is named once, on the cover.
  const soleSetter = selected.every(({ author }) => author === selected[0].author) ? selected[0].author : undefined;
  const author = options.author?.trim() || soleSetter;
  const ordered = options.keepOrder ? selected : selected.toSorted((a, b) => a.tier - b.tier || a.score - b.score);
  const puzzles = ordered.map((puzzle, index) => ({
    ...puzzle,
    number: index + 1,
    author: soleSetter && soleSetter === author ? undefined : puzzle.author,
  }));
  const sizes = new GridSizes(puzzles, format, puzzles.some(byline) ? "titled puzzles" : "puzzles");

  const rules = rulesSection(format);
  let nextPage = 2 + rules.pages.length;
  const pageOf = new Map<number, number>();
  const chapters = chaptersOf(puzzles, options.keepOrder).map(({ members, ...words }) => {
    const pages = new GridPages(members, sizes);
    for (const [number, page] of pages.pageNumbers(nextPage)) pageOf.set(number, page);
    nextPage += pages.length;
    return {
      ...words,
      aside: `No. ${describeRange(members[0].number, members[members.length - 1].number, "–")}`,
      pages,
    };
  });
  const nudges = options.nudges ? [nudgesSection(puzzles, format)] : [];
  nextPage += nudges[0]?.pages.length ?? 0;
  const solutions = puzzles.map(
    ({ number, grid, solution }): Figure => ({ number, grid, marks: shadingOnly(solution) }),
  );
  const answers = new GridPages(solutions, new GridSizes(solutions, format, "answers"));
  const answerPageOf = new Map(answers.pageNumbers(nextPage));
  const index = puzzles.map((puzzle) => ({
    ...puzzle,
    page: pageOf.get(puzzle.number) as number,
    answerPage: answerPageOf.get(puzzle.number) as number,
  }));

  const sections: Section[] = [
    rules,
    ...chapters.map(({ pages, ...words }) =>
      pages.section(words, ({ number, tier }) => {
        const answer = pageLink(index[number - 1].answerPage);
        return options.keepOrder ? `${TIER_NAMES[tier]} · ${answer}` : `Answer on ${answer}`;
      }),
    ),
    ...nudges,
    answers.section({ heading: "Answers", lead: "Each names the page of its puzzle." }, ({ number }) =>
      pageLink(index[number - 1].page),
    ),
  ];
  const used = TIERS.filter((tier) => puzzles.some((puzzle) => puzzle.tier === tier));
  const tiers = describeRange(TIER_NAMES[used[0]], TIER_NAMES[used[used.length - 1]], " to ");
  const summary = [count(puzzles.length, "puzzle"), sizeRange(puzzles), tiers].join(" · ");
  return {
    chunks: () => htmlDocument(title, format, sections, drawCover({ title, author, summary, sections }, format)),
    pages: nextPage + answers.length - 1,
    index,
    warnings: sizeWarnings(puzzles, sizes, format),
  };
}
