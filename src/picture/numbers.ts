import { BLANK } from "../engine/grid";
import { type Glyph, INKED } from "./cell";
import DIGITS from "./digits.json";
import { median, type Point } from "./pixels";
import { likeness, meanShape, normalise, type Shape, shapeOf } from "./shape";

/** A glyph that is less like its template than this is not sure. */
const SURE_LIKENESS = 0.915;
/** A glyph is not sure unless it is more like its template than like any other digit's, by this much. */
const SURE_LEAD = 0.015;
/** A glyph needs this larger lead over the other digits of its own picture, since those share its font. */
const SURE_OWN_LEAD = 0.025;
/** A glyph that is further than this share of a cell from where the others stand may have been cut off. */
const SURE_SHIFT = 0.15;
/** Two digits that fit this well are not cut in any other way, which saves time. */
const PLAIN_LIKENESS = 0.95;
/** A glyph that is less like every template than this is no digit. */
const LEAST_LIKENESS = 0.8;
/** A digit may be this many times as wide as the usual one of its picture before its width counts against it. */
const FREE_WIDTH = 1.15;
const WIDTH_PENALTY = 0.15;

/** Each digit has several templates. `scripts/make-digits.ts` writes each value as one character in base 36. */
const TEMPLATES: readonly (readonly Shape[])[] = DIGITS.map((texts) =>
  texts.map((text) => normalise(Array.from(text, (character) => Number.parseInt(character, 36)))),
);

interface Digit {
  readonly shape: Shape;
  readonly value: number;
  readonly likeness: number;
  /** The next best digit is less like the shape by this much. */
  readonly lead: number;
}

function nameDigit(shape: Shape, templates = TEMPLATES): Digit {
  const scores = templates.map((shapes) => shapes.reduce((most, other) => Math.max(most, likeness(shape, other)), 0));
  const [best, next] = scores.toSorted((a, b) => b - a);
  return { shape, value: scores.indexOf(best), likeness: best, lead: best - next };
}

const weakest = (digits: readonly Digit[]): number => Math.min(...digits.map(({ likeness }) => likeness));

const byLikeness = (a: readonly Digit[], b: readonly Digit[]): number => weakest(b) - weakest(a);
const widthShareOf = ({ left, top, right, bottom }: Glyph): number => (right - left) / (bottom - top);

