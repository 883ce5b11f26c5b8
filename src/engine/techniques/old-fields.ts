import { type Argument, plainText } from "../argument";
import { type Grid, type Move, SHADED } from "../grid";
import type { Chain, Step } from "./technique";

/** Derives what the views read before they rendered frames. */
export function oldFields(grid: Grid, technique: string, frames: Argument): Partial<Step> {
  if (technique.endsWith("chain")) return { chain: chainOf(grid, frames) };
  const told = frames.slice(0, -1);
  return { matches: told.flatMap(({ twins = [] }) => twins.flat()), access: told.flatMap(({ pocket = [] }) => pocket) };
}

export function chainOf(grid: Grid, frames: Argument): Chain {
  let before = frames[0].follows?.length ?? 0;
  const supposed = frames[0].supposed?.slice(-1) ?? [];
  const steps: Step[] = [
    { technique: "suppose", moves: supposed, frames: [], text: plainText(grid, frames[0].sentence) },
  ];
  for (const { sentence, follows = [], inner, pocket } of frames.slice(1, -1)) {
    const techniqueOf = ({ mark }: Move): string => {
      if (inner) return "chain";
      if (mark === SHADED) return "shade-matches";
      return pocket ? "linkage-2" : "encircle-shaded";
    };
    for (const move of follows.slice(before)) {
      const chain = inner && chainOf(grid, inner);
      steps.push({ technique: techniqueOf(move), moves: [move], frames: [], text: plainText(grid, sentence), chain });
    }
    before = follows.length;
  }
  const { sentence, broken = [], walls, twins } = frames[frames.length - 2];
  const rule = twins ? "repeated-number" : "adjacent-shaded";
  return { steps, broken: { rule: walls ? "disconnected" : rule, cells: broken }, ending: plainText(grid, sentence) };
}
