import type { CellLook, Role } from "../../engine/drawing";
import { CIRCLED, SHADED } from "../../engine/grid";

/** A style serves both for a cell in the text and for its chip in a sentence. Its values are CSS. */
export interface CellStyle {
  readonly backgroundColor?: string;
  readonly outline?: string;
  readonly borderRadius?: string;
  readonly color?: string;
  readonly fontWeight?: string;
}

/** The text has no lines, so a `wall` shows cell by cell. A `harder` mark is forced, but not within the chosen tier. */
type TextRole = Role | "wall" | "harder";

export interface TextLook extends Omit<CellLook, "roles"> {
  readonly roles: readonly TextRole[];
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

/** A shaded cell is a filled box and a circled one a ring. The line is dashed if the mark is only supposed. */
export function styleOf({ mark, roles }: TextLook): CellStyle {
  const [, colour, coloursShading] = COLOURS.find(([role]) => roles.includes(role)) ?? [];
  const [isNamed, isTwin] = [roles.includes("named"), roles.includes("match")];
  const isUnsure = UNSURE.some((role) => roles.includes(role));
  const outline = `${isNamed ? 2 : 1}px ${isUnsure ? "dashed" : "solid"} ${colour ?? thinned(INK, 50)}`;
  const style = { color: INK, fontWeight: isNamed || isTwin ? "bold" : "normal", outline };
  if (mark === SHADED) return { ...style, backgroundColor: colour && coloursShading ? thinned(colour, 55) : SHADING };
  const unshaded = { ...style, color: isTwin ? RED : INK, backgroundColor: colour && thinned(colour, 15) };
  if (mark === CIRCLED) return { ...unshaded, borderRadius: "1em" };
  return isNamed || isUnsure ? unshaded : { ...unshaded, outline: undefined };
}
