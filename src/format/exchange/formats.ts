import { hasMarks, type Marks, noMarks, type Puzzle } from "../../engine/grid";
import { list } from "../../engine/phrases";
import { shadingOnly } from "../../engine/solver/solve";
import { drawSvg } from "../svg";
import type { NamedPuzzle, Writer } from "./format";
import { jsonWriter } from "./json";
import { csvWriter, hitoriWriter } from "./plain";
import { puzzlinkWriter } from "./puzzlink";
import { pzprv3Writer } from "./pzprv3";
import { singlesIdWriter } from "./singles";

export const svgWriter: Writer = {
  id: "svg",
  name: "SVG",
  extension: "svg",
  holds: ["marks", "title", "author"],
  write: (puzzle) => `${drawSvg(puzzle)}\n`,
};

export const WRITERS: readonly Writer[] = [
  hitoriWriter,
  jsonWriter,
  puzzlinkWriter,
  pzprv3Writer,
  singlesIdWriter,
  csvWriter,
  svgWriter,
];

export const SHOWN = ["position", "puzzle", "solution"] as const;
export type ShownMarks = (typeof SHOWN)[number];

/** Gives the puzzle to export, with its own marks, with none, or with the shading of `solution`. */
export function asShown<Kind extends Puzzle>(puzzle: Kind, shown: ShownMarks, solution?: Marks): Kind {
  if (shown === "position") return puzzle;
  return { ...puzzle, marks: shown === "solution" && solution ? shadingOnly(solution) : noMarks(puzzle.grid) };
}

/** Says what a format leaves out of this puzzle, if anything. */
export function omissions(writer: Writer, puzzle: NamedPuzzle): string | undefined {
  const present = [
    ["marks", "the marks", hasMarks(puzzle.marks)],
    ["locks", "the locks", puzzle.locked?.length],
    ["title", "the title", puzzle.title],
    ["author", "the author", puzzle.author],
    ["notes", "the other headers", puzzle.notes?.length],
  ] as const;
  const lost = present.filter(([part, , there]) => there && !writer.holds.includes(part)).map(([, name]) => name);
  return lost.length > 0 ? `Left out, since ${writer.name} has no place for it: ${list(lost)}.` : undefined;
}
