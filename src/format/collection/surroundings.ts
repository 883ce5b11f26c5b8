import { DATE } from "../items";
import { isDamagedRow, SIZE } from "../table";
import { type Block, givesSize } from "./blocks";
import type { SortedLine } from "./line-kinds";

const LONGEST_TITLE = 80;

/** Whether a line that was not taken for a row must be one, so that leaving it out would lose it. */
function isLostRow({ kind, text }: SortedLine, { width, rows }: Block): boolean {
  if (!["label", "row", "short"].includes(kind) || DATE.test(text)) return false;
  if (isDamagedRow(text, { width, height: rows.length })) return true;
  const incomplete = rows.length < width;
  if (incomplete && (text.match(/\b[a-z]\b/gi)?.length ?? 0) >= Math.max(3, width - 1)) return true;
  if (!rows[0].packed || /\d ?[x×] ?\d/.test(text)) return incomplete && kind === "row";
  const [digits, asLong] = [text.replace(/\D/g, "").length, text.trim().length === width];
  return incomplete ? digits >= Math.max(4, width - 1) || (asLong && !/\s/.test(text.trim())) : asLong && digits > 3;
}

/** What goes with a grid of the lines below it: a damaged last row, and comments that no other grid follows. */
export function linesBelow(block: Block, after: readonly SortedLine[], isLast: boolean): SortedLine[] {
  // If the rows have lines between them, so has a damaged last row.
  const spaced = block.rows.length < block.width && ["empty", "rule"].includes(after[0]?.kind);
  const [next, beyond] = after.slice(spaced ? block.spacing : 0);
  const endsParagraph = beyond ? beyond.kind === "empty" : isLast;
  const cutShort = next?.kind === "short" && endsParagraph && block.rows.length < block.width;
  if (next && (cutShort || isLostRow(next, block))) return after.slice(0, after.indexOf(next) + 1);
  const end = after.findIndex(({ kind }) => kind !== "comment" && !(isLast && (kind === "header" || kind === "empty")));
  if (end < 0) return isLast ? [...after] : [];
  return isLast || after[end].kind === "empty" ? after.slice(0, end) : [];
}

/** What goes with a grid of the lines above it: headers, comments, its size and a title. Counts and other text do not. */
export function linesAbove(block: Block, above: readonly SortedLine[], alone: boolean): SortedLine[] {
  const size = sizeLineOf(block, above, alone);
  const last = above.findLastIndex(({ kind }) => kind !== "empty");
  const paragraph = above.slice(above.slice(0, Math.max(0, last)).findLastIndex(({ kind }) => kind === "empty") + 1);
  const lost = paragraph.find((line) => line !== size && isLostRow(line, block));
  const hasTitle = above.some(({ text }) => /^\s*title\s*:/i.test(text));
  const caption = hasTitle ? undefined : paragraph.find((line) => line !== lost && titleIn(line) !== undefined);
  const kept = above.flatMap((line) => {
    if (line === caption) return { ...line, text: `title: ${titleIn(line)}` };
    return line === size || line === lost || ["header", "comment", "empty"].includes(line.kind) ? line : [];
  });
  const first = kept.findIndex(({ kind }) => kind !== "empty");
  return first < 0 ? [] : kept.slice(first);
}

function sizeLineOf(block: Block, above: readonly SortedLine[], alone: boolean): SortedLine | undefined {
  const sizes = above.filter(({ kind, text }) => kind !== "row" && SIZE.test(text.trim()));
  const matching = sizes.findLast((line) => givesSize(line, block));
  const numbers = sizes.map(({ text }) => Number(text));
  if (matching || (numbers.includes(block.width) && numbers.includes(block.rows.length))) return matching;
  // A lone number that is not the width counts or numbers the puzzles.
  const number = numbers.at(-1);
  return Number.isNaN(number) || number === block.width || (alone && number !== 1) ? sizes.at(-1) : undefined;
}

/** A label without its decoration, if it is words or a date and no line of a program. */
function titleIn({ kind, text }: SortedLine): string | undefined {
  if (kind !== "label" || text.length > 4 * LONGEST_TITLE) return undefined;
  const title = text.replace(/^[\s,;|"*=_[-]+|[\s,;|"*=_:\]-]+$/g, "").replace(/^(?:name|title): +/i, "");
  const isWords =
    /\p{L}{2}|\d{4}/u.test(title) &&
    !/[=<>{}@]|["'`[(]$/.test(title) &&
    !/=\s*\S{0,3}\s*$/.test(text.replace(/==+/g, ""));
  return isWords && title.length <= LONGEST_TITLE ? title : undefined;
}
