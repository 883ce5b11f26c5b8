import { type Argument, type Frame, type Sentence, say } from "../argument";
import { type Cell, CIRCLED, type Grid, type Move } from "../grid";
import { count } from "../phrases";
import type { Checkpoint, Position } from "../position";
import { encircleShaded, shadeMatches, withTwinsShaded } from "../techniques/basics";
import { chainKind, otherTwins, twinLines } from "../techniques/narration";
import { type Deduction, type Step, stepOf, type Technique } from "../techniques/technique";

/** Nobody reads more steps than this. */
const MOST_STEPS = 100;

/** This shows why a cell has the mark that it must have. */
export interface CellArgument {
  /** This technique decides the cell, after any steps that come first. */
  readonly technique: string;
  readonly frames: Argument;
}

export interface FoundDeduction {
  readonly technique: Technique;
  readonly deduction: Deduction;
  /** The deduction was found in this position. */
  readonly at: Checkpoint;
}

/** Makes one argument of some deductions, of which the last decides the cell. Each earlier one takes a single frame. */
export function argueFor(position: Position, cell: Cell, path: readonly FoundDeduction[]): CellArgument {
  const earlier = path.slice(0, -1);
  const isTooLong = earlier.length > MOST_STEPS;
  const given = isTooLong ? earlier.flatMap(({ deduction }) => play(position, deduction.moves)) : [];
  const steps = isTooLong ? [] : stepsOf(position, earlier);
  const { technique: found, deduction } = path[path.length - 1];
  const deciding = stepOf(found, deduction, position);
  const technique = found.id.endsWith("chain") ? chainKind(deciding.frames) : found.id;
  if (earlier.length === 0) return { technique, frames: deciding.frames };
  const sentence = isTooLong
    ? say`Nothing short decides the ${cell} yet. It needs these marks first, which take ${count(earlier.length, "step")}.`
    : say`The ${cell} needs ${count(steps.length, "other step")} first.`;
  const frames: Frame[] = [{ sentence, subject: [cell], known: given }];
  const needed = new Set([...steps, deciding].flatMap(({ premises = [] }) => premises));
  let known = given;
  for (const step of steps) {
    const frame = frameOf(position.grid, step, needed);
    frames.push(...withKnown([frame], known));
    known = [...known, ...(frame.concluded ?? [])];
  }
  return {
    technique,
    frames: [...frames, ...withKnown(deciding.frames, known)],
  };
}

/** Makes the moves whose cells are still undecided, and returns them. */
function play(position: Position, moves: readonly Move[]): Move[] {
  const open = moves.filter(({ cell }) => position.isOpen(cell));
  for (const { cell, mark } of open) position.suppose(cell, mark);
  return open;
}

/** Explains and plays the deductions. As in a hint, a circle and the twins that it shades are one step. */
function stepsOf(position: Position, path: readonly FoundDeduction[]): Step[] {
  const matches = path.filter(({ technique }) => technique === shadeMatches);
  const shading = new Set(matches.flatMap(({ deduction }) => deduction.explain().premises ?? []));
  return path.flatMap(({ technique, deduction }) => {
    if (!deduction.moves.some(({ cell }) => position.isOpen(cell))) return [];
    const alone = stepOf(technique, deduction, position);
    const circled = alone.moves.filter(({ cell }) => shading.has(cell) && position.hasOpenTwin(cell));
    const step = circled.length === 1 ? withTwinsShaded(position, alone, circled[0].cell) : alone;
    play(position, step.moves);
    return [step];
  });
}

/** Tells a step in one frame. The Basics need no more than that, and any other step has its argument inside. */
function frameOf(grid: Grid, step: Step, needed: ReadonlySet<Cell>): Frame {
  const [{ technique, moves, frames, premises: [cause] = [] }, shading] = step.parts ?? [step];
  const cellsOf = (some: readonly Move[]): Cell[] => some.map(({ cell }) => cell);
  const shadingTwins = (kept: Cell, stays: Sentence, twins: readonly Cell[]): Frame => ({
    sentence: say`${{ sentence: stays }}, so ${otherTwins(grid, kept, twins)} must be shaded.`,
    twins: twinLines(grid, kept, twins),
  });
  if (technique === shadeMatches.id)
    return { ...shadingTwins(cause, say`The ${cause} stays`, cellsOf(moves)), concluded: moves };
  const isBasic = technique === encircleShaded.id;
  const [kept] = shading?.premises ?? [];
  // A shaded cell has up to four neighbours, and only those that a later step needs are told.
  const wanted = moves.filter(({ cell }) => !isBasic || cell === kept || needed.has(cell));
  const told = wanted.length > 0 ? wanted : moves;
  const verb = told[0].mark === CIRCLED ? `stay${told.length > 1 ? "" : "s"}` : "must be shaded";
  const clause = isBasic
    ? say`The ${cellsOf(told)} beside the shaded ${cause} ${verb}`
    : say`The ${cellsOf(told)} ${verb}`;
  return {
    ...(shading ? shadingTwins(kept, clause, cellsOf(shading.moves)) : { sentence: [...clause, "."] }),
    concluded: [...told, ...(shading?.moves ?? [])],
    inner: isBasic ? undefined : frames,
  };
}

const withKnown = (frames: Argument, known: readonly Move[]): Frame[] =>
  frames.map((frame) => ({ ...frame, known, ...(frame.inner && { inner: withKnown(frame.inner, known) }) }));
