import { type Argument, argumentText, type Frame, joinSentences, type Sentence, say } from "../engine/argument";
import {
  BLANK,
  type Cell,
  cellAt,
  cellsOf,
  cellsWhere,
  clamp,
  colOf,
  type Grid,
  type Marks,
  type Move,
  noMarks,
  type Puzzle,
  rowOf,
  sameGrid,
  sameValues,
  UNDECIDED,
  withChanges,
  withMoves,
} from "../engine/grid";
import { capitalise, count, list } from "../engine/phrases";
import type { Report, Round } from "../engine/reasoning/grade";
import { describeGrade } from "../engine/reasoning/verdict";
import type { Why } from "../engine/reasoning/why";
import { changesAny, MOST_CHANGES_SPELT_OUT, type Repair } from "../engine/repair/repair";
import type { Continuation } from "../engine/setting/continuations";
import { techniqueName, techniqueTitle } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import { describeTier } from "../engine/tiers";

/** A nudge says where to look, `reason` gives the argument, and `made` keeps it on show after its move. */
export type HintStage = "nudge" | "reason" | "made";

/** Advice is the answer to the player's last question. `adviceAfter` says how long it holds. */
export type Advice =
  | {
      readonly kind: "note";
      readonly tone: "good" | "bad" | "plain";
      readonly text: string | Sentence;
      readonly cells?: readonly Cell[];
    }
  | {
      readonly kind: "hint";
      readonly step: Step;
      readonly stage: HintStage;
      /** A classic hint opens with all of its cells in one picture. */
      readonly classic?: boolean;
    }
  /** `rewinds` is false where the history is unknown, and only the wrong marks can be cleared. */
  | { readonly kind: "mistakes"; readonly cells: readonly Cell[]; readonly frame: Frame; readonly rewinds: boolean }
  | { readonly kind: "moves"; readonly steps: readonly Step[] }
  | Extract<Why, { kind: "reasoning" }>
  | { readonly kind: "report"; readonly report: Report }
  | { readonly kind: "repairs"; readonly repairs: readonly Repair[] }
  | { readonly kind: "continuations"; readonly family: string; readonly continuations: readonly Continuation[] }
  /** A painted shading leaves room for more shaded cells. `completed` has them. */
  | {
      readonly kind: "incomplete";
      readonly text: string | Sentence;
      readonly cells: readonly Cell[];
      readonly completed: Marks;
    };

/** Gives the advice that still holds once the puzzle has changed. A hint outlasts its own move, but no other. */
export function adviceAfter(
  advice: Advice | null,
  before: Puzzle | undefined,
  after: Puzzle | undefined,
): Advice | null {
  if (!advice || !before || !after || !sameGrid(before.grid, after.grid)) return null;
  if (advice.kind === "report" || sameValues(before.marks, after.marks)) return advice;
  const isMade =
    advice.kind === "hint" &&
    advice.stage === "reason" &&
    sameValues(withMoves(before.marks, advice.step.moves), after.marks);
  return isMade ? { ...advice, stage: "made" } : null;
}

/** A presentation is what a view shows of some advice: an argument, and the board that it is drawn on. */
export interface Presentation {
  readonly heading?: string;
  readonly technique?: string;
  readonly grid: Grid;
  readonly marks: Marks;
  readonly frames: Argument;
  /** The outcome is known or wanted first, so the view begins at the last frame. */
  readonly opensAtEnd?: boolean;
}

/** `item` chooses among the moves, rounds, repairs or continuations of advice that lists several. */
export function presentAdvice(puzzle: Puzzle, advice: Advice, item?: number): Presentation {
  const { grid, marks } = puzzle;
  switch (advice.kind) {
    case "note":
      return {
        grid,
        marks,
        frames: [{ sentence: [advice.text].flat(), [advice.tone === "bad" ? "broken" : "subject"]: advice.cells }],
      };
    case "incomplete":
      return { grid, marks, frames: [{ sentence: [advice.text].flat(), subject: advice.cells }] };
    case "mistakes":
      return { grid, marks, frames: [advice.frame] };
    case "hint":
      return presentHint(puzzle, advice);
    case "reasoning": {
      const { wrong, technique, from, frames } = advice;
      return { heading: wrong ? "Why this mark is wrong" : "Why?", technique, grid, marks: from, frames };
    }
    case "moves":
      return { heading: "All moves from here", grid, marks, ...outcomeOf(advice.steps[item ?? -1]) };
    case "report":
      return presentRound(puzzle, advice.report, item);
    case "repairs": {
      const { grid: repaired, frame } = repairItem(puzzle, advice.repairs[item ?? 0]);
      return { heading: "Repairs", grid: repaired, marks, frames: [frame] };
    }
    case "continuations": {
      const { changes, from, step } = advice.continuations[item ?? 0];
      const heading = `Continue with ${advice.family}`;
      return { heading, grid: withChanges(grid, changes), marks: from, ...outcomeOf(step) };
    }
  }
}

const outcomeOf = (step: Step | undefined): Pick<Presentation, "technique" | "frames" | "opensAtEnd"> => ({
  technique: step?.technique,
  frames: step?.frames ?? [],
  opensAtEnd: true,
});

function presentHint(
  { grid, marks }: Puzzle,
  { step, stage, classic }: Extract<Advice, { kind: "hint" }>,
): Presentation {
  const { technique, frames, moves } = step;
  const hint = { heading: techniqueTitle(technique), technique, grid, marks };
  if (stage === "nudge") return { ...hint, frames: [nudgeFrame(grid, step)] };
  if (stage === "made") {
    const undone = moves.map(({ cell }): Move => ({ cell, mark: UNDECIDED }));
    return { ...hint, marks: withMoves(marks, undone), frames, opensAtEnd: true };
  }
  return { ...hint, frames: classic ? [overviewFrame(step), ...frames] : frames };
}

