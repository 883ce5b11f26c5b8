import type { Cell } from "../grid";
import { cellName, cellNames, numberAt, regionName, twinsAt } from "../phrases";
import type { Position } from "../position";
import { touch } from "./clashes";
import { type Closure, closure, shadedPart } from "./closed-wall";
import type { Reason } from "./technique";

/** A cell whose mark follows from that of another. */
export interface Via {
  readonly cell: Cell;
  readonly via: Cell;
}

/** Why two cells clash: the wall that they would close, or nothing if they touch. */
const closureOf = (position: Position, a: Cell, b: Cell): Closure | undefined =>
  touch(position, a, b) ? undefined : closure(position, [a, b]);

function reason(text: string, matches: readonly Cell[], closures: readonly (Closure | undefined)[]): Reason {
  const walls = closures.flatMap((closed) => closed?.wall ?? []);
  const access = [...new Set(closures.flatMap((closed) => closed?.cutOff ?? []))];
  return { text, matches, access, walls, premises: walls.flatMap(shadedPart) };
}

const wallOff = ({ grid }: Position, { cutOff }: Closure): string => `would wall off ${regionName(grid, cutOff)}`;

export function sandwichReason(position: Position, cell: Cell, [a, b]: readonly Cell[]): Reason {
  const { grid } = position;
  const name = cellName(grid, cell);
  const [first, second] = [closureOf(position, cell, a), closure(position, [cell, b])];
  const how = first
    ? `With one, ${name} ${wallOff(position, first)}, and with the other ${regionName(grid, second.cutOff)}`
    : `${name} touches one, and with the other it ${wallOff(position, second)}`;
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
  const keeps = kept.map((via, index) => {
    const closed = closures[index];
    return `the ${numberAt(grid, via)}${closed ? ` (the way out for ${regionName(grid, closed.cutOff)})` : ""}`;
  });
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
