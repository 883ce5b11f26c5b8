import type { Figure } from "../engine/argument";
import { type CellLook, cellLooks, figureLines, RING_RADIUS, type Role, SHADING_INSET } from "../engine/drawing";
import { BLANK, type Cell, CIRCLED, colOf, type Puzzle, rowOf, SHADED, sizeName } from "../engine/grid";
import { oneLine } from "./write";

const CELL = 40;
const MARGIN = 2;
const CAPTION = 30;
const RED = "#c01020";
/** A cell takes the tint of the first of these roles that it has. */
const TINTS: readonly (readonly [Role, string])[] = [
  ["mistake", "#ff9d96"],
  ["disconnected", "#ff9d96"],
  ["concluded", "#ffb057"],
  ["supposed", "#ffb057"],
  ["subject", "#ffb057"],
  ["pocket", "#a8e3b2"],
  ["area", "#ffdcb3"],
];

/** Draws a board in black on white. Each part has a class, by which a style sheet can give it other colours. */
export function drawSvg(puzzle: Puzzle, figure: Figure = {}): string {
  const { grid, marks, title, author } = puzzle;
  const caption = escapeMarkup([title, author].filter(Boolean).join(" – "));
  const [width, height] = [grid.width * CELL, grid.height * CELL];
  const top = MARGIN + (caption ? CAPTION : 0);
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + top + MARGIN];
  const lines = [
    ...Array.from({ length: grid.width - 1 }, (_, col) => `M${(col + 1) * CELL} 0v${height}`),
    ...Array.from({ length: grid.height - 1 }, (_, row) => `M0 ${(row + 1) * CELL}h${width}`),
  ];
  const captionSize = Math.min(16, (1.7 * width) / ((title?.length ?? 0) + (author?.length ?? 0) + 3));
  const looks = cellLooks(marks, figure);
  const cells = marks.map((mark, cell) => drawCell(puzzle, cell, looks.get(cell) ?? { mark, roles: [] }));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" viewBox="${-MARGIN} ${-top} ${outerWidth} ${outerHeight}" font-family="Helvetica, Arial, sans-serif" role="img">`,
    `<title>${caption || `Hitori, ${sizeName(grid)}`}</title>`,
    `<rect class="paper" x="${-MARGIN}" y="${-top}" width="${outerWidth}" height="${outerHeight}" fill="#fff"/>`,
    `<rect class="cells" width="${width}" height="${height}" fill="#fff"/>`,
    caption && `<text class="caption" y="-11" font-size="${captionSize.toFixed(1)}">${caption}</text>`,
    `<g text-anchor="middle" font-size="20">${cells.join("")}</g>`,
    `<path class="lines" d="${lines.join("")}" stroke="#777"/>`,
    drawLines(puzzle, figure),
    `<rect class="frame" width="${width}" height="${height}" fill="none" stroke="#000" stroke-width="2.5"/>`,
    "</svg>",
  ]
    .filter(Boolean)
    .join("\n");
}

function drawLines({ grid, marks }: Puzzle, figure: Figure): string {
  const { standing, closing, twins } = figureLines(grid, marks, figure);
  const paths = [
    twins && `<path d="${twins}" stroke="${RED}" stroke-width="0.045"/>`,
    standing && `<path d="${standing}"/>`,
    closing && `<path d="${closing}" stroke-dasharray="0.01 0.15"/>`,
  ].join("");
  return (
    paths &&
    `<g transform="scale(${CELL})" fill="none" stroke="#2b95f5" stroke-width="0.11" stroke-linecap="round">${paths}</g>`
  );
}

function drawCell({ grid }: Puzzle, cell: Cell, { mark, roles }: CellLook): string {
  const [x, y] = [colOf(grid, cell) * CELL, rowOf(grid, cell) * CELL];
  const square = (inset: number, attributes: string): string =>
    `<rect x="${x + inset}" y="${y + inset}" width="${CELL - 2 * inset}" height="${CELL - 2 * inset}" ${attributes}/>`;
  const inset = Math.round(SHADING_INSET * CELL);
  const dashed = 'stroke="#333" stroke-width="1.5" stroke-dasharray="4 3"';
  const tint = TINTS.find(([role]) => roles.includes(role))?.[1];
  const isGhost = roles.includes("ghost");
  const parts = tint ? [square(0, `fill="${tint}"`)] : [];
  if (mark === SHADED)
    parts.push(
      isGhost ? square(inset, `fill="#777" ${dashed}`) : square(tint ? inset : 0, 'class="shaded" fill="#444"'),
    );
  else if (mark === CIRCLED)
    parts.push(
      `<circle class="circled" cx="${x + CELL / 2}" cy="${y + CELL / 2}" r="${RING_RADIUS * CELL}" fill="none" ${isGhost ? dashed : 'stroke="#000"'}/>`,
    );
  else if (roles.includes("one-shaded")) {
    const side = CELL - 2 * inset;
    parts.push(`<path d="M${x + inset} ${y + CELL - inset}h${side}v-${side}z" fill="#ccc"/>`);
    parts.push(square(inset, `fill="none" ${dashed}`));
  }
  return parts.join("") + drawNumber(x, y, grid.numbers[cell], { mark, roles });
}

function drawNumber(x: number, y: number, number: number, { mark, roles }: CellLook): string {
  if (number === BLANK) return "";
  const unshaded = roles.includes("match") ? `class="number" fill="${RED}" font-weight="bold"` : 'class="number"';
  const look = mark === SHADED ? 'class="number on-shaded" fill="#fff"' : unshaded;
  return `<text x="${x + CELL / 2}" y="${y + 27}"${number > 99 ? ' font-size="14"' : ""} ${look}>${number}</text>`;
}

/** Escapes users' text for SVG or HTML, where it must stay text. */
export function escapeMarkup(text: string): string {
  return oneLine(text)
    .toWellFormed()
    .replace(/[&<>"'\ufffe\uffff]/g, (character) => (character > "z" ? "" : `&#${character.charCodeAt(0)};`));
}
