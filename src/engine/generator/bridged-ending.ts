import { diagonalsOf, neighboursOf } from "../geometry";
import {
  BLANK,
  blankGrid,
  type Cell,
  distance,
  type Grid,
  linesThrough,
  type Marks,
  SHADED,
  type Size,
  usualNumbers,
  withNumbers,
} from "../grid";
import { Position } from "../position";
import type { Random } from "../random";
import { type Crux, findCruxes, shadedBeside } from "../setting/bridge-cruxes";
import type { Ladder } from "../techniques/ladder";
import { inOneLine } from "../twins";
import { ShadingPath } from "./shading-path";

// Chance almost never gives a puzzle that needs bridges. So its ending is planned first, on a grid that is otherwise
// blank. Whatever numbers later shade the other cells, a solver who has shaded those faces exactly this ending.

/** A plan has the numbers of a puzzle's last steps. */
interface Plan {
  readonly grid: Grid;
  /** These shaded cells wait for a crux. All the others are shaded before the ending begins. */
  readonly late: readonly Cell[];
  /** The cruxes rest on these cells, so no link may use them. */
  readonly reserved: readonly Cell[];
}

/** An ending is a plan that has been solved as far as it goes. */
export interface Ending extends Plan {
  /** The ending needs bridges this often, and each such step is opened up by the one before. */
  readonly cruxes: number;
  /** These cells are marked from the last crux on. */
  readonly run: readonly Cell[];
  /** No step shades these late cells yet. */
  readonly stuck: readonly Cell[];
  /** No step marks these unshaded cells, but a Wall Gap would circle them if they had a twin. */
  readonly gaps: readonly Cell[];
}

/** A shaded cell and these unshaded ones are to hold one number. */
type TwinGroup = readonly [shaded: Cell, ...twins: Cell[]];

/** This many places are tried for each crux, and this many twins for each cell of a run. */
const MOST_TRIES = 8;

/** Plans an ending for one shading. Each addition is kept only if solving shows that bridges are still needed. */
export class EndingPlanner {
  private readonly solved: Position;
  private readonly position: Position;
  private readonly shaded: readonly Cell[];

  constructor(
    size: Size,
    private readonly solution: Marks,
    private readonly ladder: Ladder,
    private readonly mostLate: number,
    private readonly random: Random,
  ) {
    this.solved = new Position(blankGrid(size), solution);
    this.position = new Position(this.solved.grid);
    this.shaded = [...solution.keys()].filter((cell) => solution[cell] === SHADED);
  }

  /** Plans as many cruxes as it can, up to `count`. The last opens a run that shades `length` cells, if it can. */
  plan(count: number, length: number, suits: (crux: Crux) => boolean): Ending | undefined {
    const cruxes = this.random.shuffle(findCruxes(this.solved).filter(suits));
    cruxes.sort((a, b) => a.waiting.length - b.waiting.length);

    let ending: Ending = { grid: this.solved.grid, late: [], reserved: [], cruxes: 0, run: [], stuck: [], gaps: [] };
    while (ending.cruxes < count) {
      const before = ending;
      const fitting = cruxes.filter((crux) => fits(crux, before));
      const next = firstResult(fitting, (crux) => this.addCrux(before, crux));
      if (!next) break;
      ending = next;
    }
    if (ending.cruxes === 0) return undefined;
    while (ending.run.filter((cell) => this.solution[cell] === SHADED).length < length) {
      const next = this.addLink(ending);
      if (!next) break;
      ending = next;
    }
    return ending;
  }

  private addCrux(before: Ending, crux: Crux): Ending | undefined {
    const first = this.firstCellOf(crux, before);
    if (first === undefined) return undefined;
    const add = (plan: Plan): Ending | undefined =>
      this.solve(
        { ...plan, reserved: [...plan.reserved, ...crux.wall] },
        [[first, ...crux.closers], ...crux.bridges],
        crux.waiting,
      );
    // Most cruxes that fail do so on their own, which is quick to see.
    const alone = add({ grid: this.solved.grid, late: [], reserved: [] });
    if (alone?.cruxes !== 1) return undefined;
    const opened = before.cruxes > 0 && this.openUp(before, crux, first);
    const added = before.cruxes === 0 ? alone : opened && add(opened);
    if (!added || added.cruxes <= before.cruxes) return undefined;
    return this.finish(added);
  }

