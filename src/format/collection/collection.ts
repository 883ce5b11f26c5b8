import { type Grid, sameGrid } from "../../engine/grid";
import { findConflict } from "../conflict";
import { CHALLENGE_LINK, readChallenges } from "../exchange/challenge";
import { type Found, linesOf, moved, type NamedPuzzle, type Reader } from "../exchange/format";
import { readJanko } from "../exchange/janko";
import { parseJson } from "../exchange/json";
import { withNoteAsId } from "../exchange/plain";
import { readPuzzlinks, refusePenpaLinks } from "../exchange/puzzlink";
import { readPzprv3, readPzprv3Links } from "../exchange/pzprv3";
import { readSinglesIds, readSinglesSaves } from "../exchange/singles";
import { LINE_BREAK } from "../lines";
import { COLLECTION_TOO_LONG, MAX_COLLECTION_BYTES, MAX_COLLECTION_LINES, type Problem, type Span } from "../problem";
import { encodingProblem, readHitori } from "../read";
import { readGrids } from "./grids";
import { isJsonLines, isSkippedLine, plainPuzzleOf } from "./json-lines";
import { readLeftovers } from "./leftovers";
import { TAKEN } from "./line-kinds";
import { LIST } from "./list-grids";
import { readLists, withoutGrid } from "./lists";
import { literalsOf } from "./literals";
import { withoutSolutions } from "./solutions";

