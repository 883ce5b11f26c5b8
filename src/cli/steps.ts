import { type Grid, MARK_NAMES, SHADED } from "../engine/grid";
import { cellName, count, list } from "../engine/phrases";
import { familyOf, techniqueName } from "../engine/techniques/ladder";
import type { Chain, Step } from "../engine/techniques/technique";
import { placeJson } from "./answer";

const INDENT = "    ";

export function stepJson(grid: Grid, { technique, moves, text, chain }: Step): object {
  return {
    technique,
    cells: moves.map(({ cell, mark }) => ({ ...placeJson(grid, cell), mark: MARK_NAMES[mark] })),
    text,
    steps: chain?.steps.map((step) => stepJson(grid, step)),
    broken: chain && {
      rule: chain.broken.rule,
      cells: chain.broken.cells.map((cell) => placeJson(grid, cell)),
      text: chain.ending,
    },
  };
}

/** A step with its chain. The steps of inner chains come only with `all`. */
export const stepText = ({ technique, text, chain }: Step, all: boolean): string =>
  `${techniqueName(technique)}: ${text}\n${chain ? chainText(chain, all, INDENT) : ""}`;

function chainText({ steps, ending }: Chain, all: boolean, indent: string): string {
  const lines = steps.map(
    ({ text, chain }, index) =>
      `${indent}${index + 1}. ${text}\n${chain && all ? chainText(chain, all, indent + INDENT) : ""}`,
  );
  return `${lines.join("")}${indent}${ending}\n`;
}

export const everyStepText = (steps: readonly Step[]): string =>
  steps.map((step, index) => `${index + 1}. ${stepText(step, true)}`).join("");

const shadedBy = ({ moves }: Step): number[] => moves.filter(({ mark }) => mark === SHADED).map(({ cell }) => cell);

/** The steps that take thought, each with what the Basics then shade. The circles after the last shading are counted. */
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
      `${index + 1}. ${stepText(step, false)}${routine.length > 0 ? `${INDENT}The Basics then shade ${list(routine)}.\n` : ""}`,
  );
  const circles = steps.slice(end).reduce((sum, { moves }) => sum + moves.length, 0);
  if (circles > 0)
    lines.push(`What is left shades nothing, and circles ${count(circles, "cell")}. --all shows every step.\n`);
  return lines.join("");
}
