import { applyEdits, formatEdits } from "../format/edit";
import { isHitoriFile } from "../format/folder";
import { readHitori } from "../format/read";
import { type Answer, failure, headline, UsageError, unreadable } from "./answer";
import type { Input } from "./input";
import type { Command } from "./options";
import { replaceFile } from "./replace-file";
import { forEachInput, report } from "./run";

type Mode = "print" | "check" | "write";

export const formatCommand: Command = {
  usage: "[--check] [--write] FILE...",
  summary: "Align the rows of .hitori files, as Format Document does",
  options: [],
  flags: ["check", "write"],
  run: (files, _, json, flags) => {
    if (flags.size > 1) throw new UsageError("Give either --check or --write.");
    const [mode = "print"] = flags as ReadonlySet<Mode>;
    const style = { json, isFile: mode === "print" };
    return forEachInput(files, style, async (input) => {
      const answer = await format(input, mode);
      await report(input.id, () => answer, style);
    });
  },
};

async function format(input: Input, mode: Mode): Promise<Answer> {
  const { file, source, puzzle } = input;
  if (!puzzle) return unreadable(input, false);
  // Aligning a CSV file in place would leave it no CSV file.
  if (!source || (mode === "write" && !isHitoriFile(file)))
    return failure(input, "foreign-format", "This is not a .hitori file. To make one, use convert --to hitori.");
  // VS Code keeps a byte-order mark out of the document, and writes it back on saving.
  const [, mark, bare] = /^(\ufeff?)(.*)$/s.exec(source.text) as RegExpExecArray;
  const text = mark + applyEdits(bare, formatEdits(readHitori(bare).source ?? source));
  const changed = text !== source.text;
  if (changed && mode === "write") await replaceFile(file, [text]);
  const note = changed ? headline(input, mode === "write" ? "formatted" : "not formatted") : "";
  return {
    ok: !changed || mode !== "check",
    json: () => ({ changed, text }),
    text: () => (mode === "print" ? text : note),
  };
}
