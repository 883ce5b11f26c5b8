import { say } from "../engine/argument";
import { type Cell, type Grid, MARK_NAMES, type Marks, opposite, SHADED, UNDECIDED, withMoves } from "../engine/grid";
import { count } from "../engine/phrases";
import { ShadingSteps } from "../engine/reasoning/shading-steps";
import type { FamilyId } from "../engine/techniques/families";
import { familyOf, LADDER, techniqueTitle } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import { TIER_NAMES, type Tier } from "../engine/tiers";
import { clockText } from "../format/time";
import { type Illustration, illustrateMistake, QUICK_TECHNIQUES, stepMaking } from "./reasons";
import type { Shading } from "./shadings";
import type { Stall } from "./timeline";
import { foundMistakes, type HelpEvent, type Mistake, marksAfter, type Timeline } from "./timeline";

/** A moment is a point of a solve that is worth a second look. */
export interface Moment {
  readonly kind: "stall" | "mistake" | "help" | "leap" | "hardest";
  /** This many turns came before the moment. */
  readonly turn: number;
  readonly at: number;
  readonly heading: string;
  /** The summary says what happened, and the illustration what there was to see. */
  readonly summary: string;
  readonly illustration: Illustration;
  /** The player can try again from these, the right marks of that time. */
  readonly retry: Marks;
  readonly family: FamilyId;
}

