import { BLANK, type Grid, type Size } from "../../engine/grid";
import { quoted, Unreadable } from "../problem";
import { badCell, checkedGrid, checkedSize, type Reader, Unwritable, unmarked, type Writer } from "./format";

const LINK = /\?(\w{1,30})\/(?:v:[^/\s]{0,30}\/)?(\d+)\/(\d+)(?:\/([^/\s"'<>)\]&#]*))?/g;
const HIGHEST = 36 * 36 - 1;

export const puzzlinkReader: Reader = {
  name: "a puzz.link link",
  recognises: (text) => text.search(LINK) >= 0,
  read: (text) =>
    Array.from(text.matchAll(LINK), ([, kind, cols, rows, body]) => {
      if (!/^hitori(_edit|_play)?$/.test(kind))
        throw new Unreadable("not-hitori", `This link is for ${quoted(kind)}, another kind of puzzle.`);
      return unmarked(decodeCells(checkedSize(Number(cols), Number(rows)), body ?? ""));
    }),
};

export const puzzlinkWriter: Writer = {
  id: "puzzlink",
  name: "a puzz.link link",
  extension: "txt",
  holds: [],
  write: ({ grid }) => `https://puzz.link/p?hitori/${grid.width}/${grid.height}/${encodeCells(grid)}\n`,
};

/** The body is never URL-decoded: `%` is a blank. */
export function decodeCells(size: Size, body: string): Grid {
  const cells = body.match(/-..|./g) ?? [];
  // A full stop or comma of the sentence around the link.
  if (cells.length === size.width * size.height + 1 && /[.,;!?]/.test(cells[cells.length - 1])) cells.pop();
  return checkedGrid(
    size,
    cells.map((cell) =>
      /^[.%@]$/.test(cell)
        ? BLANK
        : /^(-[\da-z])?[\da-z]$/.test(cell)
          ? Number.parseInt(cell.replace("-", ""), 36)
          : badCell(cell),
    ),
  );
}

export function encodeCells({ numbers }: Grid): string {
  return numbers
    .map((number) => {
      if (number > HIGHEST)
        throw new Unwritable(`A link holds numbers up to ${HIGHEST}, and this puzzle has ${number}.`);
      return number === BLANK ? "." : `${number < 36 ? "" : "-"}${number.toString(36)}`;
    })
    .join("");
}
