import { type Cell, type Grid, MARK_NAMES, type Marks, opposite, SHADED, UNDECIDED, withMoves } from "../engine/grid";
import { cellName, cellNames, count } from "../engine/phrases";
import { ShadingSteps } from "../engine/reasoning/shading-steps";
import type { FamilyId } from "../engine/techniques/families";
import { familyOf, LADDER, techniqueName } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import { TIER_NAMES, type Tier } from "../engine/tiers";
import { clockText } from "../format/time";
import { type Illustration, illustrate, QUICK_TECHNIQUES, refutation, stepMaking } from "./illustration";
import type { Shading } from "./shadings";
import type { Stall } from "./stalls";
import { foundMistakes, type HelpEvent, type Mistake, marksAfter, type Timeline } from "./timeline";

/** One point of a solve that is worth a second look. */
export interface Moment {
  readonly kind: "stall" | "mistake" | "help" | "leap" | "hardest";
  /** How many frames came before it. */
  readonly frame: number;
  readonly at: number;
  readonly heading: string;
  /** What happened. The illustration says what there was to see. */
  readonly summary: string;
  readonly illustration: Illustration;
  /** The right marks of that time, to try again from. */
  readonly retry: Marks;
  readonly family: FamilyId;
}

/** All that was seen in a solve. */
export interface Observations extends Timeline {
  readonly grid: Grid;
  readonly start: Marks;
  readonly solution: Marks;
  readonly tier: Tier;
  readonly shadings: readonly Shading[];
  readonly stalls: readonly (Stall & { readonly easiest?: Step })[];
  rightAfter(frames: number): Marks;
  easiestAfter(frames: number, near?: Cell): Step | undefined;
}

const MOST_MOMENTS = 5;

const HELP_NAMES: Readonly<Record<HelpEvent["help"], string>> = {
  hint: "a hint",
  why: "Why?",
  moves: "All Moves",
  check: "Check",
  solution: "the solution",
};

const familyIdOf = (step: Step | undefined): FamilyId => familyOf(step?.technique ?? "")?.id ?? "chains";
const difficulty = (technique: string | undefined): number => LADDER.findIndex(({ id }) => id === technique);

/** The kinds take turns, each with its weightiest first, so that many of one kind do not hide the others. */
export function momentsOf(seen: Observations): Moment[] {
  const { frames, shadings } = seen;
  const stood = ({ frame, end }: Mistake): number => frames[end].at - frames[frame].at;
  const stalls = seen.stalls.toSorted((a, b) => b.ms - a.ms).slice(0, MOST_MOMENTS);
  const helps = seen.helps.filter((help) => !stalls.some((stall) => stall.help === help));
  const alone = shadings.filter(({ help }) => !help);
  const hardest = alone
    .filter(({ leap, step }) => !leap && step)
    .sort((a, b) => difficulty(b.step?.technique) - difficulty(a.step?.technique));
  // Words and refutations are made only for the moments that are picked.
  const kinds: (() => Moment)[][] = [
    seen.mistakes
      .toSorted((a, b) => stood(b) - stood(a))
      .map((found) => () => mistakeMoment(seen, found, stood(found))),
    stalls.map((stall) => () => stallMoment(seen, stall)),
    helps.sort((a, b) => difficulty(b.technique) - difficulty(a.technique)).map((help) => () => helpMoment(seen, help)),
    alone.filter(({ leap }) => leap).map((leap) => () => leapMoment(seen, leap)),
    hardest.slice(0, 1).map((shading) => () => hardestMoment(seen, shading)),
  ];
  return Array.from({ length: MOST_MOMENTS }, (_, rank) => kinds.flatMap((kind) => kind[rank] ?? []))
    .flat()
    .slice(0, MOST_MOMENTS)
    .map((make) => make())
    .sort((a, b) => a.frame - b.frame || a.at - b.at);
}

/** The part of a moment that shows one step on the board of that time. */
function showing(
  seen: Observations,
  frame: number,
  step: Step | undefined,
): Omit<Moment, "kind" | "at" | "heading" | "summary"> {
  const retry = seen.rightAfter(frame);
  const illustration = step ? illustrate(step, retry) : { text: "", marks: retry, emphasis: {} };
  return { frame, retry, illustration, family: familyIdOf(step) };
}

function stallMoment(seen: Observations, { frame, from, ms, help, easiest }: Observations["stalls"][number]): Moment {
  const sentences = [
    help && `It ended with ${HELP_NAMES[help.help]}.`,
    seen.frames[frame - 1]?.wrong && "A wrong mark was on the board; it is left out here.",
    easiest && `The easiest move was ${techniqueName(easiest.technique)}.`,
  ];
  const summary = sentences.filter(Boolean).join(" ");
  return {
    kind: "stall",
    at: from,
    heading: `Stalled for ${clockText(ms)}`,
    summary,
    ...showing(seen, frame, easiest),
  };
}

