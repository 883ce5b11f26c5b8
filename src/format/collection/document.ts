import type { Found, NamedPuzzle } from "../exchange/format";
import { withNoteAsId } from "../exchange/plain";
import { MAX_BYTES, type Problem } from "../problem";
import { readHitori, type Source } from "../read";
import { readCollection } from "./collection";

/** What a file named `.hitori` holds. It has puzzles or problems, never both. */
export interface Contents {
  readonly puzzles: readonly NamedPuzzle[];
  readonly problems: readonly Problem[];
  /** If it is one grid that could be read. */
  readonly source?: Source;
  /** The name of its format, if that is another. */
  readonly foreign?: string;
  /** Its puzzles one by one, if it holds several or is in another format. */
  readonly parts?: readonly Found[];
}

/** Another format's opening, which a grid's reader would take for a title. */
const FOREIGN_OPENING = /^(?:pzprv3|\[?(?:begin|setup)\]?[ \t]*[\r\n]|\{\s*"|\[\s*[[{])/i;

export function readDocument(text: string): Contents {
  const { source, problems } = readHitori(text);
  const own = source ? { puzzles: [withNoteAsId(source.puzzle)], problems, source } : { puzzles: [], problems };
  if (source ? !FOREIGN_OPENING.test(text.trimStart()) : text.length > MAX_BYTES) return own;
  const parts = readCollection(text);
  const [{ foreign }, second] = parts;
  if (parts.every((part) => part.foreign)) {
    const faults = parts.flatMap((part) => part.problems);
    return {
      puzzles: faults.length > 0 ? [] : parts.flatMap(({ puzzle }) => puzzle ?? []),
      problems: faults,
      foreign,
      parts,
    };
  }
  if (source) return own;
  if (!second) return { puzzles: [], problems: problemsOfOne(text, parts[0], problems) };
  const known = problems.find(({ code }) => code === "several-grids");
  const span = { start: second.start, end: second.start + text.slice(second.start).search(/[\r\n]|$/) };
  const message = "A second puzzle starts here. A .hitori file holds one.";
  return { puzzles: [], problems: [{ code: "several-grids", message, span: known?.span ?? span }], parts };
}

/** Alone, a solution is named as one. Any other fault is best told by the grid's own reader. */
function problemsOfOne(
  text: string,
  { puzzle, problems, ownText }: Found,
  own: readonly Problem[],
): readonly Problem[] {
  if (problems[0]?.code === "no-grid") return problems;
  if (!puzzle || !ownText || own[0].code !== "several-grids") return own;
  const fix = { title: "Keep only the puzzle", edits: [{ start: 0, end: text.length, text: ownText }] };
  return [{ ...own[0], message: "This looks like the solution. A .hitori file holds only the puzzle.", fix }];
}