/** The observations are all that is known of a solve, from which the moments are picked. */
export interface Observations extends Timeline {
  readonly grid: Grid;
  readonly start: Marks;
  readonly solution: Marks;
  readonly tier: Tier;
  readonly shadings: readonly Shading[];
  readonly stalls: readonly (Stall & { readonly easiest?: Step })[];
  rightAfter(turns: number): Marks;
  easiestAfter(turns: number, near?: Cell): Step | undefined;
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
const difficultyOf = (technique: string | undefined): number => LADDER.findIndex(({ id }) => id === technique);

/** The kinds take turns, each with its weightiest first, so that many of one kind do not hide the others. */
export function momentsOf(seen: Observations): Moment[] {
  const { turns, shadings } = seen;
  const stood = ({ turn, end }: Mistake): number => turns[end].at - turns[turn].at;
  const stalls = seen.stalls.toSorted((a, b) => b.ms - a.ms).slice(0, MOST_MOMENTS);
  const helps = seen.helps.filter((help) => !stalls.some((stall) => stall.help === help));
  const alone = shadings.filter(({ help }) => !help);
  const hardest = alone
    .filter(({ leap, step }) => !leap && step)
    .sort((a, b) => difficultyOf(b.step?.technique) - difficultyOf(a.step?.technique));
  // Words and refutations are made only for the moments that are picked.
  const kinds: (() => Moment)[][] = [
    seen.mistakes
      .toSorted((a, b) => stood(b) - stood(a))
      .map((found) => () => mistakeMoment(seen, found, stood(found))),
    stalls.map((stall) => () => stallMoment(seen, stall)),
    helps
      .sort((a, b) => difficultyOf(b.technique) - difficultyOf(a.technique))
      .map((help) => () => helpMoment(seen, help)),
    alone.filter(({ leap }) => leap).map((leap) => () => leapMoment(seen, leap)),
    hardest.slice(0, 1).map((shading) => () => hardestMoment(seen, shading)),
  ];
  return Array.from({ length: MOST_MOMENTS }, (_, rank) => kinds.flatMap((kind) => kind[rank] ?? []))
    .flat()
    .slice(0, MOST_MOMENTS)
    .map((make) => make())
    .sort((a, b) => a.turn - b.turn || a.at - b.at);
}

/** Gives the part of a moment that shows one step on the board of that time. */
function showStep(seen: Observations, turn: number, step?: Step): Omit<Moment, "kind" | "at" | "heading" | "summary"> {
  const retry = seen.rightAfter(turn);
  const illustration = { marks: retry, frames: step?.frames ?? [] };
  return { turn, retry, illustration, family: familyIdOf(step) };
}

function stallMoment(seen: Observations, { turn, from, ms, help, easiest }: Observations["stalls"][number]): Moment {
  const sentences = [
    help && `It ended with ${HELP_NAMES[help.help]}.`,
    seen.turns[turn - 1]?.wrong && "A wrong mark was on the board; it is left out here.",
    easiest && `The easiest move was ${techniqueTitle(easiest.technique)}.`,
  ];
  const heading = `Stalled for ${clockText(ms)}`;
  return {
    kind: "stall",
    at: from,
    heading,
    summary: sentences.filter(Boolean).join(" "),
    ...showStep(seen, turn, easiest),
  };
}

function mistakeMoment(seen: Observations, { turn, move, followers }: Mistake, stoodMs: number): Moment {
  const { grid, solution } = seen;
  const retry = seen.rightAfter(turn).with(move.cell, UNDECIDED);
  const { position } = new ShadingSteps({ grid, marks: retry }, solution);
  const right = { cell: move.cell, mark: opposite(move.mark) };
  const besideShaded = !position.isOpen(move.cell);
  const withinTier = QUICK_TECHNIQUES.filter(({ tier }) => tier <= seen.tier);
  const missed = besideShaded ? undefined : stepMaking(position, right, withinTier, solution);
  // If nothing decided the cell yet, the mark was a guess, and what was missed is the easiest move elsewhere.
  const instead = besideShaded || missed ? undefined : seen.easiestAfter(turn, move.cell);
  const guess = instead
    ? ` No technique up to ${TIER_NAMES[seen.tier]} decided that cell yet. The easiest move was ${techniqueTitle(instead.technique)}.`
    : "";
  const led = followers > 0 ? `, and led to ${count(followers, "more wrong mark")}` : "";
  return {
    kind: "mistake",
    turn,
    at: seen.turns[turn].at,
    heading: `A wrongly ${MARK_NAMES[move.mark]} ${grid.numbers[move.cell]}`,
    summary: `It stood for ${clockText(stoodMs)}${led}.${guess}`,
    illustration: illustrateMistake({ grid, marks: retry }, move),
    retry,
    family: besideShaded ? "basics" : familyIdOf(missed ?? instead),
  };
}

function helpMoment(seen: Observations, event: HelpEvent): Moment {
  const { turn, at, help, cells } = event;
  const given = seen.shadings.find((shading) => shading.help === event && shading.turn === turn)?.step;
  const step = given ?? seen.easiestAfter(turn, cells[0]);
  const heading = help === "hint" ? "Took a hint" : `Used ${HELP_NAMES[help]}`;
  const shown = { kind: "help", at, heading, ...showStep(seen, turn, step) } as const;
  if (foundMistakes(event)) {
    const frames = [{ sentence: say`Look at the ${cells}.`, broken: cells }];
    const illustration = { marks: marksAfter(seen.start, seen.turns, turn), frames };
    return { ...shown, illustration, summary: `It found ${count(cells.length, "wrong mark")}.` };
  }
  const sentences = [
    help === "check" && "All was right so far.",
    step && `The way forward was ${techniqueTitle(step.technique)}.`,
  ];
  return { ...shown, summary: sentences.filter(Boolean).join(" ") };
}

/** A shading is shown on the board just before it, which has the earlier cells of the same drag. */
function showShading(seen: Observations, shading: Shading): Omit<Moment, "kind" | "heading" | "summary"> {
  const { turn, cell, step } = shading;
  const earlier = seen.shadings.slice(0, seen.shadings.indexOf(shading)).filter((other) => other.turn === turn);
  const marks = withMoves(
    seen.rightAfter(turn),
    earlier.map((other) => ({ cell: other.cell, mark: SHADED })),
  );
  const illustration = { marks, frames: step?.frames ?? [{ sentence: say`You shaded the ${cell}.`, subject: [cell] }] };
  return { turn, at: seen.turns[turn].at, retry: marks, illustration, family: familyIdOf(step) };
}

function leapMoment(seen: Observations, shading: Shading): Moment {
  const needed = shading.step ? ` Yours takes ${techniqueTitle(shading.step.technique)} to prove.` : "";
  const easiest = seen.easiestAfter(shading.turn, shading.cell);
  const open = easiest ? ` The easiest move was ${techniqueTitle(easiest.technique)}.` : "";
  return {
    kind: "leap",
    heading: `A leap to the ${seen.grid.numbers[shading.cell]}`,
    summary: `It was right, but no technique up to ${TIER_NAMES[seen.tier]} gave it yet. You saw further, or guessed well.${open}${needed}`,
    ...showShading(seen, shading),
    family: familyIdOf(easiest),
  };
}

function hardestMoment(seen: Observations, shading: Shading): Moment {
  return {
    kind: "hardest",
    heading: `Best find, by ${techniqueTitle(shading.step?.technique ?? "")}`,
    summary: "This is the hardest step that you found alone.",
    ...showShading(seen, shading),
  };
}
