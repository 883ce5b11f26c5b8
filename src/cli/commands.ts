import { handout, htmlWriter } from "../book/handout";
import { MIN_GENERATED_SIDE } from "../engine/generator/generate";
import { Series } from "../engine/generator/series";
import { MAX_SIDE, type Puzzle, type Size } from "../engine/grid";
import { inLibrary, LIBRARY_SIZE, libraryNumbers } from "../engine/library";
import { freshSeed } from "../engine/random";
import { LADDER } from "../engine/techniques/ladder";
import type { Technique } from "../engine/techniques/technique";
import { TIERS } from "../engine/tiers";
import { SHOWN, WRITERS } from "../format/exchange/formats";
import { jsonWriter } from "../format/exchange/json";
import { readSize } from "../format/size";
import { type PuzzleCommand, UsageError } from "./answer";
import { book } from "./book";
import { check } from "./checking";
import { convert, gatherInto, showing } from "./converting";
import { fillCommand, minimiseCommand } from "./filling";
import { formatCommand } from "./formatting";
import { fromLibrary, generated, repair } from "./making";
import { type Command, choice, type Options } from "./options";
import { OUTPUT_USAGE, outputFolder } from "./output-folder";
import { report, runOnFiles, type Style } from "./run";
import { explain, explainSoFar, grade, hint, hintBy, solve } from "./solving";
import { print, progressOf } from "./terminal";

const techniqueOption = (options: Options): Technique | undefined =>
  choice("technique", options.technique, LADDER, ({ id }) => id);

function sizeOption({ size: text }: Options): Size {
  const size = readSize(text ?? "", MIN_GENERATED_SIDE);
  if (!size) throw new UsageError(`--size takes COLSxROWS or one number, from ${MIN_GENERATED_SIDE} to ${MAX_SIDE}.`);
  return size;
}

const plain = (summary: string, command: PuzzleCommand, style: Partial<Style> = {}): Command => ({
  usage: "FILE...",
  summary,
  options: [],
  run: (files, _, json) => runOnFiles(files, command, { ...style, json }),
});

const TARGETS = [...WRITERS, htmlWriter];

export const COMMANDS: Readonly<Record<string, Command>> = {
  check: {
    usage: "[--strict] FILE...",
    summary:
      "Report errors, broken rules, and puzzles without exactly one solution; with --strict, duplicates and marks",
    options: [],
    flags: ["strict"],
    run: (files, _, json, flags) => runOnFiles(files, check(flags.has("strict")), { json, listsAllProblems: true }),
  },
  format: formatCommand,
  solve: plain("Show the solution, or two of several", solve),
  hint: {
    usage: "[--technique ID] [--order easiest|classic] [--all] FILE...",
    summary: "Give the next hint from the marks, or all that one technique finds",
    options: ["technique", "order"],
    flags: ["all"],
    run: (files, options, json, flags) => {
      const technique = techniqueOption(options);
      return runOnFiles(
        files,
        technique
          ? hintBy(technique, flags.has("all"))
          : hint(choice("order", options.order, ["easiest", "classic"] as const) ?? "easiest", flags.has("all")),
        { json },
      );
    },
  },
  explain: {
    usage: "[--all] [--so-far] FILE...",
    summary: "Explain the solve from the empty grid, or a draft as far as it is forced",
    options: [],
    flags: ["all", "so-far"],
    run: (files, _, json, flags) =>
      runOnFiles(files, (flags.has("so-far") ? explainSoFar : explain)(flags.has("all")), { json }),
  },
  grade: plain("Give the tier, the score and the techniques needed", grade),
  generate: {
    usage: `--size COLSxROWS [--tier 1-5] [--technique ID] [--seed TEXT] [--count N] ${OUTPUT_USAGE}`,
    summary: "Make new puzzles",
    options: ["size", "tier", "technique", "seed", "count", "out-dir"],
    flags: ["force"],
    run: async (operands, options, json, flags) => {
      const style = { json, isFile: true, folder: outputFolder(options, flags, "hitori") };
      const order = {
        size: sizeOption(options),
        tier: choice("tier", options.tier, TIERS),
        technique: techniqueOption(options),
      };
      const { seed: first = freshSeed(), count = "1" } = options;
      if (!/^[1-9]\d*$/.test(count)) throw new UsageError("--count takes a whole number from 1.");
      if (operands.length > 0) throw new UsageError("generate reads no file.");
      const series = new Series(first);
      for (let made = 0; made < Number(count) && !process.exitCode; made++)
        await report(first, (progress) => generated(series.next(order, progress)), style);
    },
  },
  library: {
    usage: `[NUMBER...] ${OUTPUT_USAGE}`,
    summary: `Print a puzzle of the library, or all ${LIBRARY_SIZE}`,
    options: ["out-dir"],
    flags: ["force"],
    run: async (operands, options, json, flags) => {
      const folder = outputFolder(options, flags, "hitori");
      if (!operands.every((operand) => /^\d+$/.test(operand) && inLibrary(Number(operand))))
        throw new UsageError(`Library numbers run from 0 to ${LIBRARY_SIZE - 1}.`);
      for (const number of operands.length > 0 ? operands.map(Number) : libraryNumbers())
        await report(String(number), () => fromLibrary(number), { json, folder });
    },
  },
  fill: fillCommand,
  minimise: minimiseCommand,
  repair: plain("Change as few numbers as it can to make the solution unique", repair, { isFile: true }),
  convert: {
    usage: `--to ${TARGETS.map(({ id }) => id).join("|")} [--show ${SHOWN.join("|")}] ${OUTPUT_USAGE} FILE...`,
    summary: "Write in another format",
    options: ["to", "show", "out-dir"],
    flags: ["force"],
    run: async (files, options, json, flags) => {
      const writer = choice("to", options.to ?? "", TARGETS, ({ id }) => id) ?? jsonWriter;
      const shown = choice("show", options.show, SHOWN) ?? "position";
      const folder = outputFolder(options, flags, writer.extension);
      const style = { json: json || (writer === jsonWriter && !folder), isFile: true, folder };
      if (writer !== htmlWriter || json || folder) return runOnFiles(files, showing(shown, convert(writer)), style);
      const puzzles: Puzzle[] = [];
      await runOnFiles(files, showing(shown, gatherInto(puzzles)), style);
      if (puzzles.length > 0) await print(handout(puzzles, progressOf("handout")));
    },
  },
  book,
};
