import { BLANK, type Cell, cellAt, MAX_SIDE, NO_CELL, type NumberChange, SHADED } from "../grid";
import { deadEndAt } from "../techniques/linkage";
import { type Draft, MOST_DRAWS } from "./draft";
import type { ShadingPath } from "./shading-path";

/** This is the chance in 100 of a change that is drawn with no regard to the path. */
const CHANCE_OF_ANY_CHANGE = 10;

/**
 * Draws new numbers for shaded cells. Most numbers would have a twin that is circled early, and so
 * change nothing of note. These have only twins that wait for a hard step, or that no step reaches.
 */
export class Changes {
  /** For each cell, this counts the cells that were marked before it. */
  private readonly timeOf: number[];
  /** These are the times of the hard steps before the end, and the end itself. */
  private readonly times: number[];
  /** These unshaded cells would close a wall of the solution. */
  private readonly gaps: Cell[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly path: ShadingPath,
    /** The cells that are marked from this time on keep their numbers and their twins. */
    private readonly end: number,
    /** These changes have been drawn, and are not drawn again. */
    private readonly tried: Set<number>,
  ) {
    const { trail, length, walls } = path.position;
    this.timeOf = new Array<number>(trail.length).fill(length);
    for (let time = 0; time < length; time++) this.timeOf[trail[time]] = time;
    this.times = [...path.hardSteps.map(({ time }) => time).filter((time) => time < end), end];
    for (let cell = 0; cell < trail.length; cell++)
      if (draft.solution[cell] !== SHADED && walls.gapAt(cell) !== 0) this.gaps.push(cell);
  }

  /** Returns no change if it finds none. */
  draw(atCorner: boolean): NumberChange[] {
    const { random } = this.draft;
    const isAny = random.below(100) < CHANCE_OF_ANY_CHANGE;
    const time = random.pick(this.times);
    const isAimed = (!isAny || time < this.end) && random.below(4) > 0;
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const changes = this.at(atCorner ? this.cornerCell() : this.drawCell(time, isAimed), time, isAny);
      if (!changes) continue;
      const key = changes[0].cell * (MAX_SIDE + 1) + changes[0].to;
      if (this.tried.has(key)) continue;
      this.tried.add(key);
      return changes;
    }
    return [];
  }

  /** An aimed draw gives a cell that is undecided at that time or, at the end, a gap. */
  private drawCell(time: number, isAimed: boolean): Cell {
    const { random, numbers } = this.draft;
    if (isAimed && time < this.end) return this.path.position.trail[time + random.below(this.end - time)];
    return isAimed && this.gaps.length > 0 ? random.pick(this.gaps) : random.below(numbers.length);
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
    if (this.isKept(cell) || this.isKept(twin)) return undefined;
    return isAny ? [{ cell, to: numbers[twin] }] : this.waitingFor(cell, twin, time);
  }

  /** Makes a shaded cell the twin of one that waits. */
  private waitingFor(cell: Cell, twin: Cell, time: number): NumberChange[] | undefined {
    const { draft } = this;
    if (!this.waits(twin, cell, time)) return undefined;
    if (time === this.end && !this.isGapWithout(twin, cell)) return undefined;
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

  /**
   * With nothing else left open, only a Wall Gap can tell two twins apart. Its wall must stand without the shaded twin.
   */
  private isGapWithout(gap: Cell, shaded: Cell): boolean {
    const { position } = this.path;
    const { walls } = position;
    if (walls.gapAt(gap) === 0 || deadEndAt(position, gap) !== NO_CELL) return false;
    return !walls.loopThrough(gap, walls.gapAt(gap)).includes(shaded);
  }

  private isKept(cell: Cell): boolean {
    return this.timeOf[cell] >= this.end && this.timeOf[cell] < this.path.position.length;
  }

  /** Draws one of the four cells at a corner. */
  private cornerCell(): Cell {
    const { grid, random } = this.draft;
    const nearEnd = (length: number): number => (random.below(4) + length - 2) % length;
    return cellAt(grid, nearEnd(grid.height), nearEnd(grid.width));
  }

  /** Tells whether an unshaded cell is still undecided at that time, or would be if `shaded` were. */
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
