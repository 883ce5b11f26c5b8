import { geometryOf, neighboursOf } from "../engine/geometry";
import { type Cell, CIRCLED, type Marks, type Move, SHADED, type Size, UNDECIDED, withMoves } from "../engine/grid";

/** `automatic` lists the circles among the marks that auto-circle made. */
export interface Marking {
  readonly marks: Marks;
  readonly automatic: readonly Cell[];
}

/**
 * Returns the marking after the player's moves. With `autoCircle`, a cell that is shaded gets circles around it.
 * Such a circle goes again with the last shaded cell beside it, even if the setting is off by then.
 */
export function afterMoves(size: Size, before: Marking, moves: readonly Move[], autoCircle: boolean): Marking {
  const geometry = geometryOf(size);
  const marks = withMoves(before.marks, moves);
  const automatic = new Set(before.automatic);
  for (const { cell } of moves) automatic.delete(cell);
  for (const { cell, mark } of moves) {
    for (const neighbour of neighboursOf(geometry, cell)) {
      if (autoCircle && mark === SHADED && marks[neighbour] === UNDECIDED) {
        marks[neighbour] = CIRCLED;
        automatic.add(neighbour);
      } else if (
        automatic.has(neighbour) &&
        !neighboursOf(geometry, neighbour).some((other) => marks[other] === SHADED)
      ) {
        marks[neighbour] = UNDECIDED;
        automatic.delete(neighbour);
      }
    }
  }
  return { marks, automatic: [...automatic] };
}
