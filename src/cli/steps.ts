import { type Argument, type Frame, plainText } from "../engine/argument";
import { type Cell, cellsOf, type Grid, MARK_NAMES, type Move, NO_CELL, SHADED } from "../engine/grid";
import { cellName, count, list } from "../engine/phrases";
import type { Rule } from "../engine/rules";
import { familyOf, techniqueName } from "../engine/techniques/ladder";
import { chainKind } from "../engine/techniques/narration";
import type { Step } from "../engine/techniques/technique";
import { placeJson } from "./answer";

const INDENT = "    ";

export const stepJson = (grid: Grid, { technique, moves, text, frames }: Step): object => ({
  technique,
  cells: movesJson(grid, moves),
  text,
  frames: frames.map((frame) => frameJson(grid, frame)),
  ...(technique.endsWith("chain") && chainJson(grid, frames)),
});

const movesJson = (grid: Grid, moves: readonly Move[]): object[] =>
  moves.map(({ cell, mark }) => ({ ...placeJson(grid, cell), mark: MARK_NAMES[mark] }));

function frameJson(grid: Grid, { sentence, inner, ...figure }: Frame): object {
  const partJson = (part: Cell | Move | readonly Cell[]): unknown => {
    if (typeof part === "number") return part === NO_CELL ? null : placeJson(grid, part);
    return "mark" in part ? movesJson(grid, [part])[0] : part.map(partJson);
  };
  const drawn = Object.entries(figure).filter(([, parts]) => parts?.length > 0);
  return {
    text: plainText(grid, sentence),
    ...Object.fromEntries(drawn.map(([role, parts]) => [role, parts.map(partJson)])),
    inner: inner?.map((frame) => frameJson(grid, frame)),
  };
}

/** Lists a chain mark by mark, each with the sentence of the frame that makes it, and then the rule that breaks. */
function chainJson(grid: Grid, frames: Argument): object {
  const marksIn = ({ supposed = [], follows = [] }: Frame, index: number): readonly Move[] =>
    index === 0 ? supposed.slice(-1) : follows.slice(frames[index - 1].follows?.length);
  const steps = frames.slice(0, -1).flatMap((frame, index) =>
    marksIn(frame, index).map((move) => ({
      technique: index === 0 ? "suppose" : linkTechnique(frame, move),
      cells: movesJson(grid, [move]),
      text: plainText(grid, frame.sentence),
      ...(frame.inner && !frame.oneShaded && chainJson(grid, frame.inner)),
    })),
  );
  const ending = frames[frames.length - 2];
  const cells = ending.broken?.map((cell) => placeJson(grid, cell));
  return { steps, broken: { rule: brokenRule(ending), cells, text: plainText(grid, ending.sentence) } };
}

function linkTechnique({ inner, oneShaded, pocket }: Frame, { mark }: Move): string {
  if (oneShaded) return "bridge-gap";
  if (inner) return chainKind(inner);
  if (mark === SHADED) return "shade-matches";
  if (!pocket) return "encircle-shaded";
  return pocket.length === 1 ? "linkage-0" : "linkage-2";
}

function brokenRule({ walls, twins }: Frame): Rule {
  if (walls) return "disconnected";
  return twins ? "repeated-number" : "adjacent-shaded";
}

/** Prints a short argument on one line, and a longer one a frame a line. Inner arguments come only with `all`. */
export function stepText(grid: Grid, { technique, text, frames }: Step, all: boolean): string {
  const linesOf = (argument: Argument, indent: string): string[] =>
    argument.flatMap(({ sentence, inner = [] }) => [
      `${indent}${plainText(grid, sentence)}\n`,
      ...(all ? linesOf(inner, indent + INDENT) : []),
    ]);
  return `${techniqueName(technique)}: ${frames.length > 2 ? linesOf(frames, INDENT).join("").trimStart() : `${text}\n`}`;
}

export const everyStepText = (grid: Grid, steps: readonly Step[]): string =>
  steps.map((step, index) => `${index + 1}. ${stepText(grid, step, true)}`).join("");

const shadedBy = ({ moves }: Step): number[] => cellsOf(moves.filter(({ mark }) => mark === SHADED));

/** Prints the steps that take thought, each with what the Basics then shade. The circles after the last shading are counted. */
export function foldedStepsText(grid: Grid, steps: readonly Step[]): string {
  const end = steps.findLastIndex((step) => shadedBy(step).length > 0) + 1;
  const groups: { step: Step; routine: string[] }[] = [];
  for (const step of steps.slice(0, end)) {
    const last = groups.at(-1);
    if (!last || familyOf(step.technique)?.id !== "basics") groups.push({ step, routine: [] });
    else last.routine.push(...shadedBy(step).map((cell) => cellName(grid, cell)));
  }
  const lines = groups.map(
    ({ step, routine }, index) =>
      `${index + 1}. ${stepText(grid, step, false)}${routine.length > 0 ? `${INDENT}The Basics then shade ${list(routine)}.\n` : ""}`,
  );
  const circles = steps.slice(end).reduce((sum, { moves }) => sum + moves.length, 0);
  if (circles > 0)
    lines.push(`What is left shades nothing, and circles ${count(circles, "cell")}. --all shows every step.\n`);
  return lines.join("");
}
