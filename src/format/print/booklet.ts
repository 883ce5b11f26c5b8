import { grade } from "../../engine/grade";
import { longerSide, type Marks, noMarks, type Puzzle, sizeName } from "../../engine/grid";
import { list } from "../../engine/phrases";
import { RULES } from "../../engine/rules";
import { shadingOnly, solve } from "../../engine/solver/solve";
import { TIER_NAMES } from "../../engine/techniques/technique";
import { describeVerdict } from "../../engine/verdict";
import { escaped } from "./escape";
import { drawSvg } from "./svg";

/** The longest side at which two puzzles, and three solutions, fit across a page. */
const HALF_PAGE_SIDE = 12;
const THIRD_PAGE_SIDE = 17;

// Every size leaves room on both A4 and Letter, whose common printable area is 180 by 249 mm.
const STYLE = `@page { margin: 15mm }
body { font: 11pt Helvetica, Arial, sans-serif; max-width: 180mm; margin: 0 auto; color: #000; background: #fff }
h1, h2 { margin: 0 0 2mm; font-size: 18pt; break-after: avoid }
h2 { break-before: page; margin-bottom: 5mm }
p { margin: 0 0 6mm; font-size: 10pt; break-after: avoid }
section { font-size: 0 }
figure { display: inline-block; vertical-align: top; box-sizing: border-box; width: 100%; margin: 0 0 8mm; padding: 0 3mm; font-size: 10pt; break-inside: avoid }
figure.half { width: 50% }
figure.third { width: 33.3%; font-size: 8pt; margin-bottom: 5mm }
figcaption { display: flex; gap: 3mm; justify-content: space-between; margin-bottom: 1.5mm; white-space: nowrap }
figcaption b { overflow: hidden; text-overflow: ellipsis }
svg { display: block; width: 100%; height: auto; max-height: 200mm }
.half svg { max-height: 95mm }
.third svg { max-height: 70mm }
@media screen { body { padding: 10mm } h2 { margin-top: 15mm } }`;

/** A page to print: the puzzles unmarked, with titles and tiers, and then their solutions. */
export function booklet(puzzles: readonly Puzzle[], progress?: (fraction: number) => void): string {
  const figures = puzzles.map(({ grid, title, author }, index) => {
    progress?.(index / puzzles.length);
    const solutions = solve(grid);
    const name = `${index + 1}. ${escaped([title, author].filter(Boolean).join(" – "))}`;
    const level = solutions.length === 1 ? TIER_NAMES[grade(grid, solutions[0]).tier] : describeVerdict({ solutions });
    const figure = (width: string, note: string, marks: Marks): string =>
      `<figure class="${width}"><figcaption><b>${name}</b><span>${note}</span></figcaption>${drawSvg({ grid, marks })}</figure>`;
    return {
      puzzle: figure(
        longerSide(grid) <= HALF_PAGE_SIDE ? "half" : "whole",
        `${sizeName(grid)} · ${level}`,
        noMarks(grid),
      ),
      solution:
        solutions.length === 0
          ? ""
          : figure(
              longerSide(grid) <= THIRD_PAGE_SIDE ? "third" : "whole",
              solutions.length > 1 ? "One of several" : "",
              shadingOnly(solutions[0]),
            ),
    };
  });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Hitori</title>
<style>
${STYLE}
</style>
</head>
<body>
<h1>Hitori</h1>
<p>Shade cells so that ${list(Object.values(RULES))}.</p>
<section>
${figures.map(({ puzzle }) => puzzle).join("\n")}
</section>
<h2>Solutions</h2>
<section>
${figures.map(({ solution }) => solution).join("\n")}
</section>
</body>
</html>
`;
}