  /**
   * Chooses the twin of the closers, which the crux shades. The more late circles it gives, the longer the run can be.
   */
  private firstCellOf({ closers, bridges, wall, waiting }: Crux, { grid, late, reserved }: Plan): Cell | undefined {
    const [beside] = shadedBeside(this.solved, closers[0]).filter((cell) =>
      closers.every((closer) => distance(grid, cell, closer) === 1),
    );
    const taken = [...bridges.flat(), ...wall, ...late, ...reserved];
    const cells = (beside === undefined ? linesThrough(grid, closers[0]) : [beside]).filter(
      (cell) => this.solution[cell] === SHADED && !taken.includes(cell),
    );
    const worth = (cell: Cell): number => this.lateCircles(cell, waiting).length + 2 * Number(waiting.includes(cell));
    return this.random.shuffle(cells).sort((a, b) => worth(b) - worth(a))[0];
  }

  /** Makes a cell of the next crux's wall wait for the latest crux, unless one waits already. */
  private openUp(ending: Ending, crux: Crux, first: Cell): Ending | undefined {
    const { grid, run, reserved } = ending;
    if (crux.wall.some((cell) => run.includes(cell) && !reserved.includes(cell))) return ending;
    const trigger = this.random.pick(
      crux.wall.filter((cell) => !reserved.includes(cell) && grid.numbers[cell] === BLANK),
    );
    const kept = [first, ...crux.waiting, ...crux.closers, ...crux.bridges.flat()];
    const waiting =
      trigger === undefined ? undefined : this.solve({ ...ending, reserved: [...reserved, ...kept] }, [], [trigger]);
    return waiting?.cruxes === ending.cruxes ? this.finish(waiting) : undefined;
  }

  /** Adds links until the run has shaded every late cell. */
  private finish(start: Ending): Ending | undefined {
    let ending: Ending | undefined = start;
    while (ending && ending.stuck.length > 0) ending = this.addLink(ending);
    return ending;
  }

  /** Lengthens the run, by making a shaded cell the twin of one that the run circles. */
  private addLink(ending: Ending): Ending | undefined {
    const { late, stuck } = ending;
    const link = (group: TwinGroup): Ending | undefined => {
      const next = this.solve(ending, [group], []);
      const holds = next && next.cruxes >= ending.cruxes && next.stuck.length <= stuck.length;
      return holds && next.run.includes(group[0]) ? next : undefined;
    };
    const early =
      late.length < this.mostLate ? this.shaded.filter((cell) => isFree(ending, cell) && !late.includes(cell)) : [];
    return firstResult(this.linksTo(stuck, ending), link) ?? firstResult(this.linksTo(early, ending), link);
  }

  /** Lists the ways to give one of these shaded cells a twin that the run circles, the most promising first. */
  private linksTo(cells: readonly Cell[], ending: Ending): TwinGroup[] {
    const { grid, late, run, stuck, gaps } = ending;
    const circled = [...run, ...gaps].filter((cell) => this.solution[cell] !== SHADED);
    const links = cells.flatMap((shaded) => {
      const twins = circled.filter((twin) => mayBeTwins(ending, shaded, twin));
      const circles = twins.length > 0 ? this.lateCircles(shaded, late) : [];
      const leadsOn = circles.some((side) => stuck.some((cell) => cell !== shaded && mayBeTwins(ending, cell, side)));
      // A link is best if it leads to a stuck cell, and then if it circles many. Near twins look like a setter's.
      return twins.map((twin) => {
        const looks = Math.max(3 - distance(grid, shaded, twin), 0) + Number(isFree(ending, twin));
        const worth = 5 * Number(leadsOn) + circles.length + looks + this.random.below(100) / 100;
        return { group: [shaded, twin] as const, worth };
      });
    });
    return links.sort((a, b) => b.worth - a.worth).map(({ group }) => group);
  }

