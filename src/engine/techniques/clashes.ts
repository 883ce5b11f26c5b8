import { type Cell, distance } from "../grid";
import type { Position } from "../position";

export const touch = ({ grid }: Position, a: Cell, b: Cell): boolean => distance(grid, a, b) === 1;

/** Whether the cell is undecided, and shading it alone would break no rule. */
const isShadable = (position: Position, cell: Cell): boolean => position.isOpen(cell) && position.hasRoomToShade(cell);

/** Two shadable cells clash when they cannot both be shaded: they touch, or together they would close a wall. */
export const clash = (position: Position, a: Cell, b: Cell): boolean =>
  touch(position, a, b) || position.walls.closedBy(a, b);

export const shadableTwins = (position: Position, cell: Cell): Cell[] =>
  position.twins.of(cell).filter((twin) => isShadable(position, twin));

/** Finds what a cell clashes with, in the position as it is now. Only cells with an undecided twin are of use. */
export class Clashes {
  private readonly useful: Uint8Array;
  /** Two cells far apart close a wall only if they join the same two walls. */
  private readonly joining = new Map<number, Cell[]>();

  constructor(private readonly position: Position) {
    this.useful = new Uint8Array(position.marks.length);
    for (let cell = 0; cell < position.geometry.cells; cell++) {
      if (!position.isOpen(cell) || !position.hasOpenTwin(cell) || !position.hasRoomToShade(cell)) continue;
      this.useful[cell] = 1;
      for (const walls of position.walls.joinedBy(cell)) {
        const cells = this.joining.get(walls);
        if (cells) cells.push(cell);
        else this.joining.set(walls, [cell]);
      }
    }
  }

  /** For a shadable cell. Those that touch it come first. */
  of(cell: Cell): Cell[] {
    const { useful } = this;
    const { geometry, walls } = this.position;
    const found: Cell[] = [];
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      if (useful[geometry.neighbours[slot]]) found.push(geometry.neighbours[slot]);
    }
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const diagonal = geometry.diagonals[slot];
      if (useful[diagonal] && walls.closedBy(cell, diagonal)) found.push(diagonal);
    }
    for (const joined of walls.joinedBy(cell)) {
      for (const other of this.joining.get(joined) ?? [])
        if (other !== cell && !found.includes(other)) found.push(other);
    }
    return found;
  }
}

/** The first two items that pass the test together. */
export function firstTwo<T>(items: readonly T[], test: (a: T, b: T) => boolean): [T, T] | undefined {
  for (let second = 1; second < items.length; second++) {
    for (let first = 0; first < second; first++) {
      if (test(items[first], items[second])) return [items[first], items[second]];
    }
  }
  return undefined;
}
