import { geometryOf, neighboursOf } from "../engine/geometry";
import { type Cell, type Marks, type Move, SHADED, UNDECIDED } from "../engine/grid";
import { Twins } from "../engine/twins";
import { type Attempt, type EntryOf, entriesInPlay, unpackMarks } from "../play/attempt";
import { openTrials } from "../play/trials";

/** One change of the marks. Frame `n` leads from the board after `n` frames to the next. */
export interface Frame {
  readonly at: number;
  readonly moves: readonly Move[];
  /** Who or what made it. */
  readonly cause: EntryOf<"change">["cause"] | "undo" | "redo" | "revert";
  /** The right shadings on the board after it. */
  readonly shaded: number;
  /** The wrong marks on the board after it. */
  readonly wrong: number;
}

export interface HelpEvent extends EntryOf<"help"> {
  /** How many frames came before it. */
  readonly frame: number;
}

export interface Mistake {
  readonly frame: number;
  readonly move: Move;
  /** The frame that took it off the board. */
  readonly end: number;
  /** How many more wrong marks followed from it. */
  followers: number;
}

/** What happened in a solve, as far as that is known without any technique. */
export interface Timeline {
  readonly frames: readonly Frame[];
  readonly helps: readonly HelpEvent[];
  readonly mistakes: readonly Mistake[];
}

/** A wrong mark that the very next move mends within this time is a misclick, or one button on its way to a circle. */
const MISCLICK_MS = 1500;

export const isWrong = (solution: Marks, { cell, mark }: Move): boolean =>
  mark !== UNDECIDED && mark !== solution[cell];

/** Check does, and so does a hint that is asked for while a mark is wrong. */
export const foundMistakes = ({ help, technique, cells }: HelpEvent): boolean =>
  help !== "why" && !technique && cells.length > 0;

export function timelineOf(attempt: Attempt, solution: Marks): Timeline {
  const marks = unpackMarks(attempt.start);
  const frames: Frame[] = [];
  const helps: HelpEvent[] = [];
  const entryIndexes: number[] = [];
  const shadedIn = ({ cell, mark }: Move): number => Number(mark === SHADED && solution[cell] === SHADED);
  let shaded = marks.filter((mark, cell) => shadedIn({ cell, mark })).length;
  let wrong = marks.filter((mark, cell) => isWrong(solution, { cell, mark })).length;
  for (const [index, entry] of entriesInPlay(attempt).entries()) {
    if (entry.kind === "help") helps.push({ ...entry, frame: frames.length });
    if (!("moves" in entry)) continue;
    for (const move of entry.moves) {
      const replaced = { cell: move.cell, mark: marks[move.cell] };
      shaded += shadedIn(move) - shadedIn(replaced);
      wrong += Number(isWrong(solution, move)) - Number(isWrong(solution, replaced));
      marks[move.cell] = move.mark;
    }
    const cause = entry.kind === "change" ? entry.cause : entry.kind;
    frames.push({ at: entry.at, moves: entry.moves, cause, shaded, wrong });
    entryIndexes.push(index);
  }
  const hasTrials = attempt.entries.some(({ kind }) => kind === "trial");
  const inTrial = (frame: number): boolean =>
    hasTrials && openTrials({ ...attempt, entries: attempt.entries.slice(0, entryIndexes[frame]) }).length > 0;
  const mistakes = firstCauses(attempt, wrongMarks(frames, solution)).filter(({ frame, end }) => {
    const unaided = !helps.some((help) => help.frame === end);
    const misclick = unaided && end === frame + 1 && frames[end].at - frames[frame].at < MISCLICK_MS;
    // A wrong mark that never left its trial was a supposition.
    return !misclick && !(inTrial(frame) && inTrial(end));
  });
  return { frames, helps, mistakes };
}

/** In the order that they were made. Within a move the shadings come first, since auto-circle follows from them. */
function wrongMarks(frames: readonly Frame[], solution: Marks): Mistake[] {
  const found: Mistake[] = [];
  const standing = new Map<Cell, number>();
  frames.forEach(({ moves, cause }, frame) => {
    for (const move of moves.toSorted((a, b) => a.mark - b.mark)) {
      const earlier = standing.get(move.cell);
      if (earlier !== undefined) found[earlier] = { ...found[earlier], end: frame };
      standing.delete(move.cell);
      if (cause !== "move" || !isWrong(solution, move)) continue;
      standing.set(move.cell, found.push({ frame, move, end: frames.length - 1, followers: 0 }) - 1);
    }
  });
  return found;
}

/** Leaves out each wrong mark that the Basics give from an earlier one, and counts it as that one's follower. */
function firstCauses({ grid }: Attempt, marks: readonly Mistake[]): Mistake[] {
  const twins = Twins.of(grid);
  const causes: Mistake[] = [];
  const implied = new Map<string, { mark: Mistake; cause: Mistake }>();
  for (const mark of marks) {
    const { cell, mark: made } = mark.move;
    const source = implied.get(`${cell} ${made === SHADED}`);
    const cause = source && source.mark.end > mark.frame ? source.cause : mark;
    if (cause === mark) causes.push(mark);
    else cause.followers++;
    const kept = made === SHADED ? neighboursOf(geometryOf(grid), cell) : [cell];
    for (const other of kept) {
      implied.set(`${other} false`, { mark, cause });
      for (const twin of twins.of(other)) implied.set(`${twin} true`, { mark, cause });
    }
  }
  return causes;
}

/** The board after some frames. */
export function marksAfter(start: Marks, frames: readonly Frame[], count: number): Marks {
  const marks = start.slice();
  for (const { moves } of frames.slice(0, count)) for (const { cell, mark } of moves) marks[cell] = mark;
  return marks;
}

export const onlyRight = (marks: Marks, solution: Marks): Marks =>
  marks.map((mark, cell) => (mark === solution[cell] ? mark : UNDECIDED));
