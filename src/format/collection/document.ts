import type { Found, NamedPuzzle } from "../exchange/format";
import { withNoteAsId } from "../exchange/plain";
import { MAX_BYTES, type Problem } from "../problem";
import { readHitori, type Source } from "../read";
import { SECOND_GRID } from "../table";
import { readCollection } from "./collection";

/** What a file named `.hitori` holds. It has puzzles or problems, never both. */
export interface Contents {
  readonly puzzles: readonly NamedPuzzle[];
  readonly problems: readonly Problem[];
  /** This is there if the text is one grid that could be read. */
  readonly source?: Source;
  /** The name of its format, if that is another. */
  readonly foreign?: string;
  /** Its puzzles one by one, if it holds several or is in another format. */
  readonly parts?: readonly Found[];
}

/** The reader of grids would take these openings of other formats for a title. */
const FOREIGN_OPENING = /^(?:pzprv3|\[?(?:begin|setup)\]?[ \t]*[\r\n]|\{\s*"|\[\s*[[{])/i;

export function readDocument(text: string): Contents {
  const { source, problems } = readHitori(text);
  const own = { puzzles: source ? [withNoteAsId(source.puzzle)] : [], problems, source };
  if (source ? !FOREIGN_OPENING.test(text.trimStart()) : text.length > MAX_BYTES) return own;
  const parts = readCollection(text);
  const faults = parts.flatMap((part) => part.problems);
  const puzzles = faults.length > 0 ? [] : parts.flatMap(({ puzzle }) => puzzle ?? []);
  if (parts.every(({ foreign }) => foreign)) return { puzzles, problems: faults, foreign: parts[0].foreign, parts };
  if (source) return own;
  const [first, second] = parts.filter(({ role, foreign }) => role || foreign);
  const known = problems.find(({ code }) => code === "several-grids");
  if (second) {
    const span = known?.span ?? {
      start: second.start,
      end: second.start + text.slice(second.start).search(/[\r\n]|$/),
    };
    return { puzzles: [], problems: [{ ...SECOND_GRID, span }], parts };
  }
  // An answer is named as one. Any other fault is best told by the grid's own reader.
  if (faults[0]?.code === "no-grid") return { puzzles, problems: faults };
  if (!first?.puzzle || !first.ownText || !known) return own;
  const fix = { title: "Keep only the puzzle", edits: [{ start: 0, end: text.length, text: first.ownText }] };
  return {
    ...own,
    problems: [{ ...known, message: "This looks like the solution. A .hitori file holds only the puzzle.", fix }],
  };
}
