import { CIRCLED, type Mark, SHADED, UNDECIDED } from "../engine/grid";
import { heightOf, type Look } from "./cell";
import { median } from "./pixels";

// Programs draw marks in their own ways, so each cell is compared with the usual cell of its picture.

const saturationOf = ({ colour }: Look): number => Math.max(...colour) - Math.min(...colour);
const isGreen = ({ colour: [red, green, blue] }: Look): boolean => green - Math.max(red, blue) > 20;

/** Many programs draw two digits somewhat smaller than one, so they have to be smaller still to count. */
const isSmall = (look: Look, usualHeight: number): boolean =>
  look.glyph !== undefined &&
  heightOf(look) < (look.glyph.right - look.glyph.left < heightOf(look) ? 0.78 : 0.66) * usualHeight;

/** Tells which cells are filled as shaded ones are. Fewer than half of all cells can be, so the median is not. */
function findFilled(looks: readonly Look[]): boolean[] {
  const usual = median(looks.map(({ background }) => background));
  const usualSaturation = median(looks.map(saturationOf));
  const depths = looks.map((look) => {
    // In a dark theme, shading may be lighter than the other cells.
    const depth = usual > 110 ? usual - look.background : Math.abs(usual - look.background) * 2;
    const isTint = look.glyph && saturationOf(look) > usualSaturation + 40 && usual - look.background < 115;
    return isTint ? 0 : depth;
  });
  // Where there are two greys, the paler is a highlight.
  const least = Math.max(30, 0.55 * Math.max(...depths));
  return looks.map(({ glyph }, cell) => depths[cell] > (glyph ? least : 30));
}

export function readMarks(looks: readonly Look[]): Mark[] {
  const filled = findFilled(looks);
  const numbered = looks.filter(({ glyph }) => glyph);
  const [usualHeight, usualContrast] = [
    median(numbered.map(heightOf)),
    median(numbered.map(({ contrast }) => contrast)),
  ];
  const open = looks.filter((_, cell) => !filled[cell]);
  const hasShading = open.length < looks.length;
  // What every open cell has is the grid's style, such as round or green tiles, unless enough is shaded to solve it.
  const maySolve = open.length < 0.82 * looks.length;
  const marksBy = (test: (look: Look) => boolean): boolean[] =>
    looks.map(maySolve || !open.every(test) ? test : () => false);
  // Green is no mark in a grid that gives each number a colour.
  const isColourful = open.filter((look) => saturationOf(look) > 40 && !isGreen(look)).length > open.length / 3;
  const [ringed, green] = [marksBy((look) => look.ringed), marksBy((look) => isGreen(look) && !isColourful)];
  return looks.map((look, cell) => {
    // GNOME Hitori shades a cell by making its number small and pale.
    const isFaded = isSmall(look, usualHeight) && look.contrast < 0.9 * usualContrast;
    if (filled[cell]) return SHADED;
    if (ringed[cell] || green[cell]) return CIRCLED;
    return isFaded && !hasShading ? SHADED : UNDECIDED;
  });
}
