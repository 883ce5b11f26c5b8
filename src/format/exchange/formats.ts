import { UNDECIDED } from "../../engine/grid";
import { list } from "../../engine/phrases";
import { type Problem, Unreadable } from "../problem";
import { outrightProblem, readHitori, type Source } from "../read";
import { challengeReader } from "./challenge";
import { delftReader } from "./delft";
import type { Entry, Reader, Writer } from "./format";
import { jankoReader } from "./janko";
import { jsonReader, jsonWriter } from "./json";
import { csvWriter, hitoriWriter, lettersReader } from "./plain";
import { htmlWriter, svgWriter } from "./printed";
import { puzzlinkReader, puzzlinkWriter } from "./puzzlink";
import { pzprv3Reader, pzprv3Writer } from "./pzprv3";
import { singlesIdReader, singlesIdWriter, singlesSaveReader } from "./singles";

const READERS: readonly Reader[] = [
  jsonReader,
  pzprv3Reader,
  jankoReader,
  singlesSaveReader,
  delftReader,
  challengeReader,
  puzzlinkReader,
  singlesIdReader,
  lettersReader,
];

export const WRITERS: readonly Writer[] = [
  hitoriWriter,
  jsonWriter,
  puzzlinkWriter,
  pzprv3Writer,
  singlesIdWriter,
  csvWriter,
  svgWriter,
  htmlWriter,
];

/** A text in any format. It has puzzles or problems, never both. */
export interface Contents {
  readonly puzzles: readonly Entry[];
  readonly problems: readonly Problem[];
  /** If it is a `.hitori` text that could be read. */
  readonly source?: Source;
  /** The name of its format, if that is another. */
  readonly foreign?: string;
}

export function readAny(text: string): Contents {
  const refusal = outrightProblem(text);
  if (refusal) return { puzzles: [], problems: [refusal] };
  const obvious = READERS.find((reader) => reader.unmistakable && reader.recognises(text));
  if (obvious) return readWith(obvious, text);
  const { source, problems } = readHitori(text);
  if (source) return { puzzles: [source.puzzle], problems, source };
  // A grid with a typo must not give way to the link in its `source:` header.
  const reader = hasRowsOfCells(text) ? undefined : READERS.find((candidate) => candidate.recognises(text));
  return reader ? readWith(reader, text) : { puzzles: [], problems };
}

const hasRowsOfCells = (text: string): boolean => /^[^\p{L}\r\n#]{0,40}\d[^\p{L}\r\n#]{1,1000}(?:#.*)?$/mu.test(text);

function readWith(reader: Reader, text: string): Contents {
  try {
    return { puzzles: reader.read(text), problems: [], foreign: reader.name };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { puzzles: [], problems: [{ code: error.code, message: error.message }], foreign: reader.name };
  }
}

/** What the user should be told was left out, if anything. */
export function omissions(writer: Writer, puzzle: Entry): string | undefined {
  const present = [
    ["marks", "the marks", puzzle.marks.some((mark) => mark !== UNDECIDED)],
    ["title", "the title", puzzle.title],
    ["author", "the author", puzzle.author],
    ["notes", "the other headers", puzzle.notes?.length],
  ] as const;
  const lost = present.filter(([part, , there]) => there && !writer.holds.includes(part)).map(([, name]) => name);
  return lost.length > 0 ? `Left out, since ${writer.name} has no place for it: ${list(lost)}.` : undefined;
}
