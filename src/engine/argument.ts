import { BLANK, type Cell, type Grid, type Move, rowOf } from "./grid";
import { cellName, cellNames, list, placeOfRegion } from "./phrases";

// An argument is how the product gives a reason. Every view renders this data, and words nothing itself.

/**
 * A reference has cells that a sentence speaks of. On screen each cell is a chip with its number, and in plain text it
 * is "9 (r8c2)". With `words`, such as "these cells", all the cells share one chip that has those words.
 */
export interface Reference {
  readonly cells: readonly Cell[];
  readonly words?: string;
  /** The cells lie together, so plain text can say where they are instead of naming each. */
  readonly isRegion?: boolean;
}

/** A longer list of cells shares one chip. */
export const MOST_CHIPS = 4;

export type Sentence = readonly (string | Reference)[];

/** A link joins two cells that touch at a corner, or an edge cell and the border, which is `NO_CELL`. */
export type WallLink = readonly [from: Cell, to: Cell];

/** A figure is drawn over the board's own marks. All that it shows holds at the same time. */
export interface Figure {
  /** The player should look at this part of the board, which gives no cell away. */
  readonly area?: readonly Cell[];
  /** These cells are in question, and are drawn without their answer. */
  readonly subject?: readonly Cell[];
  /** These marks are true but the board lacks them, as with a circle beside a shaded cell. */
  readonly known?: readonly Move[];
  /** These marks are tried in order to be refuted. */
  readonly supposed?: readonly Move[];
  /** These marks have followed from the supposed ones so far, in this order. */
  readonly follows?: readonly Move[];
  /** Each group has equal numbers in one row or column, and a bracket joins them. */
  readonly twins?: readonly (readonly Cell[])[];
  /** At least one undecided cell of each group is shaded, as with the two twins of a bridge. */
  readonly oneShaded?: readonly (readonly Cell[])[];
  /** The lines of the walls join cells that are shaded, supposed shaded, or in `oneShaded`. */
  readonly walls?: readonly WallLink[];
  /** These unshaded cells have to keep a way out. */
  readonly pocket?: readonly Cell[];
  /** These cells break a rule, or have a wrong mark. */
  readonly broken?: readonly Cell[];
  /** The argument concludes that these marks are to be made. */
  readonly concluded?: readonly Move[];
}

/**
 * A frame is one short sentence, and the whole figure that goes with it. A frame needs nothing from earlier frames to
 * be drawn.
 */
export interface Frame extends Figure {
  readonly sentence: Sentence;
  /** This argues for the frame's sentence. It is a chain of its own or, with `oneShaded`, each case in turn. */
  readonly inner?: Argument;
}

export type Argument = readonly Frame[];

/** A phrase is a part of a sentence, in the form that `say` takes. A frame is one. */
export interface Phrase {
  readonly sentence: Sentence;
}

/** Builds a sentence from a template, in which a cell or a list of cells becomes a reference: say`The ${cell} stays.` */
export function say(
  texts: TemplateStringsArray,
  ...values: readonly (string | Cell | readonly Cell[] | Reference | Phrase)[]
): Sentence {
  const parts: (string | Reference)[] = [];
  texts.forEach((text, index) => {
    const value = values[index];
    if (text) parts.push(text);
    if (typeof value === "number") parts.push({ cells: [value] });
    else if (typeof value === "string") parts.push(value);
    else if (value && "sentence" in value) parts.push(...value.sentence);
    else if (value) parts.push("cells" in value ? value : { cells: value });
  });
  return parts;
}

export const phrase = (...template: Parameters<typeof say>): Phrase => ({ sentence: say(...template) });

/** Joins sentences as "a", "a and b" or "a, b and c". */
export const joinSentences = (items: readonly Sentence[]): Sentence =>
  items.flatMap((item, index) => (index === 0 ? item : [index < items.length - 1 ? ", " : " and ", ...item]));

/** Refers to equal numbers. Several share a chip, as in "5s" or, with `before`, "two 5s". */
export const numbersAt = (grid: Grid, cells: readonly Cell[], before = ""): Reference =>
  cells.length > 1 ? { cells, words: `${before} ${grid.numbers[cells[0]]}s`.trim() } : { cells };

/** Refers to cells that lie together as "the 6" or "7 cells". */
export const regionAt = (cells: readonly Cell[]): Phrase =>
  cells.length === 1 ? phrase`the ${cells}` : phrase`${{ cells, words: `${cells.length} cells`, isRegion: true }}`;

export const lineOf = (grid: Grid, a: Cell, b: Cell): string => (rowOf(grid, a) === rowOf(grid, b) ? "row" : "column");

function referenceText(grid: Grid, { cells, words, isRegion }: Reference): string {
  const nameOf = (cell: Cell): string => (grid.numbers[cell] === BLANK ? "blank" : String(grid.numbers[cell]));
  if (cells.length === 1 && words === undefined) return `${nameOf(cells[0])} (${cellName(grid, cells[0])})`;
  const inOrder = cells.toSorted((a, b) => a - b);
  const areEqual = cells.every((cell) => nameOf(cell) === nameOf(cells[0]));
  if (words !== undefined) return `${words} (${(isRegion ? placeOfRegion : cellNames)(grid, inOrder)})`;
  if (areEqual) return `${nameOf(cells[0])}s (${cellNames(grid, inOrder)})`;
  if (cells.length > MOST_CHIPS) return `${cells.length} cells (${cellNames(grid, inOrder)})`;
  return list(cells.map((cell) => `${nameOf(cell)} (${cellName(grid, cell)})`));
}

/** Writes the sentence with coordinates in place of chips, for the command line and for speech. */
export const plainText = (grid: Grid, sentence: Sentence): string =>
  sentence.map((part) => (typeof part === "string" ? part : referenceText(grid, part))).join("");

export const argumentText = (grid: Grid, argument: Argument): string =>
  argument.map(({ sentence }) => plainText(grid, sentence)).join(" ");

/** Lists every cell that a sentence speaks of. */
export const cellsOfSentence = (sentence: Sentence): Cell[] =>
  sentence.flatMap((part) => (typeof part === "string" ? [] : part.cells));
