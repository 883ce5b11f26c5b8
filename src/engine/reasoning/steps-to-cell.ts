import { type Argument, type Frame, say } from "../argument";
import { type Cell, CIRCLED, type Grid, type Move } from "../grid";
import { count } from "../phrases";
import type { Checkpoint, Position } from "../position";
import { encircleShaded, shadeMatches } from "../techniques/basics";
import { chainKind, otherTwins, twinLines } from "../techniques/narration";
import { type Deduction, type Step, stepOf, type Technique } from "../techniques/technique";

/** Nobody reads more steps than this. */
const MOST_STEPS = 100;

/** Why a cell has the mark that it must have. */
export interface CellArgument {
  /** The technique that decides the cell, after any steps that come first. */
  readonly technique: string;
  readonly frames: Argument;
  readonly steps: readonly Step[];
  readonly skipped: number;
}

export interface FoundDeduction {
  readonly technique: Technique;
  readonly deduction: Deduction;
  /** The position in which it was found. */
  readonly at: Checkpoint;
}

/** Makes one argument of some deductions, of which the last decides the cell. Each earlier one takes a single frame. */
export function argueFor(position: Position, cell: Cell, path: readonly FoundDeduction[]): CellArgument {
  const play = (moves: readonly Move[]): Move[] => {
    const open = moves.filter((move) => position.isOpen(move.cell));
    for (const move of open) position.suppose(move.cell, move.mark);
    return open;
  };
  const skipped = path.length > MOST_STEPS ? path.length - 1 : 0;
  let known = path.slice(0, skipped).flatMap(({ deduction }) => play(deduction.moves));
  const steps = path.slice(skipped).flatMap((found) => {
    if (!found.deduction.moves.some((move) => position.isOpen(move.cell))) return [];
    const step = stepOf(found.technique, found.deduction, position);
    play(step.moves);
    return [step];
  });
  const { technique: id, frames: deciding } = steps[steps.length - 1];
  const technique = id.endsWith("chain") ? chainKind(deciding) : id;
  const earlier = skipped + steps.length - 1;
  if (earlier === 0) return { technique, frames: deciding, steps, skipped };
  const sentence = skipped
    ? say`Nothing short decides the ${cell} yet. It needs these marks first, which take ${count(earlier, "step")}.`
    : say`The ${cell} needs ${count(earlier, "other step")} first.`;
  const frames: Frame[] = [{ sentence, subject: [cell], known }];
  const needed = new Set(steps.flatMap(({ premises = [] }) => premises));
  for (const step of steps.slice(0, -1)) {
    const frame = frameOf(position.grid, step, needed);
    frames.push(...withKnown([frame], known));
    known = [...known, ...(frame.concluded ?? [])];
  }
  return { technique, frames: [...frames, ...withKnown(deciding, known)], steps, skipped };
}

/** Tells a step in one frame. The Basics need no more than that, and any other step has its argument inside. */
function frameOf(
  grid: Grid,
  { technique, moves, frames, premises: [cause] = [] }: Step,
  needed: ReadonlySet<Cell>,
): Frame {
  if (technique === encircleShaded.id) {
    const wanted = moves.filter(({ cell }) => needed.has(cell));
    const concluded = wanted.length > 0 ? wanted : moves;
    const cells = concluded.map(({ cell }) => cell);
    return {
      sentence: say`The ${cells} beside the shaded ${cause} ${cells.length > 1 ? "stay" : "stays"}.`,
      concluded,
    };
  }
  const cells = moves.map(({ cell }) => cell);
  if (technique === shadeMatches.id) {
    const sentence = say`The ${cause} stays, so ${otherTwins(grid, cause, cells)} must be shaded.`;
    return { sentence, twins: twinLines(grid, cause, cells), concluded: moves };
  }
  const stay = cells.length > 1 ? "stay" : "stays";
  const sentence = say`The ${cells} ${moves[0].mark === CIRCLED ? stay : "must be shaded"}.`;
  return { sentence, concluded: moves, inner: frames };
}

const withKnown = (frames: Argument, known: readonly Move[]): Frame[] =>
  frames.map((frame) => ({ ...frame, known, ...(frame.inner && { inner: withKnown(frame.inner, known) }) }));
