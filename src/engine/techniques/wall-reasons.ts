import type { Cell } from "../grid";
import { cellName, cellNames, numberAt, regionName, twinsAt } from "../phrases";
import type { Position } from "../position";
import { touch, type Via } from "./clashes";
import { type Closure, closure, shadedPart } from "./closed-wall";
import type { Reason } from "./technique";

/** Several large regions would cover the board between them, so their walls alone show them. */
const LARGEST_OF_SEVERAL = 20;

/** Why two cells clash: the wall that they would close, or nothing if they touch. */
const closureOf = (position: Position, a: Cell, b: Cell): Closure | undefined =>
  touch(position, a, b) ? undefined : closure(position, [a, b]);

function reason(text: string, matches: readonly Cell[], closures: readonly (Closure | undefined)[]): Reason {
  const walls = closures.flatMap((closed) => closed?.wall ?? []);
  const regions = closures.flatMap((closed) => (closed ? [closed.cutOff] : []));
  const access = [
    ...new Set(regions.filter(({ length }) => regions.length === 1 || length <= LARGEST_OF_SEVERAL).flat()),
  ];
  return { text, matches, access, walls, premises: walls.flatMap(shadedPart) };
}

const wallOff = ({ grid }: Position, { cutOff }: Closure): string => `would wall off ${regionName(grid, cutOff)}`;
const wayOut = ({ grid }: Position, { cutOff }: Closure): string => `the way out for ${regionName(grid, cutOff)}`;

/** A cell that stays because it clashes with a shaded one. */
const keptCell = (position: Position, cell: Cell, closed: Closure | undefined): string =>
  `the ${numberAt(position.grid, cell)}${closed ? ` (${wayOut(position, closed)})` : ""}`;

export function sandwichReason(position: Position, cell: Cell, [a, b]: readonly Cell[]): Reason {
  const { grid } = position;
  const name = cellName(grid, cell);
  const [first, second] = [closureOf(position, cell, a), closure(position, [cell, b])];
  const one = first
    ? `With ${cellName(grid, a)}, ${name} ${wallOff(position, first)}`
    : `${name} touches ${cellName(grid, a)}`;
  const how = `${one}, and with ${cellName(grid, b)} it ${wallOff(position, second)}`;
  return reason(`One of the ${twinsAt(grid, [a, b])} is shaded. ${how}. So ${name} stays.`, [a, b], [first, second]);
}

export function pairReason(position: Position, cell: Cell, twins: readonly Cell[]): Reason {
  const { grid } = position;
  const closed = closure(position, twins);
  const text = `Shading both ${twinsAt(grid, twins)} ${wallOff(position, closed)}. One of them stays, so the ${numberAt(grid, cell)} must be shaded.`;
  return reason(text, twins, [closed]);
}

export function crossfireReason(position: Position, cell: Cell, [a, b]: readonly Via[]): Reason {
  const { grid } = position;
  const name = cellName(grid, cell);
  const kept = [...new Set([a.via, b.via])];
  const closures = kept.map((via) => closureOf(position, cell, via));
  const keeps = kept.map((via, index) => keptCell(position, via, closures[index]));
  const last = touch(position, a.cell, b.cell) ? undefined : closure(position, [a.cell, b.cell, cell]);
  const twins = `${kept.length > 1 ? "Their" : "Its"} twins ${cellNames(grid, [a.cell, b.cell])}`;
  const outcome = last ? `and ${wallOff(position, last)}` : "but they touch";
  const text = `Shading ${name} would keep ${keeps.join(" and ")}. ${twins} would both be shaded, ${outcome}. So ${name} stays.`;
  return reason(text, [...kept, a.cell, b.cell], [...closures, last]);
}

export function pincerReason(position: Position, cell: Cell, others: readonly Via[]): Reason {
  const { grid } = position;
  const closures = others.map((other) => closureOf(position, other.cell, other.via));
  const clashes = others.map((other, index) => {
    const [name, twin, closed] = [cellName(grid, other.cell), numberAt(grid, other.via), closures[index]];
    return closed ? `${name} with the ${twin} ${wallOff(position, closed)}` : `${name} touches the ${twin}`;
  });
  const cells = others.map((other) => other.cell);
  const text = `One of the ${twinsAt(grid, cells)} is shaded. ${clashes.join(", and ")}. So one of those ${grid.numbers[cell]}s stays, and the ${numberAt(grid, cell)} must be shaded.`;
  return reason(text, [...cells, ...others.map(({ via }) => via)], closures);
}

/** `both` are the two cells that cannot be shaded together, and the second of the `twins` closes a wall with them. */
export function twinGapsReason(
  position: Position,
  cell: Cell,
  both: readonly Cell[],
  twins: readonly Cell[],
  via?: Cell,
): Reason {
  const { grid } = position;
  const name = cellName(grid, cell);
  const touched = both.find((other) => touch(position, other, twins[0]));
  const first = touched === undefined ? closure(position, [twins[0], ...both]) : undefined;
  const second = closure(position, [twins[1], ...both]);
  const kept = via === undefined ? undefined : closureOf(position, cell, via);
  const start =
    via === undefined
      ? `Keeping the ${numberAt(grid, cell)} would shade its twins ${cellNames(grid, both)}`
      : `Shading ${name} would keep ${keptCell(position, via, kept)} and shade its twin ${cellName(grid, both[1])}`;
  const [one, other] = twins.map((twin) => cellName(grid, twin));
  const because = first ? `as ${wayOut(position, first)}` : `beside ${cellName(grid, touched ?? cell)}`;
  const middle = `Then ${one} would stay ${because}, and ${other} as ${wayOut(position, second)}`;
  const conclusion = via === undefined ? "must be shaded" : "stays";
  const text = `${start}. ${middle}. That repeats the ${grid.numbers[twins[0]]}, so ${name} ${conclusion}.`;
  return reason(text, [...twins, ...(via === undefined ? both : [via, both[1]])], [first, second, kept]);
}
