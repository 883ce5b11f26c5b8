import { cellAt, type Grid, type Marks, type Size, sizeName } from "../engine/grid";
import { cellName } from "../engine/phrases";
import { cellForPoints, drawBoard, type Region } from "./board";
import { type Area, cellIn, heightOf, paginate, placeFor, wholePage } from "./layout";
import { CAPTION_EMS, type Section, userText } from "./pages";
import { type GridScale, mm, type PageFormat } from "./paper";

/** A figure is a grid that is printed under its number. */
export interface Figure {
  readonly number: number;
  readonly grid: Grid;
  readonly marks?: Marks;
  readonly title?: string;
  readonly author?: string;
}

/** The title and the setter's name each have a line of their own, so that neither can push the other out. */
export const byline = ({ title, author }: Figure): string =>
  [title && `<span>${userText(title)}</span>`, author && `<i>by ${userText(author)}</i>`].filter(Boolean).join("");

export type PagesKind = keyof typeof CAPTION_EMS;

/** A fit says how all the grids of one size are printed. */
interface Fit {
  readonly cell: number;
  /** Each part stands in a column of this width. */
  readonly width: number;
  /** A grid that is too large for a page has several parts. */
  readonly parts: readonly Region[];
  readonly inSmallType: boolean;
}

/** This share of the answers, from the smallest up, get places of one size. Only the rest break up the pages. */
const ANSWERS_ALIKE = 0.9;

/** Settles one cell size for each size of grid, for all the puzzles of a book or for all of its answers. */
export class GridSizes {
  readonly scale: GridScale;
  readonly area: Area;
  private readonly fits = new Map<string, Fit>();

  constructor(
    figures: readonly Figure[],
    format: PageFormat,
    readonly kind: PagesKind,
  ) {
    this.scale = kind === "answers" ? format.answers : format.puzzles;
    this.area = {
      ...format,
      gap: this.scale.gap,
      captionWidth: this.scale.captionWidth * format.em,
      captionHeight: CAPTION_EMS[kind] * format.em,
    };
    const grids = figures.map(({ grid }) => grid).sort((a, b) => a.numbers.length - b.numbers.length);
    const large = kind === "answers" ? grids[Math.ceil(grids.length * ANSWERS_ALIKE) - 1] : undefined;
    const usualPlace = large && placeFor(large, this.leastCell([large]), this.area);
    for (const grid of grids) {
      const alike = (other: Grid): boolean => other.width === grid.width && other.height === grid.height;
      if (!this.fits.has(sizeName(grid))) this.fits.set(sizeName(grid), this.fit(grids.filter(alike), usualPlace));
    }
  }

  of = (grid: Size): Fit => this.fits.get(sizeName(grid)) as Fit;

  private leastCell(grids: readonly Grid[]): number {
    return Math.max(this.scale.leastCell, cellForPoints(grids, this.scale.wantedPoints));
  }

  private fit(grids: readonly Grid[], usualPlace: Size | undefined): Fit {
    const { scale, area } = this;
    const [grid] = grids;
    const page = wholePage(area);
    const smallest = cellForPoints(grids, scale.leastPoints);
    const cols = cutIntoSpans(grid.width, Math.floor(page.width / smallest));
    const rows = cutIntoSpans(grid.height, Math.floor(page.height / smallest));
    const parts = rows.flatMap((down) =>
      cols.map((across) => ({ row: down.start, col: across.start, width: across.length, height: down.length })),
    );
    const least = this.leastCell(grids);
    const place = usualPlace && cellIn(usualPlace, grid) >= least ? usualPlace : placeFor(grid, least, area);
    const cell = Math.min(cellIn(place, parts[0]), Math.max(least, scale.largestCell));
    const inSmallType = parts.length === 1 && cell < cellForPoints(grids, scale.wantedPoints);
    return { cell, width: place.width, parts, inSmallType };
  }
}

/** A part is a whole figure, or one piece of a figure that is too large for a page. Its size is in millimetres. */
interface Part<T> extends Size {
  readonly figure: T;
  readonly region: Region;
}

/** Lays out a run of grids before any is drawn, so that a caption can name any page. */
export class GridPages<T extends Figure> {
  private readonly pages: Part<T>[][][];

  constructor(
    figures: readonly T[],
    private readonly sizes: GridSizes,
  ) {
    const parts = figures.flatMap((figure) => {
      const { cell, width, parts } = sizes.of(figure.grid);
      return parts.map((region) => ({ figure, region, width, height: cell * region.height }));
    });
    this.pages = paginate(parts, sizes.area);
  }

  get length(): number {
    return this.pages.length;
  }

  /** Gives each figure's number with the page on which it starts, given the number of the first page. */
  pageNumbers(first: number): [figure: number, page: number][] {
    return this.pages.flatMap((rows, index) =>
      rows
        .flat()
        .filter(({ region }) => region.row + region.col === 0)
        .map(({ figure }): [number, number] => [figure.number, first + index]),
    );
  }

  /** `note` gives the HTML for the right end of a figure's caption. */
  section(words: Omit<Section, "kind" | "pages">, note: (figure: T) => string): Section {
    const { area, kind } = this.sizes;
    const drawRow = (row: readonly Part<T>[]): string => {
      const figures = row.map((part) => this.drawPart(part, note(part.figure)));
      // Spare height is shared out between the rows, but never so much that they drift apart.
      const tallest = mm(1.15 * heightOf(row) + area.captionHeight);
      return `<div class="row" style="max-height:${tallest};gap:${mm(area.gap)}">${figures.join("\n")}</div>`;
    };
    const pages = this.pages.map(
      (rows) => () => `<div class="rows" style="gap:${mm(area.gap)}">${rows.map(drawRow).join("\n")}</div>`,
    );
    return { ...words, kind, pages };
  }

  private drawPart({ figure, region, width: column }: Part<T>, note: string): string {
    const { area, kind, scale } = this.sizes;
    const { cell } = this.sizes.of(figure.grid);
    const width = Math.max(area.captionWidth, cell * region.width);
    const board = drawBoard({ ...figure, region }, cell, scale.wantedPoints);
    const part = partName(figure.grid, region);
    const number = `<b>${figure.number}</b>`;
    const content =
      kind === "answers"
        ? `<figcaption>${number}${part ?? ""}<span>${note}</span></figcaption>${board}`
        : `<figcaption>${number}<div>${byline(figure)}</div></figcaption>${board}<p><span>${part ?? sizeName(figure.grid)}</span><span>${note}</span></p>`;
    return `<figure style="width:${mm(width)};margin:0 ${mm((column - width) / 2)}">${content}</figure>`;
  }
}

/** Cuts a length into as few spans as it can, none longer than `most` or than the first. */
function cutIntoSpans(total: number, most: number): { start: number; length: number }[] {
  const count = Math.ceil(total / most);
  const start = (index: number): number => Math.ceil((total * index) / count);
  return Array.from({ length: count }, (_, index) => ({
    start: start(index),
    length: start(index + 1) - start(index),
  }));
}

function partName(grid: Grid, { row, col, width, height }: Region): string | undefined {
  if (width === grid.width && height === grid.height) return undefined;
  return `${cellName(grid, cellAt(grid, row, col))} to ${cellName(grid, cellAt(grid, row + height - 1, col + width - 1))}`;
}
