import {
  checkedSize,
  linesOf,
  type NamedPuzzle,
  otherKind,
  type Reader,
  stretchesOf,
  type TextLine,
  tryReading,
} from "./format";
import { puzzleOfRows, spacedRow } from "./rows";

/** A janko.at file may stand inside a web page, straight after a tag. */
const OPENING = /\[?\b(?:begin|setup)\]?(?<=(?:^|>)[ \t\ufeff]{0,40}[[a-z\]]{5,7})[ \t]*$/gim;
const SECTION = /^\[?(begin|setup|problem|solution|moves|end)\]?(?:$|<)/i;

const sectionOf = ({ text }: TextLine): string | undefined => SECTION.exec(text)?.[1].toLowerCase();

export const readJanko: Reader = (text) =>
  stretchesOf(text, OPENING).flatMap((stretch) => {
    const all = linesOf(text, stretch);
    const last = all.findIndex((line) => sectionOf(line) === "end");
    const lines = last < 0 ? all : all.slice(0, last + 1);
    if (!lines.some((line) => sectionOf(line) === "problem")) return [];
    return tryReading("a janko.at file", { ...stretch, end: lines[lines.length - 1].end }, () => puzzleOf(lines));
  });

function puzzleOf(lines: readonly TextLine[]): NamedPuzzle {
  const settings = new Map<string, string>();
  const rows: TextLine[] = [];
  let section = "";
  for (const line of lines) {
    const [key] = line.text.split(/\s/, 1);
    const opening = sectionOf(line);
    if (opening) section = opening;
    else if (section === "problem") rows.push(line);
    else if (section === "begin" || section === "setup")
      settings.set(key.toLowerCase(), line.text.slice(key.length).trim());
  }
  const kind = settings.get("puzzle") ?? "hitori";
  if (kind.toLowerCase() !== "hitori") otherKind("file", kind);
  const side = (key: string): number => Number(settings.get(key) ?? settings.get("size"));
  return {
    ...puzzleOfRows(checkedSize(side("cols"), side("rows")), rows.map(spacedRow)),
    title: settings.get("title"),
    author: settings.get("author"),
  };
}
