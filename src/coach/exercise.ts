import { type Frame, lineOf, numbersAt, say } from "../engine/argument";
import { type Marks, type Move, opposite, type Puzzle, SHADED, UNDECIDED, withMoves } from "../engine/grid";
import { count } from "../engine/phrases";
import { Position } from "../engine/position";
import { easiestShading } from "../engine/reasoning/shading-steps";
import { isSolved, remainingRepeats } from "../engine/rules";
import { findSolution } from "../engine/solver/solve";
import { familyOf, techniqueTitle } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import { nudgeFrame } from "../play/advice";
import { type Illustration, illustrateMistake, QUICK_TECHNIQUES, stepMaking } from "./reasons";
import type { Outcome } from "./training";
import type { Action } from "./work";

export type Goal =
  /** The player makes all of this step's moves, or else another move that its family proves. */
  | { readonly kind: "step"; readonly step: Step }
  /** The player makes any move that this step's family proves. */
  | { readonly kind: "family"; readonly step: Step }
  | { readonly kind: "solve" };

export interface Feedback extends Illustration {
  /** `aside` answers a move that is neither wrong nor what was asked for. */
  readonly kind: "right" | "aside" | "wrong" | "nudge" | "answer";
  readonly heading: string;
  readonly refuted?: Move;
}

/** An exercise judges each mark at once. It keeps no wrong mark, so `marks` are always right. */
export interface Exercise extends Puzzle {
  /** The board began with these marks, and the player cannot change them. */
  readonly given: Marks;
  readonly goal: Goal;
  readonly feedback?: Feedback;
  /** A right move for another reason costs only time, so it leaves the outcome alone. */
  readonly outcome: Outcome;
  readonly done: boolean;
}

export function newExercise({ grid, marks }: Puzzle, goal: Goal): Exercise {
  return { grid, marks, given: marks, goal, outcome: "right", done: goal.kind === "solve" && isSolved(grid, marks) };
}

export function applyAction(exercise: Exercise, action: Action): Exercise {
  if (exercise.done) return exercise;
  if (action === "dismiss") return { ...exercise, feedback: undefined };
  if (action === "nudge") return nudge(exercise);
  // A stored action may be from a release whose lesson had a larger board.
  return action.cell < exercise.marks.length ? judgeMark(exercise, action) : exercise;
}

function remark(exercise: Exercise, kind: Feedback["kind"], heading: string, frame: Frame): Exercise {
  return { ...exercise, feedback: { kind, heading, marks: exercise.marks, frames: [frame] } };
}

/** The same mark again takes back a wrong one. Where there is a whole puzzle to solve, it clears a right one too. */
function judgeMark(exercise: Exercise, move: Move): Exercise {
  const { grid, marks, given, goal } = exercise;
  const { cell, mark } = move;
  const refuted = exercise.feedback?.refuted;
  const takesBack = refuted?.cell === cell && mark !== opposite(refuted.mark);
  if (given[cell] !== UNDECIDED)
    return remark(exercise, "aside", "Given", { sentence: say`The mark on the ${cell} is given, and cannot change.` });
  if (takesBack || (marks[cell] !== UNDECIDED && goal.kind !== "solve")) return { ...exercise, feedback: undefined };
  const others = { ...exercise, marks: marks.with(cell, UNDECIDED), feedback: undefined };
  if (mark === UNDECIDED || mark === marks[cell]) return others;

  const solution = findSolution(grid, marks.with(cell, mark));
  if (!solution) {
    const heading = mark === SHADED ? "That cell cannot be shaded" : "That cell cannot stay";
    const feedback: Feedback = { kind: "wrong", heading, refuted: move, ...illustrateMistake(others, move) };
    return { ...exercise, feedback, outcome: "missed" };
  }
  if (goal.kind === "solve") return advanceSolve(others, move);
  if (goal.kind === "step" && goal.step.moves.some((wanted) => wanted.cell === cell))
    return advanceStep(exercise, move, goal.step);
  return judgeReason(exercise, move, goal.step, solution);
}

