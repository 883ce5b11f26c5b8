import { cellAt, type Grid, type Marks, sizeName } from "../../engine/grid";
import { cellName } from "../../engine/phrases";
import { cellForPoints, drawBoard, type Region } from "./board";
import { type Area, type Box, cellSize, type GridRow, paginate } from "./layout";
import { CAPTION_EMS, type Section, userText } from "./pages";
import { type GridScale, mm, type PageFormat } from "./paper";

/** A grid to print, under its number. */
export interface Figure {
  readonly number: number;
  readonly grid: Grid;
  readonly marks?: Marks;
  readonly title?: string;
  readonly author?: string;
}

export const byline = ({ title, author }: Figure): string =>
  [title && userText(title), author && `<i>by ${userText(author)}</i>`].filter(Boolean).join(" ");

/** A whole figure, or one part of one that is too large for a page. */
interface Part<T> extends Box {
  readonly figure: T;
  readonly size: Region;
}

/** The pages of one run of grids. They are laid out first, so that captions can name any page. */
export class GridPages<T extends Figure> {
  /** The numbers of the figures that are too large for a page. */
  readonly inParts: number[] = [];
  /** The numbers of the figures whose digits are smaller than wanted. */
  readonly inSmallType: number[] = [];
  private readonly scale: GridScale;
  private readonly area: Area;
  private readonly pages: GridRow<Part<T>>[][];

  constructor(
    figures: readonly T[],
    format: PageFormat,
    private readonly kind: keyof typeof CAPTION_EMS,
  ) {
    this.scale = kind === "answers" ? format.answers : format.puzzles;
    this.area = {
      ...format,
      ...this.scale,
      captionWidth: this.scale.captionWidth * format.em,
      captionHeight: CAPTION_EMS[kind] * format.em,
    };
    this.pages = paginate(
      figures.flatMap((figure) => this.partsOf(figure)),
      this.area,
    );
  }

  get length(): number {
    return this.pages.length;
  }

  /** Each figure's number with the page on which it starts, given the number of the first page. */
  pageNumbers(first: number): [figure: number, page: number][] {
    return this.pages.flatMap((rows, index) =>
      rows
        .flatMap(({ boxes }) => boxes)
        .filter(({ size }) => size.row + size.col === 0)
        .map(({ figure }): [number, number] => [figure.number, first + index]),
    );
  }

  /** `note` gives the HTML for the right end of a figure's caption. */
  section(words: Omit<Section, "kind" | "pages">, note: (figure: T) => string): Section {
    const { gap, captionHeight } = this.area;
    const drawRow = (row: GridRow<Part<T>>): string => {
      const figures = row.boxes.map((part) => this.drawPart(part, row, note(part.figure)));
      // Spare height is shared out between the rows, but never so much that they drift apart.
      return `<div class="row" style="max-height:${mm(1.15 * row.height + captionHeight)}">${figures.join("\n")}</div>`;
    };
    const pages = this.pages.map(
      (rows) => () => `<div class="rows" style="gap:${mm(gap)}">${rows.map(drawRow).join("\n")}</div>`,
    );
    return { ...words, kind: this.kind, pages };
  }

  private drawPart(part: Part<T>, row: GridRow<Part<T>>, note: string): string {
    const { figure, size } = part;
    const cell = cellSize(part, row);
    const width = Math.max(this.area.captionWidth, cell * size.width);
    const board = drawBoard({ ...figure, region: size }, cell, this.scale.wantedPoints);
    const region = partName(figure.grid, size);
    const number = `<b>${figure.number}</b>`;
    const content =
      this.kind === "answers"
        ? `<figcaption>${number}${region ?? ""}<span>${note}</span></figcaption>${board}`
        : `<figcaption>${number}<span>${byline(figure)}</span></figcaption>${board}<p><span>${region ?? sizeName(figure.grid)}</span><span>${note}</span></p>`;
    return `<figure style="width:${mm(width)};margin:0 ${mm((row.columnWidth + this.area.gap - width) / 2)}">${content}</figure>`;
  }

  private partsOf(figure: T): Part<T>[] {
    const { grid } = figure;
    const { scale, area } = this;
    const height = area.height - area.heading - area.captionHeight;
    const smallest = cellForPoints(grid, scale.leastPoints);
    const wanted = cellForPoints(grid, scale.wantedPoints);
    const cols = spans(grid.width, Math.floor(area.width / smallest));
    const rows = spans(grid.height, Math.floor(height / smallest));
    const fitting = Math.min(area.width / cols[0].length, height / rows[0].length);
    const parts = cols.length * rows.length;
    if (parts > 1) this.inParts.push(figure.number);
    else if (fitting < wanted) this.inSmallType.push(figure.number);
    // Parts share one cell size, so that they can be joined.
    const leastCell = parts > 1 ? fitting : Math.min(fitting, Math.max(wanted, scale.leastCell));
    const largestCell = parts > 1 ? fitting : Math.max(leastCell, scale.largestCell);
    return rows.flatMap((down) =>
      cols.map((across) => ({
        figure,
        size: { row: down.start, col: across.start, width: across.length, height: down.length },
        leastCell,
        largestCell,
      })),
    );
  }
}

/** A length cut into as few spans as it can be, none longer than `most` or than the first. */
function spans(total: number, most: number): { start: number; length: number }[] {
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
