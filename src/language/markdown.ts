import { locator } from "../format/problem";
import { drawSvg, escapeMarkup } from "../format/svg";
import { type Analysis, analyse } from "./analysis";

type FenceRule = (tokens: readonly { info: string; content: string }[], index: number, ...rest: unknown[]) => string;

/** This is the part of markdown-it that the plugin uses. */
export interface MarkdownIt {
  readonly renderer: { readonly rules: { fence: FenceRule } };
}

/** The grammar in `syntaxes` colours the same fences. */
const HITORI_FENCE = /^\s*hitori(?:\s|$)/i;
const MOST_PROBLEMS = 5;

/** Makes VS Code's Markdown preview draw each `hitori` fence as a board. `markdown-preview.css` gives it its colours. */
export function extendMarkdownIt(markdown: MarkdownIt): MarkdownIt {
  const { rules } = markdown.renderer;
  const drawCode = rules.fence;
  rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index];
    if (!HITORI_FENCE.test(info)) return drawCode(tokens, index, ...rest);
    const analysis = analyse(content);
    if (analysis.puzzles.length === 0) return drawCode(tokens, index, ...rest) + listProblems(analysis);
    return `<div class="hitori-boards">${analysis.puzzles.map((puzzle) => drawSvg(puzzle)).join("")}</div>\n`;
  };
  return markdown;
}

function listProblems({ text, problems }: Analysis): string {
  const locate = locator(text);
  const lines = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ span, message }) => escapeMarkup(span ? `Line ${locate(span.start).line}: ${message}` : message));
  return `<p class="hitori-problems">${lines.join("<br>")}</p>\n`;
}
