import type * as vscode from "vscode";
import type { CellLook, Role } from "../../engine/drawing";
import { CIRCLED, SHADED, UNDECIDED } from "../../engine/grid";

/** Puts a decoration of this type at a place in the editor that is being painted. */
export type Decorate = (type: vscode.DecorationRenderOptions, where: vscode.DecorationOptions) => void;

/** The API has few fields for CSS, but it passes on whatever follows the value of `textDecoration`. */
export const withCss = (css: string): string => `none; ${css}`;
/** An attachment with this `textDecoration` takes no room in its line. */
export const floating = (css: string): string =>
  withCss(`position: absolute; white-space: pre; pointer-events: none; ${css}`);

/** The text has no lines, so a `wall` shows cell by cell. A `harder` mark is forced, but not within the chosen tier. */
type TextRole = Role | "wall" | "harder";

export interface TextLook extends Omit<CellLook, "roles"> {
  readonly roles: readonly TextRole[];
  readonly isSquiggled?: boolean;
}

export const themeColour = (id: string): string => `var(--vscode-${id.replace(".", "-")})`;
/** No fill is opaque, since that would hide the selection and a squiggle under it. */
const thinned = (colour: string, percent: number): string => `color-mix(in srgb, ${colour} ${percent}%, transparent)`;

const INK = themeColour("editor.foreground");
const ORANGE = "#e8830c";
const BLUE = themeColour("charts.blue");
const RED = themeColour("charts.red");
const GREEN = themeColour("charts.green");

const SHADING = thinned(INK, 30);

/** The first of these roles that a cell has gives it its colour, and says whether its shading takes that colour too. */
const COLOURS: readonly (readonly [TextRole, colour: string, coloursShading?: true])[] = [
  ["mistake", RED],
  ["disconnected", RED],
  ["concluded", ORANGE, true],
  ["supposed", ORANGE, true],
  ["subject", ORANGE],
  ["pocket", GREEN],
  ["ghost", BLUE, true],
  ["one-shaded", BLUE],
  ["wall", BLUE],
  ["area", ORANGE],
];
const UNSURE: readonly TextRole[] = ["ghost", "one-shaded", "harder"];

function coloursOf(roles: readonly TextRole[]): { colour?: string; shading: string } {
  const [, colour, coloursShading] = COLOURS.find(([role]) => roles.includes(role)) ?? [];
  return { colour, shading: colour && coloursShading ? thinned(colour, 55) : SHADING };
}

/**
 * Gives the style of a cell, and of its chip in a sentence. A shaded cell is a filled box and a circled one a ring.
 * The line is dashed if the mark is only supposed, and heavy if the sentence speaks of the cell.
 */
export function cssOf({ mark, roles, isSquiggled }: TextLook): string {
  const { colour, shading } = coloursOf(roles);
  const [isNamed, isTwin] = [roles.includes("named"), roles.includes("match")];
  const isUnsure = UNSURE.some((role) => roles.includes(role));
  // A line or a fill behind a squiggle would make it hard to see.
  const hasLine = !isSquiggled && (isNamed || isUnsure || mark !== UNDECIDED);
  const filled = isSquiggled ? 78 : 100;
  const properties = {
    color: isTwin && mark !== SHADED ? RED : INK,
    "font-weight": isNamed || isTwin ? "bold" : "normal",
    outline: hasLine && `${1 + Number(isNamed)}px ${isUnsure ? "dashed" : "solid"} ${colour ?? thinned(INK, 45)}`,
    "outline-offset": "-1px",
    "border-radius": mark === CIRCLED && "1em",
    background:
      mark === SHADED ? `linear-gradient(${shading} ${filled}%, transparent 0)` : colour && thinned(colour, 15),
  };
  return Object.entries(properties)
    .flatMap(([name, value]) => (value ? `${name}: ${value} !important` : []))
    .join("; ");
}
