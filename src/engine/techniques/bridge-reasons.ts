import { type Cell, type Move, opposite } from "../grid";
import type { Position } from "../position";
import type { BridgedLoop } from "./bridges";
import { shade } from "./consequences";
import { refute } from "./narration";
import type { Reason } from "./technique";

/** `shaded` are the cells that the other mark would shade, and that would close the loop. */
export const bridgeReason = (
  position: Position,
  { cell, mark }: Move,
  shaded: readonly Cell[],
  loop: BridgedLoop,
): Reason => refute(position, [{ cell, mark: opposite(mark) }, ...shaded.map(shade)], loop);
