import { joinSentences, MOST_CHIPS, type Reference, type Sentence } from "../engine/argument";
import { BLANK, type Cell, type Grid } from "../engine/grid";

/** A piece is a run of words, or else a chip, which has `cells` and is styled as those cells are. */
export interface Piece {
  readonly text: string;
  readonly cells?: readonly Cell[];
}

function chipsOf(grid: Grid, { cells, words }: Reference): Piece[] {
  if (words !== undefined || cells.length > MOST_CHIPS)
    return [{ text: ` ${words ?? `${cells.length} cells`} `, cells }];
  return joinSentences(cells.map((cell) => [{ cells: [cell] }])).map((part) => {
    if (typeof part === "string") return { text: part };
    const number = grid.numbers[part.cells[0]];
    return { text: ` ${number === BLANK ? "." : number} `, cells: part.cells };
  });
}

/** Cuts a sentence into lines of at most `width` characters. A chip is never cut, nor parted from the comma after it. */
export function wrapSentence(grid: Grid, sentence: Sentence, width: number): Piece[][] {
  const words: Piece[][] = [[]];
  for (const piece of sentence.flatMap((part): Piece | Piece[] =>
    typeof part === "string" ? { text: part } : chipsOf(grid, part),
  )) {
    const [first, ...others]: Piece[] = piece.cells ? [piece] : piece.text.split(" ").map((text) => ({ text }));
    words[words.length - 1].push(first);
    words.push(...others.map((other) => [other]));
  }
  const lengthOf = (pieces: readonly Piece[]): number => pieces.reduce((sum, { text }) => sum + text.length, 0);
  const lines: Piece[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && lengthOf(line) + 1 + lengthOf(word) <= width) line.push({ text: " " }, ...word);
    else lines.push(word);
  }
  return lines.map(joinRuns);
}

function joinRuns(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces.filter(({ text }) => text !== "")) {
    const last = joined.at(-1);
    if (last && !last.cells && !piece.cells) joined[joined.length - 1] = { text: last.text + piece.text };
    else joined.push(piece);
  }
  return joined;
}
