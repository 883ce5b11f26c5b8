import {
  BLANK,
  type Cell,
  CIRCLED,
  colOf,
  type Mark,
  type Puzzle,
  rowOf,
  SHADED,
  type Size,
  sizeName,
  withMoves,
} from "../../engine/grid";
import type { Emphasis } from "../../engine/reasoning/emphasis";
import { closedWallPaths } from "../../engine/reasoning/wall-lines";
import type { ClosedWall } from "../../engine/techniques/closed-wall";
import { escaped } from "./escape";

const CELL = 40;
const MARGIN = 2;
const CAPTION = 30;
const TINTS = [
  ["access", "#b9e6bf"],
  ["matches", "#ffd0cc"],
  ["mistakes", "#ff9d94"],
  ["targets", "#ffbe73"],
] as const;

/** Black on white, for paper. */
export function drawSvg(puzzle: Puzzle, emphasis: Emphasis = {}): string {
  const { grid, title, author } = puzzle;
  const caption = escaped([title, author].filter(Boolean).join(" – "));
  const [width, height] = [grid.width * CELL, grid.height * CELL];
  const top = MARGIN + (caption ? CAPTION : 0);
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + top + MARGIN];
  const lines = [
    ...Array.from({ length: grid.width - 1 }, (_, col) => `M${(col + 1) * CELL} 0v${height}`),
    ...Array.from({ length: grid.height - 1 }, (_, row) => `M0 ${(row + 1) * CELL}h${width}`),
  ];
  const captionSize = Math.min(16, (1.7 * width) / ((title?.length ?? 0) + (author?.length ?? 0) + 3));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" viewBox="${-MARGIN} ${-top} ${outerWidth} ${outerHeight}" font-family="Helvetica, Arial, sans-serif" role="img">`,
    `<title>${caption || `Hitori, ${sizeName(grid)}`}</title>`,
    `<rect x="${-MARGIN}" y="${-top}" width="${outerWidth}" height="${outerHeight}" fill="#fff"/>`,
    caption && `<text y="-11" font-size="${captionSize.toFixed(1)}">${caption}</text>`,
    `<g text-anchor="middle" font-size="20">${drawCells(puzzle, emphasis)}</g>`,
    `<path d="${lines.join("")}" stroke="#777"/>`,
    emphasis.walls && drawWalls(grid, emphasis.walls),
    `<rect width="${width}" height="${height}" fill="none" stroke="#000" stroke-width="2.5"/>`,
    "</svg>",
  ]
    .filter(Boolean)
    .join("\n");
}

function drawWalls(size: Size, walls: readonly ClosedWall[]): string {
  const { standing, closing } = closedWallPaths(size, walls);
  return `<g transform="scale(${CELL})" stroke="#2f81f7" stroke-width="0.09" stroke-linecap="round"><path d="${standing}" opacity="0.75"/><path d="${closing}" stroke-dasharray="0.01 0.13"/></g>`;
}

function drawCells({ grid, marks }: Puzzle, emphasis: Emphasis): string {
  const tentative = emphasis.tentative ?? [];
  const shown = withMoves(marks, tentative);
  const tints = new Map(
    TINTS.flatMap(([kind, colour]) => (emphasis[kind] ?? []).map((cell) => [cell, colour] as const)),
  );
  const draw = (number: number, cell: Cell): string => {
    const corner = { x: colOf(grid, cell) * CELL, y: rowOf(grid, cell) * CELL };
    const step = tentative.findIndex((move) => move.cell === cell) + 1;
    const tint = tints.get(cell);
    return [
      tint ? drawSquare(corner, 0, tint) : "",
      drawMark(corner, shown[cell], step > 0, tint !== undefined),
      number === BLANK ? "" : drawNumber(corner, number, shown[cell] === SHADED),
      step > 0 ? drawStepNumber(corner, step) : "",
    ].join("");
  };
  return grid.numbers.map(draw).join("");
}

/** A cell's top left. */
interface Corner {
  readonly x: number;
  readonly y: number;
}

const drawSquare = ({ x, y }: Corner, inset: number, fill: string): string =>
  `<rect x="${x + inset}" y="${y + inset}" width="${CELL - 2 * inset}" height="${CELL - 2 * inset}" fill="${fill}"/>`;

function drawMark(corner: Corner, mark: Mark, tentative: boolean, tinted: boolean): string {
  if (mark === SHADED) return drawSquare(corner, tinted || tentative ? 5 : 0, tentative ? "#777" : "#444");
  if (mark !== CIRCLED) return "";
  return `<circle cx="${corner.x + CELL / 2}" cy="${corner.y + CELL / 2}" r="16" fill="none" stroke="#000"${tentative ? ' stroke-dasharray="3 3"' : ""}/>`;
}

const drawNumber = ({ x, y }: Corner, number: number, shaded: boolean): string =>
  `<text x="${x + CELL / 2}" y="${y + 27}"${number > 99 ? ' font-size="14"' : ""}${shaded ? ' fill="#fff"' : ""}>${number}</text>`;

const drawStepNumber = ({ x, y }: Corner, step: number): string =>
  `<circle cx="${x + 8}" cy="${y + 8}" r="7" fill="#1f5fbf"/><text x="${x + 8}" y="${y + 11}" font-size="9" fill="#fff">${step}</text>`;
