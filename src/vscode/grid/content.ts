import { locator } from "../../format/problem";
import type { Analysis } from "../../language/analysis";
import { diagnose } from "../../language/diagnostics";
import { canSplit, conversion } from "../../language/fixes";
import type { Content } from "../../messages/grid";

const MOST_PROBLEMS = 20;

export function contentOf(analysis: Analysis): Content {
  const puzzle = analysis.source?.puzzle;
  if (puzzle) return { kind: "puzzle", puzzle };
  if (analysis.text.trim() === "") return { kind: "empty" };
  const diagnostics = diagnose(analysis).slice(0, MOST_PROBLEMS);
  const locate = diagnostics.some(({ span }) => span) ? locator(analysis.text) : undefined;
  return {
    kind: "unreadable",
    problems: diagnostics.map(({ message, span }) => ({ message, line: span && locate?.(span.start).line })),
    remedy: remedyFor(analysis),
  };
}

function remedyFor(analysis: Analysis): "convert" | "split" | undefined {
  if (canSplit(analysis)) return "split";
  return conversion(analysis).length > 0 ? "convert" : undefined;
}
