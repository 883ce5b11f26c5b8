import { sameGrid } from "../../engine/grid";
import { CHALLENGE_LINK, readChallenges } from "../exchange/challenge";
import { type Found, linesOf, moveFound, type NamedPuzzle, type Reader } from "../exchange/format";
import { readJanko } from "../exchange/janko";
import { parseJson } from "../exchange/json";
import { withNoteAsId } from "../exchange/plain";
import { readPuzzlinks, refusePenpaLinks } from "../exchange/puzzlink";
import { readPencilBox, readPzprv3, readPzprv3Links } from "../exchange/pzprv3";
import { readSinglesIds, readSinglesSaves } from "../exchange/singles";
import { LINE_BREAK, TAKEN } from "../lines";
import {
  byPlace,
  COLLECTION_TOO_LONG,
  MAX_COLLECTION_BYTES,
  MAX_COLLECTION_LINES,
  problemAt,
  type Span,
} from "../problem";
import { readHitori } from "../read";
import { findRefusal } from "../refusals";
import { type Account, accountOf } from "./account";
import { skipAnswers } from "./answers";
import { readGrids } from "./grids";
import { isJsonLines, isSkippedLine, plainPuzzleOf } from "./json-lines";
import { findLeftovers, readOneLiners } from "./leftovers";
import { LIST, NO_JSON_GRID, readLists } from "./lists";

