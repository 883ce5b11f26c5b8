import { geometryOf, neighboursOf } from "../engine/geometry";
import { type Cell, type Marks, type Move, SHADED, UNDECIDED } from "../engine/grid";
import { Twins } from "../engine/twins";
import { type Attempt, type EntryOf, entriesInPlay, unpackMarks } from "../play/attempt";
import { openTrials } from "../play/history";
import { median } from "./tallies";

/** A turn is one change of the marks. Turn `n` leads from the board after `n` turns to the next. */
export interface Turn {
  readonly at: number;
  readonly moves: readonly Move[];
  readonly cause: EntryOf<"change">["cause"] | "undo" | "redo" | "revert";
  /** After the turn, the board has `shaded` right shadings and `wrong` wrong marks. */
  readonly shaded: number;
  readonly wrong: number;
}

export interface HelpEvent extends EntryOf<"help"> {
  /** This many turns came before the help. */
  readonly turn: number;
}

export interface Mistake {
  readonly turn: number;
  readonly move: Move;
  /** This turn took the mark off the board. */
  readonly end: number;
  /** This many more wrong marks followed from this one. */
  followers: number;
}

/** A timeline says what happened in a solve, as far as that is known without any technique. */
export interface Timeline {
  readonly turns: readonly Turn[];
  readonly helps: readonly HelpEvent[];
  readonly mistakes: readonly Mistake[];
}

/** A wrong mark that the very next move mends within this time is a misclick, or one button on its way to a circle. */
const MISCLICK_MS = 1500;

const isWrong = (solution: Marks, { cell, mark }: Move): boolean => mark !== UNDECIDED && mark !== solution[cell];

/** Check can point at wrong marks, and so can a hint that is asked for while there are any. */
export const foundMistakes = ({ help, technique, cells }: HelpEvent): boolean =>
  help !== "why" && !technique && cells.length > 0;

export function timelineOf(attempt: Attempt, solution: Marks): Timeline {
  const marks = unpackMarks(attempt.start);
  const turns: Turn[] = [];
  const helps: HelpEvent[] = [];
  const entryIndexes: number[] = [];
  const shadedIn = ({ cell, mark }: Move): number => Number(mark === SHADED && solution[cell] === SHADED);
  let shaded = marks.filter((mark, cell) => shadedIn({ cell, mark })).length;
  let wrong = marks.filter((mark, cell) => isWrong(solution, { cell, mark })).length;
  for (const [index, entry] of entriesInPlay(attempt).entries()) {
    if (entry.kind === "help") helps.push({ ...entry, turn: turns.length });
    if (!("moves" in entry)) continue;
    for (const move of entry.moves) {
      const replaced = { cell: move.cell, mark: marks[move.cell] };
      shaded += shadedIn(move) - shadedIn(replaced);
      wrong += Number(isWrong(solution, move)) - Number(isWrong(solution, replaced));
      marks[move.cell] = move.mark;
    }
    const cause = entry.kind === "change" ? entry.cause : entry.kind;
    turns.push({ at: entry.at, moves: entry.moves, cause, shaded, wrong });
    entryIndexes.push(index);
  }
  const hasTrials = attempt.entries.some(({ kind }) => kind === "trial");
  const inTrial = (turn: number): boolean =>
    hasTrials && openTrials({ ...attempt, entries: attempt.entries.slice(0, entryIndexes[turn]) }).length > 0;
  const mistakes = firstCauses(attempt, wrongMarks(turns, solution)).filter(({ turn, end }) => {
    const unaided = !helps.some((help) => help.turn === end);
    const misclick = unaided && end === turn + 1 && turns[end].at - turns[turn].at < MISCLICK_MS;
    // A wrong mark that never left its trial was a supposition.
    return !misclick && !(inTrial(turn) && inTrial(end));
  });
  return { turns, helps, mistakes };
}

/** Lists the wrong marks in order. Within a move the shadings come first, since auto-circle follows from them. */
function wrongMarks(turns: readonly Turn[], solution: Marks): Mistake[] {
  const found: Mistake[] = [];
  const standing = new Map<Cell, number>();
  turns.forEach(({ moves, cause }, turn) => {
    for (const move of moves.toSorted((a, b) => a.mark - b.mark)) {
      const earlier = standing.get(move.cell);
      if (earlier !== undefined) found[earlier] = { ...found[earlier], end: turn };
      standing.delete(move.cell);
      if (cause !== "move" || !isWrong(solution, move)) continue;
      standing.set(move.cell, found.push({ turn, move, end: turns.length - 1, followers: 0 }) - 1);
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
    const cause = source && source.mark.end > mark.turn ? source.cause : mark;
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

export function marksAfter(start: Marks, turns: readonly Turn[], count: number): Marks {
  const marks = start.slice();
  for (const { moves } of turns.slice(0, count)) for (const { cell, mark } of moves) marks[cell] = mark;
  return marks;
}

export const onlyRight = (marks: Marks, solution: Marks): Marks =>
  marks.map((mark, cell) => (mark === solution[cell] ? mark : UNDECIDED));

/** A stall is a long time without a shading. */
export interface Stall {
  /** This many turns came before the stall's longest pause. */
  readonly turn: number;
  readonly from: number;
  readonly to: number;
  /** This is the time in pauses, which leaves out steady circling. */
  readonly ms: number;
  /** The player ended the stall by asking for this. */
  readonly help?: HelpEvent;
}

/** No shorter pause or stall counts, however quick the player is. */
const LEAST_PAUSE_MS = 2500;
const LEAST_STALL_MS = 10_000;
/** A pause and a stall also take at least these multiples of the player's usual time between two moves. */
const PAUSE_FACTOR = 2;
const STALL_FACTOR = 4;
/** A pause after an explanation is taken for reading, unless it lasts this long. */
const READING_MS = 20_000;

interface Action {
  readonly at: number;
  readonly turn: number;
  readonly shades?: boolean;
  /** An explanation is on show after the action. */
  readonly explains: boolean;
  readonly help?: HelpEvent;
}

/** Stalls run from one shading to the next, so that they are the same whether or not a player circles in between. */
export function stallsOf({ turns, helps }: Timeline): Stall[] {
  const actions: Action[] = [
    ...helps.map((help) => ({ at: help.at, turn: help.turn, help, explains: help.help !== "check" })),
    ...turns.map(({ at, moves, cause }, turn) => ({
      at,
      turn,
      explains: cause === "hint",
      shades: moves.some(({ mark }) => mark === SHADED),
    })),
  ].sort((a, b) => a.turn - b.turn);
  const gaps = actions.map(({ at }, index) => at - (actions[index - 1]?.at ?? 0));
  const usual = median(gaps) ?? 0;
  const leastPause = Math.max(LEAST_PAUSE_MS, usual * PAUSE_FACTOR);

  const stalls: Stall[] = [];
  let pauses: number[] = [];
  for (const [index, { at, shades, help, explains }] of actions.entries()) {
    // The time before the first action is the first look at the grid, which is never a stall.
    if (index > 0 && gaps[index] >= Math.max(leastPause, actions[index - 1].explains ? READING_MS : 0))
      pauses.push(index);
    if (!shades && !explains) continue;
    const ms = pauses.reduce((sum, pause) => sum + gaps[pause], 0);
    if (ms >= Math.max(LEAST_STALL_MS, usual * STALL_FACTOR)) {
      const longest = pauses.reduce((best, pause) => (gaps[pause] > gaps[best] ? pause : best));
      stalls.push({ turn: actions[longest].turn, from: actions[pauses[0]].at - gaps[pauses[0]], to: at, ms, help });
    }
    pauses = [];
  }
  return stalls;
}
