import { plainText } from "../engine/argument";
import { type Marks, type Move, opposite, type Puzzle, SHADED, UNDECIDED, withMoves } from "../engine/grid";
import { cellName, count } from "../engine/phrases";
import { Position } from "../engine/position";
import { stepEmphasis } from "../engine/reasoning/emphasis";
import { easiestShading } from "../engine/reasoning/shading-steps";
import { isSolved, remainingRepeats } from "../engine/rules";
import { findSolution } from "../engine/solver/solve";
import { type Family, familyOf, techniqueName } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import { nudgeFrame } from "../play/advice";
import { type Illustration, illustrate, QUICK_TECHNIQUES, refutation, stepMaking } from "./illustration";

export type Goal =
  /** Make all of this step's moves, or else another that its family proves. */
  | { readonly kind: "step"; readonly step: Step }
  /** Make any move that this step's family proves. */
  | { readonly kind: "family"; readonly step: Step }
  | { readonly kind: "solve" };

export interface Feedback extends Illustration {
  /** `aside` is a move that is not wrong, and not what was asked for. */
  readonly kind: "right" | "aside" | "wrong" | "nudge" | "answer";
  readonly heading: string;
  /** The wrong move, which the board shows until the next one. */
  readonly refuted?: Move;
}

/** A board on which each mark is judged at once. A wrong mark is refuted and not kept, so `marks` are always right. */
export interface Exercise extends Puzzle {
  readonly goal: Goal;
  readonly feedback?: Feedback;
  readonly mistakes: number;
  readonly nudges: number;
  readonly answersShown: number;
  readonly done: boolean;
}

export function newExercise({ grid, marks }: Puzzle, goal: Goal): Exercise {
  return {
    grid,
    marks,
    goal,
    mistakes: 0,
    nudges: 0,
    answersShown: 0,
    done: goal.kind === "solve" && isSolved(grid, marks),
  };
}

/** The same mark again takes back a wrong one. It clears a right one too, where there is a whole puzzle to solve. */
export function withMark(exercise: Exercise, move: Move): Exercise {
  const { grid, marks, goal } = exercise;
  if (exercise.done) return exercise;
  const refuted = exercise.feedback?.refuted;
  const takesBack = refuted?.cell === move.cell && move.mark !== opposite(refuted.mark);
  if (takesBack || (marks[move.cell] !== UNDECIDED && goal.kind !== "solve"))
    return { ...exercise, feedback: undefined };
  const others = marks.with(move.cell, UNDECIDED);
  if (move.mark === UNDECIDED || move.mark === marks[move.cell])
    return { ...exercise, marks: others, feedback: undefined };

  const solution = findSolution(grid, withMoves(others, [move]));
  if (!solution) {
    const heading = `${cellName(grid, move.cell)} ${move.mark === SHADED ? "cannot be shaded" : "cannot stay"}`;
    const feedback: Feedback = { kind: "wrong", heading, refuted: move, ...refutation({ grid, marks: others }, move) };
    return { ...exercise, feedback, mistakes: exercise.mistakes + 1 };
  }
  if (goal.kind === "solve") return towardsSolution({ ...exercise, marks: others }, move);
  if (goal.kind === "step" && goal.step.moves.some(({ cell }) => cell === move.cell))
    return towardsStep(exercise, move, goal.step);
  return judgeReason(exercise, move, familyOf(goal.step.technique) as Family, solution);
}

function towardsSolution(exercise: Exercise, move: Move): Exercise {
  const { grid } = exercise;
  const repeats = remainingRepeats(grid, exercise.marks).some(({ cells }) => cells.includes(move.cell));
  if (move.mark === SHADED && !repeats) {
    const text = `This ${grid.numbers[move.cell]} is the only one left in its row and its column, so it can stay.`;
    const emphasis = { targets: [move.cell] };
    return { ...exercise, feedback: { kind: "aside", heading: "No need", text, marks: exercise.marks, emphasis } };
  }
  const marks = withMoves(exercise.marks, [move]);
  return { ...exercise, marks, feedback: undefined, done: isSolved(grid, marks) };
}

/** Circles are optional, so a step that shades is done once its cells are shaded. */
function towardsStep(exercise: Exercise, move: Move, step: Step): Exercise {
  const marks = withMoves(exercise.marks, [move]);
  const shadings = step.moves.filter(({ mark }) => mark === SHADED);
  const left = (shadings.length > 0 ? shadings : step.moves).filter(({ cell }) => marks[cell] === UNDECIDED);
  if (left.length === 0) return succeeded(exercise, step);
  const text = `${count(left.length, "cell")} left to ${shadings.length > 0 ? "shade" : "circle"}.`;
  const { matches, access, walls } = step;
  const emphasis = step.chain ? {} : { matches, access, walls };
  return { ...exercise, marks, feedback: { kind: "right", heading: "Good", text, marks, emphasis } };
}

function judgeReason(exercise: Exercise, move: Move, family: Family, solution: Marks): Exercise {
  const { grid, marks } = exercise;
  const position = new Position(grid, marks);
  const own = QUICK_TECHNIQUES.filter((technique) => technique.family === family.id);
  const proof = stepMaking(position, move, own, solution);
  if (proof) return succeeded(exercise, proof);

  const patterns = QUICK_TECHNIQUES.filter((technique) => technique.family !== "chains");
  const other = stepMaking(position, move, patterns, solution);
  const text = other
    ? `That follows by ${techniqueName(other.technique)}. ${other.text}`
    : `${cellName(grid, move.cell)} ${move.mark === SHADED ? "is shaded" : "stays"} in the solution, but no pattern shows that yet.`;
  const emphasis = other ? stepEmphasis(other) : { targets: [move.cell] };
  return { ...exercise, feedback: { kind: "aside", heading: "Right, for another reason", text, marks, emphasis } };
}

function succeeded(exercise: Exercise, step: Step): Exercise {
  const marks = withMoves(exercise.marks, step.moves);
  const shown = illustrate(step, step.chain ? exercise.marks : marks);
  const emphasis = step.chain ? shown.emphasis : { ...shown.emphasis, targets: undefined };
  const heading = `Right: ${techniqueName(step.technique)}`;
  return { ...exercise, marks, done: true, feedback: { kind: "right", heading, ...shown, emphasis } };
}

/** First where to look, and when asked again the move with its reason. */
export function withNudge(exercise: Exercise): Exercise {
  const { grid, marks, goal, feedback } = exercise;
  if (exercise.done || feedback?.kind === "answer") return exercise;
  const step = goal.kind === "solve" ? easiestShading(exercise) : goal.step;
  const heading = step ? techniqueName(step.technique) : "Nudge";
  if (!step) {
    const [{ cells }] = remainingRepeats(grid, marks);
    const text = `These ${grid.numbers[cells[0]]}s are in one line. Shade one of them.`;
    return { ...exercise, feedback: { kind: "answer", heading, text, marks, emphasis: { matches: cells } } };
  }
  if (feedback?.kind === "nudge") {
    const answer: Feedback = { kind: "answer", heading, ...illustrate(step, marks) };
    return { ...exercise, feedback: answer, answersShown: exercise.answersShown + 1 };
  }
  const { sentence, area } = nudgeFrame(grid, step);
  const [text, emphasis] = [plainText(grid, sentence), { area }];
  return { ...exercise, feedback: { kind: "nudge", heading, text, marks, emphasis }, nudges: exercise.nudges + 1 };
}
