import { type Cell, type Move, SHADED } from "../grid";
import { cellName, cellNames, numberAt, regionName, twinsAt } from "../phrases";
import type { Position } from "../position";
import type { BridgedLoop } from "./bridges";
import type { Reason } from "./technique";

/** `supposed` are the cells that the other mark would shade, and that would close the loop. */
export function bridgeReason({ grid }: Position, move: Move, supposed: readonly Cell[], loop: BridgedLoop): Reason {
  const name = cellName(grid, move.cell);
  const bridges = loop.bridges.map(({ twins }) => `one of the ${twinsAt(grid, twins)}`).join(" and ");
  const [start, end] =
    move.mark === SHADED
      ? [`Keeping the ${numberAt(grid, move.cell)} would shade ${cellNames(grid, supposed)}. That`, "must be shaded"]
      : [`Shading ${name}`, "stays"];
  return {
    text: `${start} would wall off ${regionName(grid, loop.cutOff)}, since ${bridges} must be shaded too. So ${name} ${end}.`,
    matches: loop.bridges.flatMap(({ twins }) => twins),
    access: loop.cutOff,
    premises: loop.shaded.filter((cell) => !supposed.includes(cell)),
  };
}
