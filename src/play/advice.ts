import { type Cell, cellAt, cellsWhere, clamp, colOf, type Grid, type Marks, rowOf, SHADED } from "../engine/grid";
import { capitalised, cellName, cellNames, count } from "../engine/phrases";
import { type Emphasis, stepEmphasis } from "../engine/reasoning/emphasis";
import type { Report } from "../engine/reasoning/grade";
import { describeGrade } from "../engine/reasoning/verdict";
import type { Why } from "../engine/reasoning/why";
import type { Repair } from "../engine/repair/repair";
import type { Continuation } from "../engine/setting/continuations";
import { techniqueName } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";

/** A hint's stages: where to look; the cell and its evidence; the reason. The move comes after. */
export type HintStage = "nudge" | "cell" | "reason";

/** The answer to the player's last question. It holds until the puzzle changes. */
export type Advice =
  | {
      readonly kind: "note";
      readonly tone: "good" | "bad" | "plain";
      readonly text: string;
      readonly cells?: readonly Cell[];
    }
  | { readonly kind: "hint"; readonly step: Step; readonly stage: HintStage }
  /** `rewinds` is false where the history is unknown, and only the wrong marks can be cleared. */
  | { readonly kind: "mistakes"; readonly cells: readonly Cell[]; readonly text: string; readonly rewinds: boolean }
  | { readonly kind: "moves"; readonly steps: readonly Step[] }
  | Extract<Why, { kind: "reasoning" }>
  | { readonly kind: "report"; readonly report: Report }
  | { readonly kind: "repairs"; readonly repairs: readonly Repair[] }
  | { readonly kind: "continuations"; readonly family: string; readonly continuations: readonly Continuation[] }
  /** A shading that leaves room for more, and one that does not. */
  | { readonly kind: "incomplete"; readonly text: string; readonly cells: readonly Cell[]; readonly completed: Marks };

const NUDGE_SIDE = 3;

/** The block of a fixed partition that holds the cell, so that its middle gives nothing away. */
function nudgeBlock(grid: Grid, cell: Cell): [first: Cell, last: Cell] {
  const start = (index: number, length: number): number => clamp(index - (index % NUDGE_SIDE), 0, length - NUDGE_SIDE);
  const [top, left] = [start(rowOf(grid, cell), grid.height), start(colOf(grid, cell), grid.width)];
  return [
    cellAt(grid, top, left),
    cellAt(grid, Math.min(top + NUDGE_SIDE, grid.height) - 1, Math.min(left + NUDGE_SIDE, grid.width) - 1),
  ];
}

export function blockCells(grid: Grid, a: Cell, b: Cell): Cell[] {
  const between = (of: typeof rowOf, cell: Cell): boolean =>
    (of(grid, cell) - of(grid, a)) * (of(grid, cell) - of(grid, b)) <= 0;
  return cellsWhere(grid, (cell) => between(rowOf, cell) && between(colOf, cell));
}

/** As much of a hint as its stage gives, after the technique's name. */
export function hintText(grid: Grid, step: Step, stage: HintStage): string {
  if (stage === "reason") return step.text;
  if (stage === "cell") {
    const [first, twins] = (step.parts ?? [step]).map(({ moves }) =>
      cellNames(
        grid,
        moves.map(({ cell }) => cell).sort((a, b) => a - b),
      ),
    );
    return `It decides ${first}${twins ? `, and then ${twins}` : ""}.`;
  }
  const [first, last] = nudgeBlock(grid, step.moves[0].cell);
  return `Look between ${cellName(grid, first)} and ${cellName(grid, last)}.`;
}

export function reasoningHeading(grid: Grid, { cell, wrong, steps }: Extract<Advice, { kind: "reasoning" }>): string {
  const move = steps[steps.length - 1].moves.find((candidate) => candidate.cell === cell);
  return wrong
    ? `Why the mark at ${cellName(grid, cell)} is wrong`
    : `Why ${cellName(grid, cell)} ${move?.mark === SHADED ? "must be shaded" : "stays"}`;
}

export const skippedText = (skipped: number): string =>
  `Nothing short decides this cell yet. The board shows it after ${count(skipped, "other step")}.`;

export function adviceEmphasis(grid: Grid, advice: Advice | undefined): Emphasis {
  switch (advice?.kind) {
    case "note":
      return advice.tone === "bad" ? { mistakes: advice.cells } : { targets: advice.cells };
    case "mistakes":
      return { mistakes: advice.cells };
    case "incomplete":
      return { targets: advice.cells };
    case "reasoning":
      return stepEmphasis(advice.steps[advice.steps.length - 1]);
    case "hint":
      return advice.stage === "nudge"
        ? { area: blockCells(grid, ...nudgeBlock(grid, advice.step.moves[0].cell)) }
        : stepEmphasis(advice.step);
    default:
      return {};
  }
}

/** The advice in one or two sentences, for a notification or a screen reader. */
export function adviceSummary(grid: Grid, advice: Advice): string {
  switch (advice.kind) {
    case "hint":
      return `${techniqueName(advice.step.technique)}. ${hintText(grid, advice.step, advice.stage)}`;
    case "reasoning": {
      const { text } = advice.steps[advice.steps.length - 1];
      const others = advice.skipped + advice.steps.length - 1;
      const earlier = others > 0 ? ` This rests on ${count(others, "earlier step")}.` : "";
      return `${reasoningHeading(grid, advice)}. ${text}${earlier}`;
    }
    case "moves":
      return `${count(advice.steps.length, "deduction")} open now.`;
    case "report":
      return `${capitalised(describeGrade(advice.report))}.`;
    case "continuations":
      return `${count(advice.continuations.length, "way")} to continue with ${advice.family}.`;
    case "repairs":
      return `${count(advice.repairs.length, "repair")} found.`;
    default:
      return advice.text;
  }
}
