import { BLANK, type Grid, type Size } from "../../engine/grid";
import { Unreadable } from "../problem";
import { badCell, checkedGrid, checkedSize, matching, otherKind, Unwritable, unmarked, type Writer } from "./format";

/** Any site may serve a Hitori link. Only the page `p` shows that a link of another kind is a puzzle's. */
const LINK =
  /(?:(?<=\bp(?:\.html)?)\?|\?(?=hitori))(?:\w{1,20}=\w{0,20}&(?:amp;)?){0,5}(\w{1,30})\/(?:v:[^/\s]{0,30}\/)?(?:(\d+)\/(\d+)(?:\/([\dA-Za-z.%@-]*))?|(?<=hitori\/))/g;
const HIGHEST = 36 * 36 - 1;

export const readPuzzlinks = matching("a puzz.link link", LINK, ([, kind, cols, rows, body]) => {
  if (!/^hitori(_edit|_play)?$/.test(kind)) otherKind("link", kind);
  return unmarked(decodeCells(checkedSize(Number(cols), Number(rows)), body ?? ""));
});

export const refusePenpaLinks = matching("a Penpa+ link", /[#?]m=(?:edit|solve)&(?:amp;)?p=\S*/g, () => {
  throw new Unreadable(
    "no-grid",
    "This is a Penpa+ link, which is not read. Use a puzz.link link, or type the numbers.",
  );
});

/** A chat takes a final dot for the end of the sentence, so a slash follows it. */
export const puzzlinkOf = (grid: Grid): string =>
  `https://puzz.link/p?hitori/${grid.width}/${grid.height}/${encodeCells(grid).replace(/\.$/, "./")}`;

export const puzzlinkWriter: Writer = {
  id: "puzzlink",
  name: "a puzz.link link",
  extension: "txt",
  holds: [],
  separator: () => "",
  write: ({ grid }) => `${puzzlinkOf(grid)}\n`,
};

/** The body is never URL-decoded: `%` is a blank. */
export function decodeCells(size: Size, body: string): Grid {
  const cells = body.match(/-..|./g) ?? [];
  // Dots beyond the last cell belong to the sentence around the link.
  while (cells.length > size.width * size.height && cells.at(-1) === ".") cells.pop();
  return checkedGrid(size, cells.map(decodeCell));
}

function decodeCell(cell: string): number {
  if (/^[.%@]$/.test(cell)) return BLANK;
  return /^(-[\da-z])?[\da-z]$/.test(cell) ? Number.parseInt(cell.replace("-", ""), 36) : badCell(cell);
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