function advanceSolve(exercise: Exercise, { cell, mark }: Move): Exercise {
  const { grid } = exercise;
  if (mark === SHADED && !remainingRepeats(grid, exercise.marks).some(({ cells }) => cells.includes(cell))) {
    const sentence = say`The ${cell} is the only one left in its row and its column, so it can stay.`;
    return remark(exercise, "aside", "No need to shade it", { sentence, subject: [cell] });
  }
  const marks = exercise.marks.with(cell, mark);
  return { ...exercise, marks, done: isSolved(grid, marks) };
}

/** Circles are optional, so a step that shades is done once its cells are shaded. */
function advanceStep(exercise: Exercise, move: Move, step: Step): Exercise {
  const marks = withMoves(exercise.marks, [move]);
  const shadings = step.moves.filter(({ mark }) => mark === SHADED);
  const left = (shadings.length > 0 ? shadings : step.moves).filter(({ cell }) => marks[cell] === UNDECIDED);
  if (left.length === 0) return finishWith(exercise, step, exercise.given);
  const sentence = [`${count(left.length, "cell")} left to ${shadings.length > 0 ? "shade" : "circle"}.`];
  return remark({ ...exercise, marks }, "right", "Good", { sentence });
}

/** Accepts a right move if the family of the wanted step proves it, and otherwise shows what does. */
function judgeReason(exercise: Exercise, move: Move, wanted: Step, solution: Marks): Exercise {
  const { grid, marks } = exercise;
  const position = new Position(grid, marks);
  const own = QUICK_TECHNIQUES.filter(({ family }) => family === familyOf(wanted.technique)?.id);
  const proof = stepMaking(position, move, own, solution);
  if (proof) return finishWith(exercise, proof, marks);

  const patterns = QUICK_TECHNIQUES.filter(({ family }) => family !== "chains");
  const other = stepMaking(position, move, patterns, solution);
  if (other) {
    const heading = `Right, but by ${techniqueTitle(other.technique)}`;
    return { ...exercise, feedback: { kind: "aside", heading, marks, frames: other.frames } };
  }
  const sentence = say`The ${move.cell} ${move.mark === SHADED ? "is shaded" : "stays"} in the solution, but no pattern shows that yet.`;
  return remark(exercise, "aside", "Right, but too early", { sentence, subject: [move.cell] });
}

function finishWith(exercise: Exercise, { technique, moves, frames }: Step, from: Marks): Exercise {
  const heading = `Right, by ${techniqueTitle(technique)}`;
  const feedback: Feedback = { kind: "right", heading, marks: from, frames, opensAt: Infinity };
  return { ...exercise, marks: withMoves(exercise.marks, moves), done: true, feedback };
}

/** Shows where to look and, when asked again, the move with its reason. */
function nudge(exercise: Exercise): Exercise {
  const { grid, marks, goal, feedback, outcome } = exercise;
  if (feedback?.kind === "answer") return exercise;
  const step = goal.kind === "solve" ? easiestShading(exercise) : goal.step;
  if (!step) {
    // Only the very first board has two solutions, so that no technique decides anything on it.
    const [{ cells }] = remainingRepeats(grid, marks);
    const sentence = say`Shade one of the ${numbersAt(grid, cells, "two")} in this ${lineOf(grid, cells[0], cells[1])}.`;
    return remark(exercise, "answer", "Nudge", { sentence, twins: [cells] });
  }
  const heading = techniqueTitle(step.technique);
  if (feedback?.kind === "nudge")
    return { ...exercise, outcome: "missed", feedback: { kind: "answer", heading, marks, frames: step.frames } };
  const nudged: Exercise = { ...exercise, outcome: outcome === "missed" ? outcome : "nudged" };
  return remark(nudged, "nudge", heading, nudgeFrame(grid, step));
}