/** Shrinks a glyph's box to the ink between two columns. */
function cropGlyph(glyph: Glyph, from: number, to: number): Glyph {
  const { values, width } = glyph.ink;
  let [left, top, right, bottom] = [to, glyph.bottom, from, glyph.top];
  for (let y = glyph.top; y < glyph.bottom; y++) {
    for (let x = from; x < to; x++) {
      if (values[y * width + x] < INKED) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return { ...glyph, left, top, right, bottom };
}

/** Widens a narrow glyph over faint ink to its left. A small 4 whose diagonal is a hairline would otherwise be a 1. */
function addHairline(glyph: Glyph, limit: number): Glyph {
  const { ink, top, right, bottom } = glyph;
  const hasInk = (x: number): boolean =>
    Array.from({ length: bottom - top }, (_, y) => ink.values[(top + y) * ink.width + x]).some((value) => value > 0.2);
  if (right - glyph.left > 0.55 * (bottom - top)) return glyph;
  let { left } = glyph;
  while (left > limit && hasInk(left - 1)) left--;
  return glyph.left - left > 0.15 * (bottom - top) && right - left < bottom - top ? { ...glyph, left } : glyph;
}

/** Returns the columns at which a glyph may be two digits: those with less ink than their neighbours, emptiest first. */
function listCuts({ ink, left, top, right, bottom }: Glyph): number[] {
  const inkAt = (x: number): number => {
    let sum = 0;
    for (let y = top; y < bottom; y++) sum += ink.values[y * ink.width + x];
    return sum;
  };
  const columns = Array.from({ length: right - left }, (_, index) => inkAt(left + index));
  return [...columns.keys()]
    .filter((x) => x > 0.15 * columns.length && x < 0.9 * columns.length)
    .filter((x) => columns[x] <= columns[x - 1] && columns[x] < columns[x + 1])
    .sort((a, b) => columns[a] - columns[b])
    .slice(0, 3)
    .map((x) => left + x);
}

/** Returns the ways to read a glyph as one digit or as two, which may touch. The best comes first. */
function listReadings(glyph: Glyph): Digit[][] {
  const { left, top, right, bottom } = glyph;
  const widthShare = widthShareOf(glyph);
  const readings = widthShare < 1.25 ? [[nameDigit(shapeOf(addHairline(glyph, 0)))]] : [];
  for (const cut of widthShare > 0.4 ? listCuts(glyph) : []) {
    if (readings.some((digits) => digits.length === 2 && weakest(digits) > PLAIN_LIKENESS)) break;
    const halves = [cropGlyph(glyph, left, cut), addHairline(cropGlyph(glyph, cut + 1, right), cut + 1)];
    if (halves.every((half) => half.bottom - half.top > 0.7 * (bottom - top)))
      readings.push(halves.map((half) => nameDigit(shapeOf(half))));
  }
  return readings.sort(byLikeness);
}

/** Lists each glyph's readings, the best first. Two blurred digits can have the shape of an 8, but not its width. */
function rankReadings(glyphs: readonly (Glyph | undefined)[]): Digit[][][] {
  const readings = glyphs.map((glyph) => (glyph ? listReadings(glyph) : []));
  const widths = glyphs.map((glyph) => (glyph ? widthShareOf(glyph) : 0));
  const usual = median(widths.filter((_, cell) => readings[cell][0]?.length === 1 && readings[cell][0][0].value > 1));
  return readings.map((ways, cell) => {
    const penalty = WIDTH_PENALTY * Math.max(0, widths[cell] / (usual || 1) - FREE_WIDTH);
    const penalise = (digit: Digit): Digit => ({ ...digit, likeness: digit.likeness - penalty });
    return ways.map((digits) => (digits.length === 1 ? digits.map(penalise) : digits)).sort(byLikeness);
  });
}

export interface NumberRead {
  /** This is `BLANK` if the cell is empty, or holds something other than a number. */
  readonly number: number;
  readonly sure: boolean;
}

const numberOf = (digits: readonly Digit[]): number => digits.reduce((number, { value }) => 10 * number + value, 0);

const centreOf = ({ ink, left, top, right, bottom }: Glyph): Point => ({
  x: (left + right) / 2 / ink.width,
  y: (top + bottom) / 2 / ink.height,
});

/** Reads the numbers of one grid, which share a font. An empty cell has no glyph. */
export function readNumbers(glyphs: readonly (Glyph | undefined)[]): NumberRead[] {
  const readings = rankReadings(glyphs);
  const all = readings.flatMap((ways) => ways[0] ?? []);
  // The picture's own digits are a second opinion: a 6 that passes for a 5 still looks more like the other 6s.
  const ownTemplates = TEMPLATES.map((_, value) => [
    meanShape(all.filter((digit) => digit.value === value).map(({ shape }) => shape)),
  ]);
  const isSure = ({ shape, value, likeness, lead }: Digit): boolean => {
    const own = nameDigit(shape, ownTemplates);
    return likeness > SURE_LIKENESS && lead > SURE_LEAD && own.value === value && own.lead > SURE_OWN_LEAD;
  };
  const centres = glyphs.flatMap((glyph) => (glyph ? centreOf(glyph) : []));
  const usual = { x: median(centres.map(({ x }) => x)), y: median(centres.map(({ y }) => y)) };
  return glyphs.map((glyph, cell) => {
    if (!glyph) return { number: BLANK, sure: true };
    const [digits, ...others] = readings[cell];
    if (!digits || weakest(digits) < LEAST_LIKENESS) return { number: BLANK, sure: false };
    const number = numberOf(digits);
    const hasRival = others.some((other) => numberOf(other) !== number && weakest(other) > weakest(digits) - SURE_LEAD);
    const { x, y } = centreOf(glyph);
    const isShifted = Math.hypot(x - usual.x, y - usual.y) > SURE_SHIFT;
    return { number, sure: digits.every(isSure) && !hasRival && !isShifted && !glyph.partial };
  });
}
