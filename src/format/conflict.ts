import { MAX_BYTES, type Problem } from "./problem";

const MARKER = /^\ufeff?(?:<{7}|>{7}|\|{7} \S.*)(?: .*)?$/m;
const CONFLICT =
  /^(\ufeff?)<{7}(?: .*)?\r?\n((?:(?!<{7}|={7}$|\|{7}).*\r?\n)*)(?:\|{7}(?: .*)?\r?\n((?:(?!<{7}|={7}$).*\r?\n)*))?={7}\r?\n((?:(?!<{7}|>{7}).*\r?\n)*)>{7}(?: .*)?$(?:\r?\n)?/gm;

/** A text has one such problem, however many conflicts git left in it. Its span runs from the first to the last. */
export function findConflict(text: string): Problem | undefined {
  const marker = MARKER.exec(text);
  if (!marker) return undefined;
  const conflicts = text.length > MAX_BYTES ? [] : [...text.matchAll(CONFLICT)];
  const side = (group: number): string => text.replace(CONFLICT, (...parts: string[]) => parts[1] + parts[group]);
  const last = conflicts.at(-1);
  if (!last || MARKER.test(side(2))) {
    const message = "This line is left from a merge conflict. Keep one side, and delete the conflict's marker lines.";
    return { code: "merge-conflict", message, span: { start: marker.index, end: marker.index + marker[0].length } };
  }
  const base = conflicts.every((conflict) => conflict[3] !== undefined) ? side(3) : undefined;
  return {
    code: "merge-conflict",
    message: "This is a merge conflict. Keep one side, or merge the two.",
    span: { start: marker.index, end: last.index + last[0].trimEnd().length },
    sides: { ours: side(2), theirs: side(4), base },
  };
}
