import { BLANK, type Cell, cellAt, NO_CELL, type NumberChange, SHADED } from "../grid";
import { deadEndAt } from "../techniques/linkage";
import type { Draft } from "./draft";
import type { ShadingPath } from "./shading-path";

const MOST_DRAWS = 200;
/** The chance in 100 of a change that is drawn with no regard to the path. */
const CHANCE_OF_ANY_CHANGE = 10;

/**
 * Draws new numbers for shaded cells. Most numbers would have a twin that is circled early, and so
 * change nothing of note. These have only twins that wait for a hard step, or that no step reaches.
 */
export class Changes {
  /** For each cell, how many were marked before it. */
  private readonly timeOf: number[];

  constructor(
    private readonly draft: Draft,
    readonly path: ShadingPath,
  ) {
    const { trail, length } = path.position;
    this.timeOf = new Array<number>(trail.length).fill(length);
    for (let time = 0; time < length; time++) this.timeOf[trail[time]] = time;
  }

  /** Empty if nothing was found. */
  draw(atCorner: boolean): NumberChange[] {
    const { draft, path } = this;
    const { random, numbers } = draft;
    const { trail, length } = path.position;
    const isAny = random.below(100) < CHANCE_OF_ANY_CHANGE;
    const time = path.hardSteps[random.below(path.hardSteps.length + 1)]?.time ?? length;
    const isLate = time < length && random.below(4) > 0;
    const anyCell = (): Cell => (isLate ? trail[time + random.below(length - time)] : random.below(numbers.length));
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const one = atCorner ? this.cornerCell() : anyCell();
      const changes = this.at(one, time, isAny);
      if (changes) return changes;
    }
    return [];
  }

  private at(one: Cell, time: number, isAny: boolean): NumberChange[] | undefined {
    const { draft } = this;
    const { numbers } = draft;
    if (draft.solution[one] === SHADED && !draft.isFree(one)) {
      const spared = this.withoutEarlyTwin(one, numbers[one], time);
      return spared?.length === 1 && draft.twinsWith(one, numbers[one]).length === 2 ? spared : undefined;
    }
    const other = draft.partnerOf(one);
    const cell = draft.isFree(one) ? one : other;
    const twin = one + other - cell;
    if (other === NO_CELL || !draft.isFree(cell) || !draft.canLend(twin) || numbers[cell] === numbers[twin])
      return undefined;
    return isAny ? [{ cell, to: numbers[twin] }] : this.waitingFor(cell, twin, time);
  }

  /** Makes a shaded cell the twin of one that waits. */
  private waitingFor(cell: Cell, twin: Cell, time: number): NumberChange[] | undefined {
    const { draft } = this;
    if (!this.waits(twin, cell, time)) return undefined;
    // With nothing else left open, only a wall can tell the two apart.
    const { position } = this.path;
    if (time === position.length && (position.walls.gapAt(twin) === 0 || deadEndAt(position, twin) !== NO_CELL))
      return undefined;
    const spared = this.withoutEarlyTwin(cell, draft.numbers[twin], time);
    return spared && [{ cell, to: draft.numbers[twin] }, ...spared];
  }

  /** Renumbers the twin that would give a shaded cell away before that time, if it has one. */
  private withoutEarlyTwin(cell: Cell, number: number, time: number): NumberChange[] | undefined {
    const { draft } = this;
    const early = draft.twinsWith(cell, number).find((other) => !this.waits(other, cell, time));
    if (early === undefined) return [];
    const spare = draft.numbering.spareNumber(early);
    return spare === BLANK || draft.isOnlyTwin(early, cell) ? undefined : [{ cell: early, to: spare }];
  }

  /** One of the four cells at a corner. */
  private cornerCell(): Cell {
    const { grid, random } = this.draft;
    const nearEnd = (length: number): number => (random.below(4) + length - 2) % length;
    return cellAt(grid, nearEnd(grid.height), nearEnd(grid.width));
  }

  /** Whether an unshaded cell is still undecided at that time, or would be if `shaded` were. */
  private waits(cell: Cell, shaded: Cell, time: number): boolean {
    const { timeOf, draft, path } = this;
    const { neighbours } = path.position.geometry;
    let isBeside = false;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const side = neighbours[slot];
      if (side === shaded) isBeside = true;
      else if (draft.solution[side] === SHADED && timeOf[side] < time) return false;
    }
    return timeOf[cell] >= time || (isBeside && timeOf[cell] > timeOf[shaded]);
  }
}
