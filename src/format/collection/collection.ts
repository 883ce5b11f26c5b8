import { sameGrid } from "../../engine/grid";
import { CHALLENGE_LINK, readChallenges } from "../exchange/challenge";
import { type Found, linesOf, moved, type NamedPuzzle, type Reader } from "../exchange/format";
import { readJanko } from "../exchange/janko";
import { parseJson } from "../exchange/json";
import { withNoteAsId } from "../exchange/plain";
import { readPuzzlinks, refusePenpaLinks } from "../exchange/puzzlink";
import { readPencilBox, readPzprv3, readPzprv3Links } from "../exchange/pzprv3";
import { readSinglesIds, readSinglesSaves } from "../exchange/singles";
import { LINE_BREAK } from "../lines";
import {
  COLLECTION_TOO_LONG,
  MAX_COLLECTION_BYTES,
  MAX_COLLECTION_LINES,
  type Problem,
  type Span,
  Unreadable,
} from "../problem";
import { readHitori } from "../read";
import { findRefusal } from "../refusals";
import { type Account, accountOf } from "./account";
import { skipAnswers } from "./answers";
import { TAKEN } from "./blocks";
import { type Grids, readGrids } from "./grids";
import { isJsonLines, isSkippedLine, plainPuzzleOf } from "./json-lines";
import { findLeftovers, readOneLiners } from "./leftovers";
import { LIST } from "./list-grids";
import { readLists, refuseJson } from "./lists";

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
  const refuse = (problems: readonly Problem[]): Account => accountOf([{ ...whole, problems }]);
  if (isTooLong(text)) return refuse([COLLECTION_TOO_LONG]);
  if (isJsonLines(text))
    return accountOf(
      linesOf(text, whole).flatMap(({ text: line, start }) =>
        readJsonLine(line).map((found) => moved(found, (offset) => start + offset)),
      ),
    );
  const refusal = findRefusal(text);
  if (refusal) return refuse([refusal]);
  try {
    return judgeText(text, findPuzzles(text));
  } catch (error) {
    if (error instanceof Unreadable) return refuse([{ code: error.code, message: error.message }]);
    throw error;
  }
}