/** Formats that fill whole lines, and open with a word of their own. */
const FILE_READERS: readonly Reader[] = [readSinglesSaves, readPzprv3, readJanko];
/** Formats that may stand anywhere in a line. */
const LINK_READERS: readonly Reader[] = [
  refusePenpaLinks,
  readChallenges,
  readPzprv3Links,
  readPuzzlinks,
  readSinglesIds,
];
/** A link in a comment or a header tells where a grid came from. In a chat, a name comes before the colon. */
const CITATION = /(?:^|\s)(?:#|\/\/)\s|^\s*(?:#|[a-z][\w-]*:\s|(?:Title|Source|URL|Url|Link|Note|From):)/;
/** A solution as a line of coordinates. It has numbers enough to pass for a damaged row. */
const COORDINATES = /^[a-z :=[{\t]{0,30}(?:\( ?\d{1,3}, ?\d{1,3} ?\)[ ,;]{0,3}){3,5000}[\]}. ]{0,3}$/gim;
/** After this on their line, numbers are passed over on purpose. */
const NO_PUZZLE = /(?:^|\s)(?:#|\/\/)\s|solution|answer/i;

/**
 * Every puzzle of a text in any mixture of formats, in order, with problems in the place of each that
 * cannot be read. Never empty.
 */
export function readCollection(text: string): Found[] {
  const whole = (problems: readonly Problem[]): Found[] => [{ start: 0, end: text.length, problems }];
  if (isTooLong(text)) return whole([COLLECTION_TOO_LONG]);
  if (isJsonLines(text))
    return linesOf(text, { start: 0, end: text.length }).flatMap(({ text: line, start }) =>
      readJsonLine(line).map((found) => moved(found, (offset) => start + offset)),
    );
  const refusal = encodingProblem(text) ?? findConflict(text);
  if (refusal) return whole([refusal]);
  const found = findPuzzles(text);
  const [first] = found;
  if (found.some(({ foreign }) => foreign)) return found;
  // One grid alone may be a .hitori file, with all that its text says. If none was found, this says why.
  const { source, problems } = readHitori(text);
  if (source && isOneGrid(source.puzzle.grid, found))
    return [{ start: 0, end: text.length, puzzle: withNoteAsId(source.puzzle), problems, source, ownText: text }];
  if (first) return found;
  return /^(\{\s*["}]|\[\s*[{[\]])/.test(text.trimStart()) ? [withoutGrid(literalsOf(text)[0])] : whole(problems);
}

/** The puzzles of one line of JSON Lines. An empty line or a comment has none, and any other has at least a problem. */
export function readJsonLine(line: string): Found[] {
  if (isSkippedLine(line)) return [];
  const whole = { start: 0, end: line.length };
  const refusal = encodingProblem(line);
  if (refusal) return [{ ...whole, problems: [refusal] }];
  const puzzle = plainPuzzleOf(parseJson(line));
  if (puzzle) return [{ ...whole, puzzle, problems: [], foreign: LIST }];
  const found = withoutSolutions(
    /^[[{]/.test(line.trimStart()) ? readLists(line, findPuzzles).found : findPuzzles(line),
  );
  if (found.length > 0) return found;
  return [
    { ...whole, problems: [{ code: "no-grid", message: "This line is not a puzzle in valid JSON.", span: whole }] },
  ];
}

/** Whether to prefer the whole text's reading as one grid. It must be what was cut out, or have been cut into flat pieces. */
function isOneGrid(whole: Grid, pieces: readonly Found[]): boolean {
  const grids = pieces.flatMap(({ puzzle }) => puzzle?.grid ?? []);
  if (pieces.length <= 1 && grids.length === pieces.length && grids.every((grid) => sameGrid(grid, whole))) return true;
  const isFlatPart = ({ width, height }: Grid): boolean => width === whole.width && height < width;
  return whole.height < 1.5 * whole.width && grids.some(isFlatPart) && !pieces.some(({ announced }) => announced);
}

function isTooLong(text: string): boolean {
  if (text.length <= MAX_COLLECTION_LINES) return false;
  return (
    text.length > MAX_COLLECTION_BYTES || text.split(LINE_BREAK, MAX_COLLECTION_LINES + 1).length > MAX_COLLECTION_LINES
  );
}

/** Each format takes the stretches that it knows. What is left is cut into grids. */
function findPuzzles(text: string): Found[] {
  let rest = text;
  const take = (found: Found[], taken: readonly Span[] = found): Found[] => {
    rest = covered(rest, taken);
    return found;
  };
  const files = FILE_READERS.flatMap((read) => take(read(rest)));
  const { found, taken } = readLists(rest, findPuzzles);
  const lists = take(found, taken);
  const links = LINK_READERS.flatMap((read) => read(rest)).sort(byPlace);
  const cited = new Set(links.filter(({ start }) => CITATION.test(lineBefore(text, start))));
  take(links.filter((link) => !cited.has(link)));
  rest = rest.replace(COORDINATES, ({ length }) => TAKEN.repeat(length));
  // Among other formats, two lines or two columns of numbers are dates or times.
  const isMixed = files.length + lists.length + links.length > cited.size;
  const grids = readGrids(rest).filter(
    ({ cells, announced }) => !isMixed || announced || !cells || Math.min(cells.length, cells[0].length) > 2,
  );
  const read = [...files, ...lists, ...withoutEchoes(text, links), ...grids].sort(byPlace);
  const unread = covered(rest, [...cited, ...grids].sort(byPlace));
  // If nothing could be read, the caller has a more exact reason.
  const all = read.length > 0 ? withLeftovers(text, read, unread) : read;
  let gridEnd = 0;
  return withoutSolutions(
    all.filter((item) => {
      if (item.cells) gridEnd = item.end;
      return !cited.has(item) || item.start >= gridEnd;
    }),
  );
}

/** What follows a puzzle that is reported already, on its line, is the rest of that puzzle. */
function withLeftovers(text: string, read: readonly Found[], unread: string): Found[] {
  const leftovers = new Set(readLeftovers(unread).filter(({ start }) => !NO_PUZZLE.test(lineBefore(text, start))));
  return [...read, ...leftovers].sort(byPlace).filter((item, index, all) => {
    const before = all[index - 1];
    return !leftovers.has(item) || !before?.problems.length || /[\r\n]/.test(text.slice(before.end, item.start));
  });
}

const byPlace = (a: Span, b: Span): number => a.start - b.start;

function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
}

/** The text with these stretches struck out. Every offset stays as it is. */
function covered(text: string, spans: readonly Span[]): string {
  let result = "";
  for (const { start, end } of spans)
    if (end > result.length)
      result += text.slice(result.length, start) + TAKEN.repeat(end - Math.max(start, result.length));
  return result + text.slice(result.length);
}

/** Markup writes a link twice, and a challenge comes with a puzz.link link of the same puzzle. */
function withoutEchoes(text: string, links: readonly Found[]): Found[] {
  const same = (a: NamedPuzzle | undefined, b: NamedPuzzle | undefined): boolean =>
    !!a && !!b && sameGrid(a.grid, b.grid);
  return links.filter((link, index) => {
    const [before, after] = [links[index - 1], links[index + 1]];
    const challenges = [before, after].filter((other) => other?.foreign === CHALLENGE_LINK);
    if (link.foreign !== CHALLENGE_LINK && challenges.some(({ puzzle }) => same(puzzle, link.puzzle))) return false;
    const written = ({ start, end }: Span): string => text.slice(start, end);
    return !before || written(before) !== written(link) || /[\r\n]/.test(text.slice(before.end, link.start));
  });
}