function mistakeMoment(seen: Observations, { frame, move, followers }: Mistake, stoodMs: number): Moment {
  const { grid, solution } = seen;
  const retry = seen.rightAfter(frame).with(move.cell, UNDECIDED);
  const { position } = new ShadingSteps({ grid, marks: retry }, solution);
  const right = { cell: move.cell, mark: opposite(move.mark) };
  const besideShaded = !position.isOpen(move.cell);
  const missed = besideShaded
    ? undefined
    : stepMaking(
        position,
        right,
        QUICK_TECHNIQUES.filter(({ tier }) => tier <= seen.tier),
        solution,
      );
  // If nothing decided the cell yet, the mark was a guess, and what was missed is the easiest move elsewhere.
  const instead = besideShaded || missed ? undefined : seen.easiestAfter(frame, move.cell);
  const guess = instead
    ? ` No technique up to ${TIER_NAMES[seen.tier]} decided that cell yet. The easiest move was ${techniqueName(instead.technique)}.`
    : "";
  const led = followers > 0 ? `, and led to ${count(followers, "more wrong mark")}` : "";
  return {
    kind: "mistake",
    frame,
    at: seen.frames[frame].at,
    heading: `${cellName(grid, move.cell)} wrongly ${MARK_NAMES[move.mark]}`,
    summary: `It stood for ${clockText(stoodMs)}${led}.${guess}`,
    illustration: refutation({ grid, marks: retry }, move),
    retry,
    family: besideShaded ? "basics" : familyIdOf(missed ?? instead),
  };
}

function helpMoment(seen: Observations, event: HelpEvent): Moment {
  const { frame, at, help, cells } = event;
  const given = seen.shadings.find((shading) => shading.help === event && shading.frame === frame)?.step;
  const step = given ?? seen.easiestAfter(frame, cells[0]);
  const heading = help === "hint" ? "Took a hint" : `Used ${HELP_NAMES[help]}`;
  const shown = { kind: "help", at, heading, ...showing(seen, frame, step) } as const;
  const names = cellNames(seen.grid, cells);
  if (foundMistakes(event)) {
    const illustration = { text: "", marks: marksAfter(seen.start, seen.frames, frame), emphasis: { mistakes: cells } };
    return { ...shown, illustration, summary: `It found ${count(cells.length, "wrong mark")}: ${names}.` };
  }
  const sentences = [
    help === "check" && "All was right so far.",
    help === "why" && `You asked about ${names}.`,
    step && `The way forward was ${techniqueName(step.technique)}.`,
  ];
  return { ...shown, summary: sentences.filter(Boolean).join(" ") };
}

/** A shading is shown on the board just before it, which has the earlier cells of the same drag. */
function showingShading(seen: Observations, shading: Shading): Omit<Moment, "kind" | "heading" | "summary"> {
  const { frame, cell, step } = shading;
  const earlier = seen.shadings.slice(0, seen.shadings.indexOf(shading)).filter((other) => other.frame === frame);
  const marks = withMoves(
    seen.rightAfter(frame),
    earlier.map((other) => ({ cell: other.cell, mark: SHADED })),
  );
  const illustration = step ? illustrate(step, marks) : { text: "", marks, emphasis: { targets: [cell] } };
  return { frame, at: seen.frames[frame].at, retry: marks, illustration, family: familyIdOf(step) };
}

function leapMoment(seen: Observations, shading: Shading): Moment {
  const needed = shading.step ? ` Yours takes ${techniqueName(shading.step.technique)} to prove.` : "";
  const easiest = seen.easiestAfter(shading.frame, shading.cell);
  const open = easiest ? ` The easiest move was ${techniqueName(easiest.technique)}.` : "";
  return {
    kind: "leap",
    heading: `A leap to ${cellName(seen.grid, shading.cell)}`,
    summary: `It was right, but no technique up to ${TIER_NAMES[seen.tier]} gave it yet. You saw further, or guessed well.${open}${needed}`,
    ...showingShading(seen, shading),
    family: familyIdOf(easiest),
  };
}

function hardestMoment(seen: Observations, shading: Shading): Moment {
  return {
    kind: "hardest",
    heading: `Best find: ${techniqueName(shading.step?.technique ?? "")}`,
    summary: "This is the hardest step that you found alone.",
    ...showingShading(seen, shading),
  };
}