function judgeText(text: string, all: Account): Account {
  const whole = { start: 0, end: text.length };
  const { found, answers } = skipAnswers(all.found);
  const account = { found, answers: answers + all.answers, leftOut: all.leftOut };
  if (account.answers > 0 && found.length > 0) return account;
  if (found.some(({ foreign }) => foreign) || found.filter(({ puzzle }) => puzzle).length > 1) return account;
  // One grid alone may be a .hitori file, with all that its text says. If none was found, this says why.
  const { source, problems } = readHitori(text);
  if (source && isOneGrid(source.puzzle, found)) {
    const puzzle = withNoteAsId({ ...source.puzzle, title: source.puzzle.title ?? found[0]?.puzzle?.title });
    return accountOf([{ ...whole, puzzle, problems, source, ownText: text }]);
  }
  if (found.some(({ role }) => role)) return account;
  if (/^(\{\s*["}]|\[\s*[{[\]])/.test(text.trimStart())) return accountOf([refuseJson(text)]);
  return found.length > 0 && problems[0]?.code === "no-grid" ? account : accountOf([{ ...whole, problems }]);
}

/** Tells whether the reading of a whole text as one grid holds up against the pieces into which it was cut. */
function isOneGrid({ grid }: NamedPuzzle, pieces: readonly Found[]): boolean {
  const grids = pieces.filter(({ role }) => role);
  if (
    grids.some(
      ({ role, problems }) =>
        ["no-grid", "several-grids"].includes(problems[0]?.code) || (role === "puzzle" && grids.length > 1),
    )
  )
    return false;
  const piece = grids.find(({ puzzle }) => puzzle)?.puzzle?.grid;
  if (grids.length === 1 && piece?.width === piece?.height && piece && piece.width > 2) return sameGrid(piece, grid);
  return grids.length <= 1 || grid.height < 1.5 * grid.width;
}

/** Reads the puzzles of one line of JSON Lines. An empty line or a comment has none, and any other has at least a problem. */
export function readJsonLine(line: string): Found[] {
  if (isSkippedLine(line)) return [];
  const whole = { start: 0, end: line.length };
  const refusal = findRefusal(line);
  if (refusal) return [{ ...whole, problems: [refusal] }];
  const puzzle = plainPuzzleOf(parseJson(line));
  if (puzzle) return [{ ...whole, puzzle, problems: [], foreign: LIST }];
  const { found } = skipAnswers(/^[[{]/.test(line.trimStart()) ? readLists(line, readInner).found : readInner(line));
  if (found.length > 0) return found;
  return [
    { ...whole, problems: [{ code: "no-grid", message: "This line is not a puzzle in valid JSON.", span: whole }] },
  ];
}

function isTooLong(text: string): boolean {
  if (text.length <= MAX_COLLECTION_LINES) return false;
  return (
    text.length > MAX_COLLECTION_BYTES || text.split(LINE_BREAK, MAX_COLLECTION_LINES + 1).length > MAX_COLLECTION_LINES
  );
}

const readInner: Reader = (text) => [...findPuzzles(text).found];

/** Each format takes the stretches that it knows, and what is left is cut into grids. The answers are still among these. */
function findPuzzles(text: string): Account {
  let rest = text;
  const take = (found: Found[], taken: readonly Span[] = found): Found[] => {
    rest = strikeOut(rest, taken);
    return found;
  };
  const files = FILE_READERS.flatMap((read) => take(read(rest)));
  const { found, taken } = readLists(rest, readInner);
  const lists = take(found, taken);
  const links = LINK_READERS.flatMap((read) => read(rest)).sort(byPlace);
  const cited = new Set(links.filter(({ start }) => CITATION.test(lineBefore(text, start))));
  take(links.filter((link) => !cited.has(link)));
  const isAnswer = ({ start }: Span): boolean => /(?:solution|answer)\W*$/i.test(lineBefore(text, start));
  const oneLiners = take(
    readOneLiners(strikeOut(rest, [...cited])).filter(
      ({ start }) => !/(?:^|\s)(?:#|\/\/)\s/.test(lineBefore(text, start)),
    ),
  );
  const coordinates = rest.match(COORDINATES)?.length ?? 0;
  rest = rest.replace(COORDINATES, ({ length }) => TAKEN.repeat(length));
  const others = [...files, ...lists, ...withoutEchoes(text, links), ...oneLiners].sort(byPlace);
  const grids = readGrids(
    rest,
    others.some((other) => !cited.has(other)),
  );
  const read = [...withTitles(others, grids.labels), ...grids.found].sort(byPlace);
  const leftovers = findLeftovers(strikeOut(rest, [...cited, ...grids.found].sort(byPlace))).filter(
    (item) => !isAnswer(item),
  );
  let last: Found | undefined;
  const all = [...read, ...leftovers].sort(byPlace).filter((item, index, items) => {
    const neighbours = cited.has(item) ? [items[index - 1], items[index + 1]] : [];
    if (neighbours.some((other) => other?.foreign === LIST && isSamePuzzle(other, item))) return false;
    // A link among a grid's own lines is its source. What follows a damaged puzzle on its line is the rest of it.
    if (last?.role && cited.has(item) && item.start < last.end) return false;
    const isRest =
      last?.problems.length && !item.foreign && !item.role && !/[\r\n]/.test(text.slice(last.end, item.start));
    last = item;
    return !isRest;
  });
  const reported = strikeOut(text, [...all].sort(byPlace));
  return {
    found: all,
    answers: coordinates,
    leftOut: grids.leftOut.filter(({ start, end }) => !reported.slice(start, end).includes(TAKEN)),
  };
}

/** Both lists are in the order of the text. */
function withTitles(found: readonly Found[], labels: Grids["labels"]): Found[] {
  let next = 0;
  return found.map((item) => {
    while (labels[next]?.end <= item.start) next++;
    const { puzzle } = item;
    return puzzle && !puzzle.title && labels[next]?.start <= item.start
      ? { ...item, puzzle: { ...puzzle, title: labels[next++].title } }
      : item;
  });
}

const isSamePuzzle = ({ puzzle: a }: Found, { puzzle: b }: Found): boolean => !!a && !!b && sameGrid(a.grid, b.grid);
const byPlace = (a: Span, b: Span): number => a.start - b.start;

function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
}

/** The spans must be in order. Every offset stays as it is. */
function strikeOut(text: string, spans: readonly Span[]): string {
  let result = "";
  for (const { start, end } of spans)
    if (end > result.length)
      result += text.slice(result.length, start) + TAKEN.repeat(end - Math.max(start, result.length));
  return result + text.slice(result.length);
}

/** Markup writes a link twice, and a challenge comes with a puzz.link link of the same puzzle. */
function withoutEchoes(text: string, links: readonly Found[]): Found[] {
  return links.filter((link, index) => {
    const [before, after] = [links[index - 1], links[index + 1]];
    const challenges = [before, after].filter((other) => other?.foreign === CHALLENGE_LINK);
    if (link.foreign !== CHALLENGE_LINK && challenges.some((other) => isSamePuzzle(other, link))) return false;
    const written = ({ start, end }: Span): string => text.slice(start, end);
    return !before || written(before) !== written(link) || /[\r\n]/.test(text.slice(before.end, link.start));
  });
}
