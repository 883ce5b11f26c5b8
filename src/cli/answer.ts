import { type Cell, colOf, type Grid, type Puzzle, rowOf } from "../engine/grid";
import type { Progress } from "../engine/reasoning/grade";
import type { NamedPuzzle } from "../format/exchange/format";
import { oneLine, writeRows } from "../format/write";
import type { Diagnostic } from "../language/diagnostics";
import type { Input } from "./input";
import { coloured } from "./terminal";

/** What a command has to say about one puzzle. Only the form that is asked for gets built. */
export interface Answer {
  readonly ok: boolean;
  /** Its id, where that is known only once the work is done. */
  readonly id?: string;
  /** What to call its file under `--out-dir`, if not by its id. */
  readonly stem?: string;
  /** This parts its text from an earlier puzzle's, in place of an empty line. It is null if the format holds only one. */
  readonly separator?: string | null;
  json(): object;
  text(): string;
}

export type PuzzleCommand = (puzzle: NamedPuzzle, input: Input, progress: Progress) => Answer;

/** The command line was misused. */
export class UsageError extends Error {}

export interface Complaint extends Pick<Diagnostic, "severity" | "message"> {
  readonly code: string;
  readonly line?: number;
  readonly col?: number;
  /** The cells at fault. `line` and `col` are the place of the first. */
  readonly cells?: readonly { row: number; col: number }[];
}

export function complaints(
  { locate, line, puzzle }: Input,
  diagnostics: readonly Pick<Diagnostic, "code" | "severity" | "message" | "span" | "cells">[],
): Complaint[] {
  return diagnostics.map(({ code, severity, message, span, cells }) => ({
    code,
    severity,
    message,
    ...(span ? locate(span.start) : { line }),
    ...(puzzle && cells && { cells: cells.map((cell) => placeJson(puzzle.grid, cell)) }),
  }));
}

export function complaintText(
  { file, id }: Pick<Input, "file" | "id">,
  { severity, message, code, line, col }: Complaint,
): string {
  const place = [oneLine(file), line, col].filter((part) => part !== undefined).join(":");
  return `${place}: ${coloured(severity, severity)}: ${id === file ? "" : `${oneLine(String(id))}: `}${message} [${code}]\n`;
}

export function failure(input: Pick<Input, "file" | "id" | "line">, code: string, message: string): Answer {
  const { line } = input;
  return {
    ok: false,
    json: () => ({ error: { code, message, line } }),
    text: () => complaintText(input, { severity: "error", code, message, line }),
  };
}

export function unreadable(input: Input, listAll: boolean): Answer {
  const diagnostics = complaints(
    input,
    input.problems.map((problem) => ({ ...problem, severity: "error" })),
  );
  const { code, message, line } = diagnostics[0];
  return {
    ok: false,
    json: () => ({ error: { code, message, line }, ...(listAll && { solved: false, diagnostics }) }),
    text: () => diagnostics.map((complaint) => complaintText(input, complaint)).join(""),
  };
}

export const headline = ({ name }: Input, text: string): string => `${coloured(oneLine(name), "heading")}: ${text}\n`;

export function drawn(puzzle: Puzzle): string {
  return writeRows(puzzle)
    .map((row) => `${row.replace(/\[[\d.]+\]/g, (cell) => coloured(cell, "shaded"))}\n`)
    .join("");
}

export const placeJson = (grid: Grid, cell: Cell): { row: number; col: number } => ({
  row: rowOf(grid, cell) + 1,
  col: colOf(grid, cell) + 1,
});
