import { BLANK, rowsOf, withNumbers } from "../../engine/grid";
import { numberText } from "../write";
import {
  checkedSize,
  linesOf,
  matching,
  type NamedPuzzle,
  otherKind,
  type Reader,
  stretchesOf,
  type TextLine,
  tryReading,
  type Writer,
} from "./format";
import { parseJson } from "./json";
import { marksOfRows, puzzleOfRows, spacedRow } from "./rows";

const NAME = "a pzprv3 file";
const MARKS = ".#+";
const OPENING = /\bpzprv3(?:\.\d+)?[ \t]*[\r\n]+(?=[ \t]*\w+[ \t]*[\r\n]+[ \t]*\d)/g;
/** In a link the spaces are escaped. In a program's string they are not. */
const ON_ONE_LINE = /\bpzprv3(?:\.\d+)?\/\w+\/\d+\/\d+\/(?:[\d.-]+%20[\w%./+:-]*|[\d .#+/-]*)/g;
const HEADER_LINES = 4;

export const readPzprv3: Reader = (text) =>
  stretchesOf(text, OPENING).map((stretch) => {
    const lines = ownLines(linesOf(text, stretch));
    return tryReading(NAME, { ...stretch, end: lines[lines.length - 1].end }, () => puzzleOf(lines));
  });

export const readPzprv3Links = matching(NAME, ON_ONE_LINE, ({ 0: whole, index: start }) => {
  const decoded = (part: string): string => new URLSearchParams(`=${part.replaceAll("+", "%2B")}`).get("") ?? "";
  const parts = whole.split("/").map((part) => decoded(part).trim());
  return puzzleOf(ownLines(parts.filter(Boolean).map((text) => ({ text, start, end: start + whole.length }))));
});

/** PencilBox has two lines for the size, the numbers with 0 for a blank, and the marks directly below. */
const PENCILBOX =
  /^\ufeff?(\d{1,3}) *\r?\n(\d{1,3}) *\r?\n((?:\d{1,4}(?: \d{1,4}){1,99} *\r?\n){2,100})((?:[.#+](?: [.#+]){1,99} *(?:\r?\n|$)){2,100})/gm;

export const readPencilBox: Reader = (text) =>
  Array.from(text.matchAll(PENCILBOX), ({ 0: whole, 1: rows, 2: cols, 3: numbers, index: start }) => {
    const span = { start, end: start + whole.trimEnd().length };
    const body = linesOf(text, span).slice(2).map(spacedRow);
    const height = numbers.split("\n").length - 1;
    return tryReading("a PencilBox file", span, () => {
      const size = checkedSize(Number(cols), Number(rows));
      const { grid } = puzzleOfRows(size, body.slice(0, height));
      const marks = marksOfRows(size, body.slice(height), MARKS);
      return {
        grid: withNumbers(
          size,
          grid.numbers.map((number) => number || BLANK),
        ),
        marks,
      };
    });
  });

const isMarkRow = ({ text }: TextLine): boolean => /^[.#+][^\p{L}\d]+$/u.test(text);

/** A file has no closing line. It ends after its rows of numbers, its rows of marks and any JSON about it. */
function ownLines(lines: readonly TextLine[]): TextLine[] {
  const height = Number.parseInt(lines[2]?.text, 10) || 0;
  let end = Math.min(lines.length, HEADER_LINES + height);
  // Rows too many belong to this puzzle, and are its error.
  end += Math.max(0, lines.slice(end, end + 3).findIndex(isMarkRow));
  while (end < lines.length && isMarkRow(lines[end])) end++;
  if (!/^(info|history):\{/.test(lines[end]?.text ?? "")) return lines.slice(0, end);
  let depth = 0;
  do {
    const braces = lines[end++].text.replace(/"(?:[^"\\]|\\.)*"?|[^{}]/g, "");
    for (const brace of braces) depth += brace === "{" ? 1 : -1;
  } while (end < lines.length && depth > 0);
  return lines.slice(0, end);
}

function puzzleOf([, kind, rows, cols, ...rest]: readonly TextLine[]): NamedPuzzle {
  if (kind.text !== "hitori") otherKind("file", kind.text);
  const size = checkedSize(Number(cols?.text), Number(rows?.text));
  const json = rest.findIndex(({ text }) => /^(info|history):/.test(text));
  const body = (json < 0 ? rest : rest.slice(0, json)).map(spacedRow);
  const puzzle = puzzleOfRows(size, body.slice(0, size.height));
  const marks = body.length > size.height ? marksOfRows(size, body.slice(size.height), MARKS) : puzzle.marks;
  return { ...puzzle, marks, author: authorIn(rest.slice(body.length)) };
}

function authorIn(lines: readonly TextLine[]): string | undefined {
  const json = lines.map(({ text }) => text).join("");
  const info = parseJson(json.replace(/^info:/, "")) as { metadata?: { author?: unknown } } | undefined;
  const author = info?.metadata?.author;
  return typeof author === "string" && author !== "" ? author : undefined;
}

const escapeCharacter = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;

export const pzprv3Writer: Writer = {
  id: "pzprv3",
  name: "pzprv3",
  extension: "txt",
  holds: ["marks", "author"],
  separator: () => "\n",
  write: ({ grid, marks, author }) => {
    const block = (items: string[]): string[] => rowsOf(grid, items).map((row) => `${row.join(" ")} `);
    const lines = [
      "pzprv3",
      "hitori",
      grid.height,
      grid.width,
      ...block(grid.numbers.map(numberText)),
      ...block(marks.map((mark) => MARKS[mark])),
      // pzpr finds the end of this by counting braces, even those in a string.
      ...(author ? [`info:{"metadata":{"author":${JSON.stringify(author).replace(/[{}/]/g, escapeCharacter)}}}`] : []),
    ];
    return `${lines.join("\n")}\n`;
  },
};
