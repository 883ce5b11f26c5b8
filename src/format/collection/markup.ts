/** One row in brackets or quotes, as a program prints or holds it. */
const WRAPPED = /^([ \t]*(?:- )?[[({"'`]+)([^[\](){}"'`\\]{3,})(?:\\n)?[\])}"'`]+ ?[,;+]?[ \t]*$/;
const MARKUP = /^\ufeff? ?>(?= |$)|\ufeff|<\/?[a-z]{1,9}(?: [^<>]{0,200})?\/?>|(?<=\d)(?:"""|'''|`;?)$/gi;
/** One sign repeated, or the lines of a drawn box. */
const ORNAMENT = /^([^\p{L}\d\s.?,;|\0])\1{2,999}$|^(?=.*[+|]---)[^\p{L}\d]+$|^(?=.*[─═━])[\u2500-\u257f\s]+$/u;
const PLAIN_LINE = /^[\d\s,;|.]*$/;
const LONGEST_LINE = 20_000;

const spaces = ({ length }: string): string => " ".repeat(length);

/** Puts spaces in place of what a mail, a page or a program has around its rows. Every offset stays as it is. */
export function stripMarkup(text: string): string {
  const parts = text.split(/(\r\n?|\n)/);
  const isPlain = (line: string): boolean => line.length > LONGEST_LINE || PLAIN_LINE.test(line);
  const lines = parts.map((line) => (isPlain(line) ? line : stripLine(line)));
  // Every other entry is a line break. A rule may stand between two rows.
  const neighbour = (index: number, step: number): string | undefined =>
    lines[index + (/^[ |+=:-]*$/.test(lines[index + step] || "empty") ? 2 * step : step)];
  const hasShading = (line: string, index: number): boolean =>
    line.includes("#") && hasShadingHashes(line, neighbour(index, -2), neighbour(index, 2));
  return lines.map((line, index) => (hasShading(line, index) ? line.replaceAll("#", "♯") : line)).join("");
}

function stripLine(line: string): string {
  // A header's value and a comment are the author's own words, which are kept as they are.
  if (/^\ufeff?\s*(?:\p{L}[\p{L} -]{0,40}:|#|\/\/)/u.test(line)) return line;
  if (ORNAMENT.test(line.trim())) return "-".repeat(line.length);
  const bare = line.replace(MARKUP, spaces).replace(/[│┃║]/g, "|");
  const [, opening, row] = WRAPPED.exec(bare) ?? [];
  return row && !/^ *[\d.?-]{1,3}!? *$/.test(row) ? (spaces(opening) + row).padEnd(line.length) : bare;
}

/**
 * In an answer, # may be a shaded cell. It is one if the line is then a row like its neighbours. Two shaded
 * cells never touch, so a # directly above another opens a comment.
 */
function hasShadingHashes(line: string, ...neighbours: (string | undefined)[]): boolean {
  if (line.length > LONGEST_LINE) return false;
  const splitRow = (row = ""): string[] => row.match(/\S[\s,;|]+\S/.test(row) ? /[^\s,;|]+/g : /\S/gu) ?? [];
  const cells = splitRow(line);
  // A line with two of them is seldom a comment, so it may have a slip.
  const slips = Number(cells.filter((cell) => cell === "#").length > 1);
  if (cells.length < 3 || cells.filter((cell) => !/^(?:#?\d{1,3}#?|#{2,4}|.)$/u.test(cell)).length > slips)
    return false;
  const alike = neighbours.map(splitRow).filter(({ length }) => Math.abs(length - cells.length) <= slips);
  return alike.some((other) => !other.some((cell, col) => cell.includes("#") && cells[col]?.includes("#")));
}
