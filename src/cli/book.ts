import { type BookOptions, typeset } from "../book/book";
import { PAPER_IDS, PAPERS } from "../book/paper";
import { DEFAULT_RAMP, MOST_PUZZLES, type Ramp, readCount, readSizes, readTiers } from "../book/ramp";
import { select, unsoundness } from "../book/selection";
import { MIN_GENERATED_SIDE } from "../engine/generator/generate";
import { MAX_SIDE, type Puzzle } from "../engine/grid";
import { count } from "../engine/phrases";
import { freshSeed } from "../engine/random";
import { oneLine } from "../format/write";
import { complaintText, UsageError } from "./answer";
import type { Input } from "./input";
import { type Command, choice, type Options } from "./options";
import { generateRampInThreads, serveShare } from "./ramp-threads";
import { replaceFile } from "./replace-file";
import { EXIT, raiseExitCode, runOnFiles } from "./run";
import { print, progressOf, warn } from "./terminal";

type Place = Pick<Input, "file" | "id" | "name" | "line">;
type Offer = Puzzle & { readonly place: Place };

const NO_FILE: Place = { file: "hitori", id: "hitori", name: "hitori" };
const RAMP_OPTIONS = ["size", "tier", "count", "seed"];

export const book: Command = {
  usage:
    "[--size 6-17] [--tier 1-5] [--count N] [--seed TEXT] [--title TEXT] [--author TEXT] [--paper a4|letter|a5|6x9] [--large-print] [--nudges] [--keep-order] [--out FILE] [FILE...]",
  summary: "Typeset a book as HTML, from files or from new puzzles",
  options: [...RAMP_OPTIONS, "title", "author", "paper", "out"],
  flags: ["large-print", "nudges", "keep-order"],
  run: async (files, options, json, flags) => {
    if (serveShare()) return;
    const { title, author, out } = options;
    const paper = choice("paper", options.paper?.toLowerCase(), PAPER_IDS);
    const generating = RAMP_OPTIONS.some((name) => name in options);
    if (generating === files.length > 0)
      throw new UsageError(
        "Either name files or a folder, or order new puzzles with --size, --tier, --count or --seed.",
      );
    if (out === undefined ? process.stdout.isTTY && !json : !/\.html?$/i.test(out))
      throw new UsageError("Name the book's file, as in --out book.html.");
    const offers = generating ? await generated(rampOf(options)) : await gathered(files);
    const [largePrint, nudges, keepOrder] = ["large-print", "nudges", "keep-order"].map((flag) => flags.has(flag));
    await publish(offers, { title, author, paper, largePrint, nudges, keepOrder }, out, json);
  },
};

function rampOf(options: Options): Ramp {
  const sizes = readSizes(options.size ?? DEFAULT_RAMP.sizes);
  const tiers = readTiers(options.tier ?? DEFAULT_RAMP.tiers);
  const count = readCount(options.count ?? DEFAULT_RAMP.count);
  if (!sizes)
    throw new UsageError(`--size takes sizes such as 6-12 or 8,10,12x16, from ${MIN_GENERATED_SIDE} to ${MAX_SIDE}.`);
  if (!tiers) throw new UsageError("--tier takes tiers such as 3 or 1-4, from 1 to 5.");
  if (!count) throw new UsageError(`--count takes a whole number from 1 to ${MOST_PUZZLES}.`);
  const seed = options.seed ?? freshSeed();
  if (options.seed === undefined) warn(`For the same puzzles again, add --seed ${seed}`);
  return { sizes, tiers, count, seed };
}

async function generated(ramp: Ramp): Promise<Offer[]> {
  const puzzles = await generateRampInThreads(ramp, progressOf("generating"));
  if (!("refusal" in puzzles))
    return puzzles.map((puzzle, index) => ({ ...puzzle, place: { ...NO_FILE, id: index + 1 } }));
  complain(NO_FILE, "error", "cannot-generate", puzzles.refusal);
  return [];
}

async function gathered(files: readonly string[]): Promise<Offer[]> {
  const offers: Offer[] = [];
  await runOnFiles(
    files,
    (puzzle, { file, id, name, line }) => {
      if (offers.push({ ...puzzle, place: { file, id, name, line } }) > MOST_PUZZLES)
        throw new UsageError(`A book holds at most ${MOST_PUZZLES} puzzles.`);
      return { ok: true, json: () => ({}), text: () => "" };
    },
    { json: false, isFile: true },
  );
  return offers;
}

function complain(place: Place, severity: "error" | "warning", code: string, message: string): void {
  warn(complaintText(place, { severity, code, message, line: place.line }).trimEnd());
  if (severity === "error") raiseExitCode(EXIT.puzzleAtFault);
}

async function publish(offers: Offer[], options: BookOptions, out: string | undefined, json: boolean): Promise<void> {
  const { puzzles, unsound, duplicates } = select(offers, progressOf("grading"));
  for (const fault of unsound) {
    const { code, message } = unsoundness(fault);
    complain(offers[fault.source].place, "error", code, message);
  }
  if (process.exitCode) return warn("No book was made.");
  for (const { source, original } of duplicates)
    complain(
      offers[source].place,
      "warning",
      "duplicate",
      `Left out, as a copy of ${oneLine(offers[original].place.name)}.`,
    );

  const { chunks, pages, index, warnings } = typeset(puzzles, options);
  for (const warning of warnings) warn(warning);
  if (out !== undefined) await replaceFile(out, chunks());
  else if (!json) for (const chunk of chunks()) await print(chunk);
  if (!json)
    return warn(`${count(puzzles.length, "puzzle")} on ${pages} pages of ${PAPERS[options.paper ?? "a4"].name}.`);
  for (const { source, number, tier, score, page, answerPage } of index)
    await print(`${JSON.stringify({ id: offers[source].place.id, number, tier, score, page, answerPage })}\n`);
}
