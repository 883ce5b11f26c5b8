import { MAX_BYTES, type Problem } from "./problem";

/** Finds the reason why no part of a text should be read, whatever its format. */
export const findRefusal = (text: string): Problem | undefined => findEncodingProblem(text) ?? findConflict(text);

/** Tells a PNG, JPEG, GIF or WebP file by its first bytes, as decoding them as UTF-8 leaves them. */
export const isPicture = (text: string): boolean =>
  /^(?:\ufffdPNG|\ufffd{4}(?:\0|.{1,2}(?:JFIF|Exif))|GIF8[79]a|RIFF.{1,4}WEBP)/s.test(text);

export const PICTURE: Problem = {
  code: "no-grid",
  message: "This is a picture. In VS Code, Hitori: Enter a Puzzle reads it.",
};

/** Decoding leaves U+FFFD in place of bytes that are not UTF-8, and NUL between the letters of UTF-16. */
function findEncodingProblem(text: string): Problem | undefined {
  if (isPicture(text)) return PICTURE;
  if (text.includes("\0"))
    return {
      code: "no-grid",
      message: "This is not UTF-8 text: it is binary, or was saved as UTF-16. Save it as UTF-8.",
    };
  const start = text.indexOf("\ufffd");
  if (start < 0) return undefined;
  return {
    code: "no-grid",
    message: "This is not UTF-8 text: a character here is in another encoding, or damaged. Save it as UTF-8.",
    span: { start, end: start + 1 },
  };
}

const MARKER = /^\ufeff?(?:<{7}|>{7}|\|{7} \S.*)(?: .*)?$/m;
const CONFLICT =
  /^(\ufeff?)<{7}(?: .*)?\r?\n((?:(?!<{7}|={7}$|\|{7}).*\r?\n)*)(?:\|{7}(?: .*)?\r?\n((?:(?!<{7}|={7}$).*\r?\n)*))?={7}\r?\n((?:(?!<{7}|>{7}).*\r?\n)*)>{7}(?: .*)?$(?:\r?\n)?/gm;

/** A text has one such problem, however many conflicts git left in it. Its span runs from the first to the last. */
function findConflict(text: string): Problem | undefined {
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
