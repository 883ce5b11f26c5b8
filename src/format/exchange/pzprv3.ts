import { noMarks, rowsOf } from "../../engine/grid";
import { quoted, Unreadable } from "../problem";
import { numberText } from "../write";
import { checkedSize, gridOfRows, itemsOfRows, linesOf, markOf, type Reader, type Writer } from "./format";

const MARKS = ".#+";

export const pzprv3Reader: Reader = {
  name: "a pzprv3 file",
  unmistakable: true,
  recognises: (text) => /^\s*pzprv3(\.\d+)?[ \t]*[\r\n/]/.test(text),
  read: (text) => {
    const [, kind, rows, cols, ...rest] = linesOf(text.replaceAll("/", "\n"));
    if (kind !== "hitori")
      throw new Unreadable("not-hitori", `This file is for ${quoted(kind ?? "")}, another kind of puzzle.`);
    const size = checkedSize(Number(cols), Number(rows));
    const grid = gridOfRows(size, rest.slice(0, size.height));
    const marks = rest.slice(size.height, 2 * size.height);
    return [
      {
        grid,
        marks: marks.length === 0 ? noMarks(size) : itemsOfRows(size, marks).map((symbol) => markOf(MARKS, symbol)),
      },
    ];
  },
};

export const pzprv3Writer: Writer = {
  id: "pzprv3",
  name: "pzprv3",
  extension: "txt",
  holds: ["marks"],
  write: ({ grid, marks }) => {
    const block = (items: string[]): string[] => rowsOf(grid, items).map((row) => `${row.join(" ")} `);
    const lines = [
      "pzprv3",
      "hitori",
      grid.height,
      grid.width,
      ...block(grid.numbers.map(numberText)),
      ...block(marks.map((mark) => MARKS[mark])),
    ];
    return `${lines.join("\n")}\n`;
  },
};
