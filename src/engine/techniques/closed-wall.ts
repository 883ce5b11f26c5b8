import { type Cell, NO_CELL } from "../grid";

/** A wall as it would be if its gaps were shaded. */
export interface ClosedWall {
  /** Its cells in order. The last joins the first, and `NO_CELL` stands for the border. */
  readonly loop: readonly Cell[];
  /** The cells that are supposed shaded to close it. */
  readonly gaps: readonly Cell[];
}

/** The cells of a wall that are shaded already. */
export const shadedPart = ({ loop, gaps }: ClosedWall): Cell[] =>
  loop.filter((cell) => cell !== NO_CELL && !gaps.includes(cell));