  /** Lists the neighbours of a shaded cell that no early cell circles. */
  private lateCircles(shaded: Cell, late: readonly Cell[]): Cell[] {
    return neighboursOf(this.solved.geometry, shaded).filter((side) =>
      shadedBeside(this.solved, side).every((cell) => cell === shaded || late.includes(cell)),
    );
  }

  /** Adds twins and waiting cells to a plan, and solves it. Returns nothing if they do not fit. */
  private solve(plan: Plan, groups: readonly TwinGroup[], waiting: readonly Cell[]): Ending | undefined {
    const { solution, position } = this;
    const late = new Set([...plan.late, ...groups.map(([shaded]) => shaded), ...waiting]);
    const grid = late.size <= this.mostLate && withTwins(plan.grid, groups, this.random);
    if (!grid) return undefined;
    position.reset(grid);
    for (const cell of this.shaded) if (!late.has(cell)) position.play({ cell, mark: SHADED });
    const { hardSteps } = new ShadingPath(position, solution, this.ladder);
    const cruxes = hardSteps.filter(({ technique, isNew }) => isNew && technique.family === "bridges");
    const run = [...position.trail.subarray(cruxes.at(-1)?.time ?? position.length, position.length)];
    const gaps = run
      .flatMap((cell) => (solution[cell] === SHADED ? diagonalsOf(position.geometry, cell) : []))
      .filter((cell) => position.isOpen(cell) && !position.hasRoomToShade(cell));
    const stuck = [...late].filter((cell) => position.isOpen(cell));
    return {
      grid,
      late: [...late],
      reserved: plan.reserved,
      cruxes: cruxes.length,
      run,
      stuck,
      gaps: [...new Set(gaps)],
    };
  }
}

const isFree = ({ grid, reserved }: Plan, cell: Cell): boolean =>
  grid.numbers[cell] === BLANK && !reserved.includes(cell);

/** Tells whether one of two cells can take the other's number, or both a new one. */
function mayBeTwins(plan: Plan, shaded: Cell, twin: Cell): boolean {
  const { grid } = plan;
  const number = grid.numbers[shaded];
  if (!inOneLine(grid, shaded, twin)) return false;
  if (number === BLANK) return isFree(plan, twin) || grid.numbers[twin] !== BLANK;
  return (
    isFree(plan, twin) && !linesThrough(grid, twin).some((cell) => cell !== shaded && grid.numbers[cell] === number)
  );
}

/** Tells whether the cells that a crux would number, or keep waiting, are still free for that. */
function fits({ closers, bridges, waiting }: Crux, { grid, late, reserved }: Plan): boolean {
  const isBlank = (cell: Cell): boolean => grid.numbers[cell] === BLANK;
  return (
    [...closers, ...bridges.flat()].every(isBlank) &&
    !waiting.some((cell) => late.includes(cell) || reserved.includes(cell))
  );
}

function firstResult<T>(choices: readonly T[], attempt: (choice: T) => Ending | undefined): Ending | undefined {
  for (const choice of choices.slice(0, MOST_TRIES)) {
    const ending = attempt(choice);
    if (ending) return ending;
  }
  return undefined;
}

/** Gives each group one number, which makes no other twins. Returns nothing if there is no such number. */
function withTwins(before: Grid, groups: readonly TwinGroup[], random: Random): Grid | undefined {
  const numbers = before.numbers.slice();
  const grid = withNumbers(before, numbers);
  for (const group of groups) {
    const blanks = group.filter((cell) => numbers[cell] === BLANK);
    const held = group.map((cell) => numbers[cell]).filter((number) => number !== BLANK);
    const inLine = ([] as Cell[]).concat(...blanks.map((blank) => linesThrough(grid, blank)));
    const taken = inLine
      .filter((cell) => numbers[cell] !== BLANK && !group.includes(cell))
      .map((cell) => numbers[cell]);
    const free = (held.length > 0 ? held : usualNumbers(grid)).filter((number) => !taken.includes(number));
    if (free.length === 0) return undefined;
    const number = random.pick(free);
    for (const cell of blanks) numbers[cell] = number;
  }
  return grid;
}
