import { hasMarks, longerSide } from "../../src/engine/grid";
import type { Summary } from "../../src/format/collection/survey";
import type { TableFile } from "../../src/messages/table";

/** A row is one puzzle of the folder. */
export interface Row extends Summary {
  readonly path: string;
  /** The index counts the puzzles of the row's file. */
  readonly index: number;
  /** The place is the file's path, with a line if the file has several puzzles. */
  readonly place: string;
  readonly title: string;
  readonly marked: boolean;
  /** These are the rows of this puzzle and its duplicates, in the order of their paths. */
  readonly alike: readonly Row[];
}

export const COLUMNS = ["title", "size", "tier", "score", "family", "verdict", "duplicates"] as const;
export type Column = (typeof COLUMNS)[number];

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });
const VERDICT_ORDER: readonly Summary["verdict"][] = [
  "unreadable",
  "no-solution",
  "multiple-solutions",
  "broken-rule",
  "sound",
];

/** Lists the files' puzzles in the order of their paths. */
export function rowsOf(files: Iterable<TableFile>): Row[] {
  const groups = new Map<string | undefined, Row[]>();
  return [...files]
    .sort((a, b) => compare(a.path, b.path))
    .flatMap(({ path, summaries }) =>
      summaries.map((summary, index) => {
        const { puzzle, key, line } = summary;
        const alike = groups.get(key) ?? [];
        if (key !== undefined) groups.set(key, alike);
        const suffix = summaries.length > 1 ? `:${line}` : "";
        const title = puzzle?.title ?? path.replace(/^.*\/|\.hitori$/gi, "") + suffix;
        const marked = puzzle !== undefined && hasMarks(puzzle.marks);
        const row = { ...summary, path, index, place: path + suffix, title, marked, alike };
        alike.push(row);
        return row;
      }),
    );
}

/** A key is undefined where a row has nothing in that column. */
const SORT_KEYS: Readonly<Record<Column, (row: Row) => string | number | undefined>> = {
  title: ({ title }) => title,
  size: ({ puzzle }) => puzzle && puzzle.grid.numbers.length * 1000 + longerSide(puzzle.grid),
  tier: ({ grade }) => grade && grade.tier * 1e9 + grade.score,
  score: ({ grade }) => grade?.score,
  family: ({ grade }) => grade && `${grade.tier} ${grade.family}`,
  verdict: ({ verdict, marked }) => 2 * VERDICT_ORDER.indexOf(verdict) - Number(marked),
  duplicates: ({ alike }) => (alike.length > 1 ? alike[0].place : undefined),
};

/** Rows with nothing in the column come last, whichever way it is sorted. */
export function sortRows(rows: readonly Row[], { column, descending }: Order): Row[] {
  const keyed = rows.map((row) => ({ row, key: SORT_KEYS[column](row) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return (descending ? -1 : 1) * (typeof a === "string" ? compare(a, String(b)) : a - Number(b));
  });
  return keyed.map(({ row }) => row);
}