const overviewFrame = ({ moves, frames }: Step): Frame => ({
  sentence: say`It decides the ${cellsOf(moves)}.`,
  subject: cellsOf(moves),
  twins: frames.flatMap(({ twins = [] }) => twins),
  pocket: frames.flatMap(({ pocket = [] }) => pocket),
});

const NUDGE_SIDE = 3;

/** Points at the block of a fixed partition that holds the step's cell, so that the block's middle gives nothing away. */
export function nudgeFrame(grid: Grid, { moves: [{ cell }] }: Step): Frame {
  const start = (index: number, length: number): number => clamp(index - (index % NUDGE_SIDE), 0, length - NUDGE_SIDE);
  const [top, left] = [start(rowOf(grid, cell), grid.height), start(colOf(grid, cell), grid.width)];
  const last = cellAt(grid, Math.min(top + NUDGE_SIDE, grid.height) - 1, Math.min(left + NUDGE_SIDE, grid.width) - 1);
  const area = blockCells(grid, cellAt(grid, top, left), last);
  return { sentence: say`Look at ${{ cells: area, words: "this area", isRegion: true }}.`, area };
}

/** Gives the cells of the rectangle that has these two corners. */
export function blockCells(grid: Grid, a: Cell, b: Cell): Cell[] {
  const between = (of: typeof rowOf, cell: Cell): boolean =>
    (of(grid, cell) - of(grid, a)) * (of(grid, cell) - of(grid, b)) <= 0;
  return cellsWhere(grid, (cell) => between(rowOf, cell) && between(colOf, cell));
}

export const describeRound = ({ technique, moves, bottleneck }: Round, index: number): string =>
  `Step ${index + 1}: ${techniqueName(technique)} decides ${count(moves.length, "cell")}${bottleneck ? ", a bottleneck" : ""}.`;

/** A round is told by one of its deductions, and the last frame then shows all of its marks. */
function presentRound({ grid, marks }: Puzzle, report: Report, item: number | undefined): Presentation {
  const heading = capitalise(describeGrade(report));
  if (item === undefined) return { heading, grid, marks, frames: [] };
  const { example, moves } = report.rounds[item];
  const earlier = report.rounds.slice(0, item).flatMap((round) => round.moves);
  const { frames, ...rest } = outcomeOf(example);
  const others = moves.length - (example?.moves.length ?? 0);
  const alike = { sentence: [`The same technique decides ${count(others, "more cell")}.`], concluded: moves };
  return {
    heading,
    grid,
    marks: withMoves(noMarks(grid), earlier),
    ...rest,
    frames: others > 0 ? [...frames, alike] : frames,
  };
}

/** An item is one line of advice that lists several things. Its chips show the numbers of `grid`. */
export interface AdviceItem {
  readonly grid: Grid;
  readonly frame: Frame;
}

export function adviceItems(puzzle: Puzzle, advice: Advice): AdviceItem[] {
  const { grid } = puzzle;
  switch (advice.kind) {
    case "moves":
      return advice.steps.map(({ moves }) => ({ grid, frame: { sentence: say`${cellsOf(moves)}`, concluded: moves } }));
    case "report":
      return advice.report.rounds.map((round, index) => ({ grid, frame: { sentence: [describeRound(round, index)] } }));
    case "repairs":
      return advice.repairs.map((repair) => repairItem(puzzle, repair));
    case "continuations":
      return advice.continuations.map(({ changes, opens }) => ({
        grid: withChanges(grid, changes),
        frame: {
          sentence: say`Place ${{ sentence: joinSentences(changes.map(({ cell }) => say`${cell}`)) }}${opens ? ", a new opening" : ""}.`,
          area: cellsOf(changes),
        },
      }));
    default:
      return [];
  }
}

function repairItem({ grid, locked = [] }: Puzzle, repair: Repair): AdviceItem {
  const cells = cellsOf(repair.changes);
  const old = list(cells.map((cell) => (grid.numbers[cell] === BLANK ? "a blank" : `${grid.numbers[cell]}`)));
  const change =
    cells.length > MOST_CHANGES_SPELT_OUT
      ? say`Change ${{ cells, words: count(cells.length, "number") }}`
      : say`Put the ${cells} in place of ${old}`;
  const lock = changesAny(repair, locked) ? " It changes a locked number." : "";
  return {
    grid: withChanges(grid, repair.changes),
    frame: { sentence: [...change, `: unique, ${describeTier(repair.tier)}.${lock}`], subject: cells },
  };
}

/** Words the advice for a screen reader. Of a long argument it gives only the start, since keys step through the rest. */
export function adviceSummary(puzzle: Puzzle, advice: Advice): string {
  if (advice.kind === "hint" && advice.stage === "made") return "";
  const { heading, grid, frames } = presentAdvice(puzzle, advice);
  const items = advice.kind === "report" ? [] : adviceItems(puzzle, advice);
  const body =
    frames.length > MOST_FRAMES_SPOKEN
      ? `${argumentText(grid, frames.slice(0, 1))} Press right bracket for each of the other ${frames.length - 1} steps.`
      : argumentText(grid, frames);
  return [heading?.replace(/\w$/, "$&."), items.length > 0 && `${count(items.length, "choice")}.`, body]
    .filter(Boolean)
    .join(" ");
}

const MOST_FRAMES_SPOKEN = 5;