/** These formats fill whole lines. */
const FILE_READERS: readonly Reader[] = [readSinglesSaves, readPzprv3, readJanko, readPencilBox];
/** These formats may stand anywhere in a line. */
const LINK_READERS: readonly Reader[] = [
  refusePenpaLinks,
  readChallenges,
  readPzprv3Links,
  readPuzzlinks,
  readSinglesIds,
];
/** A link in a comment or a header tells where a grid came from. In a chat, a name comes before the colon. */
const CITATION = /(?:^|\s)(?:#|\/\/)\s|^\s*(?:#|[a-z][\w-]*:\s|(?:Title|Source|URL|Url|Link|Note|From):)/;
/** An answer may be a line of coordinates, which has numbers enough to pass for a damaged row. */
const COORDINATES =
  /^[a-z :=[{\t]{0,30}(?:(?:\( ?\d{1,3}, ?\d{1,3} ?\)|r\d{1,3}c\d{1,3})[ ,;]{0,3}){3,5000}[\]}. ]{0,3}$/gim;

export const readCollection = (text: string): readonly Found[] => accountFor(text).found;

/** Reads a text in any mixture of formats. */
export function accountFor(text: string): Account {
  const whole = { start: 0, end: text.length };
  const isTooLong =
    text.length > MAX_COLLECTION_BYTES ||
    text.split(LINE_BREAK, MAX_COLLECTION_LINES + 1).length > MAX_COLLECTION_LINES;
  if (!isTooLong && isJsonLines(text))
    return accountOf(
      linesOf(text, whole).flatMap(({ text: line, start }) =>
        readJsonLine(line).map((found) => moveFound(found, (offset) => start + offset)),
      ),
    );
  const refusal = isTooLong ? COLLECTION_TOO_LONG : findRefusal(text);
  if (refusal) return accountOf([{ ...whole, problems: [refusal] }]);
  const all = findPuzzles(text);
  const found = skipAnswers(all.found);
  const account = { ...all, found, answers: all.answers + all.found.length - found.length };
  const isSettled =
    found.some(({ foreign }) => foreign || account.answers > 0) || found.filter(({ puzzle }) => puzzle).length > 1;
  return isSettled ? account : (readAsOne(text, found) ?? account);
}

/** A text with one grid at most may be a `.hitori` file, with all that its text says. If it has none, this says why. */
function readAsOne(text: string, found: readonly Found[]): Account | undefined {
  const whole = { start: 0, end: text.length };
  const { source, problems } = readHitori(text);
  const pieces = found.filter(({ role }) => role);
  if (source && isOneGrid(source.puzzle, pieces)) {
    const puzzle = withNoteAsId({ ...source.puzzle, title: source.puzzle.title ?? pieces[0]?.puzzle?.title });
    return accountOf([{ ...whole, puzzle, problems, source, ownText: text }]);
  }
  if (pieces.length > 0 || [found[0]?.problems[0], problems[0]].every((problem) => problem?.code === "no-grid"))
    return undefined;
  const isJson = /^(\{\s*["}]|\[\s*[{[\]])/.test(text.trimStart());
  return accountOf([
    isJson ? { ...whole, foreign: LIST, problems: [problemAt("no-grid", NO_JSON_GRID)] } : { ...whole, problems },
  ]);
}

/** Tells whether the reading of a whole text as one grid holds up against the pieces into which it was cut. */
function isOneGrid({ grid }: NamedPuzzle, pieces: readonly Found[]): boolean {
  if (pieces.some(({ problems }) => ["no-grid", "several-grids"].includes(problems[0]?.code))) return false;
  if (pieces.length > 1) return grid.height < 1.5 * grid.width && pieces.every(({ role }) => role !== "puzzle");
  const piece = pieces[0]?.puzzle?.grid;
  return !piece || piece.width !== piece.height || piece.width === 2 || sameGrid(piece, grid);
}

/** An empty line of JSON Lines, or a comment, has no puzzle. Any other line has one, or at least a problem. */
export function readJsonLine(line: string): Found[] {
  if (isSkippedLine(line)) return [];
  const whole = { start: 0, end: line.length };
  const refusal = findRefusal(line);
  const puzzle = refusal ? undefined : plainPuzzleOf(parseJson(line));
  if (puzzle) return [{ ...whole, puzzle, problems: [], foreign: LIST }];
  const found = refusal ? [] : skipAnswers(findPuzzles(line).found.filter(({ foreign }) => foreign));
  const problem = refusal ?? problemAt("no-grid", "This line is not a puzzle in valid JSON.", whole);
  return found.length > 0 ? found : [{ ...whole, problems: [problem] }];
}

/** Each format takes the stretches that it knows, and the rest is cut into grids. Answers in grids are still among these. */
function findPuzzles(text: string): Account {
  let rest = text;
  const take = (found: readonly Found[], taken: readonly Span[] = found): readonly Found[] => {
    rest = strikeOut(rest, taken);
    return found;
  };
  const files = FILE_READERS.flatMap((read) => take(read(rest)));
  const { found, taken } = readLists(rest, (inner) => [...findPuzzles(inner).found]);
  const lists = take(found, taken);
  const links = [...LINK_READERS, readOneLiners].flatMap((read) => read(rest)).sort(byPlace);
  const cited = new Set(links.filter(({ start }) => CITATION.test(text.slice(startOfLine(text, start), start))));
  take(links.filter((link) => !cited.has(link)));
  const answers = rest.match(COORDINATES)?.length ?? 0;
  rest = rest.replace(COORDINATES, ({ length }) => TAKEN.repeat(length));
  const grids = readGrids(rest, files.length + lists.length + links.length > cited.size);
  const titled = [...files, ...lists, ...links].map((item) => {
    const title =
      item.puzzle && !item.puzzle.title && !cited.has(item) && grids.titles.get(startOfLine(text, item.start));
    return title && item.puzzle ? { ...item, puzzle: { ...item.puzzle, title } } : item;
  });
  const leftovers = findLeftovers(strikeOut(rest, [...cited, ...grids.found].sort(byPlace)));
  // A link among a grid's own lines is its source.
  const inGrids = cited.size > 0 ? strikeOut(text, grids.found.toSorted(byPlace)) : text;
  const all = [...titled.filter(({ start }) => inGrids[start] !== TAKEN), ...grids.found, ...leftovers].sort(byPlace);
  const citing = new Set([...cited].map(({ start }) => startOfLine(text, start)));
  const leftOut = grids.leftOut.filter(({ start }) => !citing.has(startOfLine(text, start)));
  return { found: all.filter((_, index) => !isEcho(text, all, index, cited)), answers, leftOut };
}

/** A challenge comes with a link to the same puzzle, a list may cite one, and markup writes a link twice on its line. */
function isEcho(text: string, all: readonly Found[], index: number, cited: ReadonlySet<Found>): boolean {
  const [before, item, after] = [all[index - 1], all[index], all[index + 1]];
  const origin = cited.has(item) ? LIST : CHALLENGE_LINK;
  if (item.role || item.foreign === LIST) return false;
  if (
    item.foreign !== origin &&
    [before, after].some((other) => other?.foreign === origin && isSamePuzzle(other, item))
  )
    return true;
  const lineStart = startOfLine(text, item.start);
  const sharesLine = before !== undefined && before.end >= lineStart;
  if (item.foreign) return sharesLine && text.slice(before.start, before.end) === text.slice(item.start, item.end);
  // Numbers that are left after a damaged puzzle, or after the word "answer", are no new puzzle.
  return (sharesLine && !before.puzzle) || /(?:solution|answer)\W*$/i.test(text.slice(lineStart, item.start));
}

const isSamePuzzle = ({ puzzle: a }: Found, { puzzle: b }: Found): boolean => !!a && !!b && sameGrid(a.grid, b.grid);

/** It looks back only so far, since a whole file may be one line. */
function startOfLine(text: string, offset: number): number {
  const from = Math.max(0, offset - 300);
  return from + 1 + Math.max(...["\r", "\n"].map((end) => text.slice(from, offset).lastIndexOf(end)));
}

/** The spans must be in order. Every offset stays as it is. */
function strikeOut(text: string, spans: readonly Span[]): string {
  const taken = TAKEN.repeat(text.length);
  const parts: string[] = [];
  let done = 0;
  for (const { start, end } of spans) {
    parts.push(text.slice(done, start), taken.slice(Math.max(start, done), end));
    done = Math.max(done, end);
  }
  return parts.join("") + text.slice(done);
}
