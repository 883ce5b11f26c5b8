import { type Cell, cellsOf, type Marks, type Puzzle, SHADED, UNDECIDED } from "../engine/grid";
import { ShadingSteps } from "../engine/reasoning/shading-steps";
import { familyOf } from "../engine/techniques/ladder";
import type { Step } from "../engine/techniques/technique";
import type { Tier } from "../engine/tiers";
import { Twins } from "../engine/twins";
import { QUICK_TECHNIQUES, stepMaking } from "./reasons";
import { type HelpEvent, onlyRight, type Timeline, type Turn } from "./timeline";

/** This is a right shading that the player made, with the easiest reason that there was for it. */
export interface Shading {
  readonly turn: number;
  readonly cell: Cell;
  readonly step?: Step;
  /** No technique up to the puzzle's tier gave it. */
  readonly leap: boolean;
  readonly help?: HelpEvent;
}

/** More shadings than this in one change were pasted, not reasoned. */
const MOST_AT_ONCE = 12;

/**
 * Each cell counts once. Only shadings are taken as known, since the circles follow from them: the reason for a cell
 * is then the same for a player who circled its twin first and for one who never circles.
 */
export function shadingsOf(start: Puzzle, solution: Marks, tier: Tier, { turns, helps }: Timeline): Shading[] {
  const board = new RightShadings(start, solution);
  const counted = countedTurns(turns, solution);
  const shadings = turns.flatMap(({ moves, cause }, turn) => {
    const cells = cellsOf(moves).filter((cell) => counted.get(cell) === turn);
    const reasoned = (cause === "move" || cause === "hint") && cells.length <= MOST_AT_ONCE;
    const made = reasoned ? [...shadeInTurn(board, cells, tier)] : [];
    for (const { cell, mark } of moves) board.set(cell, mark === SHADED);
    return made.map((shading) => ({ ...shading, turn }));
  });
  return withHelps(oneForEachStep(shadings), helps, Twins.of(start.grid));
}

/** A step that shades several cells is one find, which goes to the first of them. */
function oneForEachStep(shadings: readonly Shading[]): Shading[] {
  const explained = new Set<Cell>();
  return shadings.filter(({ cell, step, leap }) => {
    const isFirst = !explained.has(cell);
    if (step && !leap) for (const move of step.moves) explained.add(move.cell);
    return isFirst;
  });
}

/** Shades the cells of one drag, those that have a reason first. */
function* shadeInTurn(board: RightShadings, cells: readonly Cell[], tier: Tier): Generator<Omit<Shading, "turn">> {
  const waiting = [...cells];
  while (waiting.length > 0) {
    const steps = waiting.map((cell) => board.stepShading(cell));
    const reasoned = steps.findIndex((step) => isWithin(step, tier));
    const next = Math.max(0, reasoned);
    const [cell] = waiting.splice(next, 1);
    yield { cell, step: steps[next], leap: reasoned < 0 && !(tier === 5 && board.needsNesting()) };
    board.set(cell, true);
  }
}

const isWithin = (step: Step | undefined, tier: Tier): boolean =>
  (familyOf(step?.technique ?? "")?.tier ?? Infinity) <= tier;

/** Finds the turn in which each cell was first shaded with no wrong mark on the board, or else was shaded for good. */
function countedTurns(turns: readonly Turn[], solution: Marks): Map<Cell, number> {
  const counted = new Map<Cell, number>();
  const settled = new Set<Cell>();
  turns.forEach(({ moves, wrong }, turn) => {
    for (const { cell, mark } of moves) {
      if (mark !== SHADED || solution[cell] !== SHADED || settled.has(cell)) continue;
      counted.set(cell, turn);
      if (wrong === 0) settled.add(cell);
    }
  });
  return counted;
}

/** Help with a cell is help with its twins too, if it stays. All Moves helps with the next shading. */
function withHelps(shadings: readonly Shading[], helps: readonly HelpEvent[], twins: Twins): Shading[] {
  const helped = new Map<Cell, HelpEvent>();
  const turnOf = new Map(shadings.map(({ cell, turn }) => [cell, turn]));
  for (const help of helps) {
    const next = help.help === "moves" ? shadings.find(({ turn }) => turn >= help.turn) : undefined;
    const cells = next ? [next.cell] : help.cells.flatMap((cell) => (turnOf.has(cell) ? cell : twins.of(cell)));
    for (const cell of cells) if ((turnOf.get(cell) ?? -1) >= help.turn && !helped.has(cell)) helped.set(cell, help);
  }
  return shadings.map((shading) => ({ ...shading, help: helped.get(shading.cell) }));
}

/** Follows the right shadings on a board as it changes, along with the right marks that it started from. */
class RightShadings {
  private marks: Marks;
  private steps: ShadingSteps | undefined;

  constructor(
    private readonly start: Puzzle,
    private readonly solution: Marks,
  ) {
    this.marks = onlyRight(start.marks, solution);
  }

  set(cell: Cell, shaded: boolean): void {
    if (this.solution[cell] !== SHADED || shaded === (this.marks[cell] === SHADED)) return;
    this.marks = this.marks.with(cell, shaded ? SHADED : UNDECIDED);
    if (shaded) this.steps?.play({ moves: [{ cell, mark: SHADED }] });
    else this.steps = undefined;
  }

  stepShading(cell: Cell): Step | undefined {
    return stepMaking(this.current().position, { cell, mark: SHADED }, QUICK_TECHNIQUES, this.solution);
  }

  /** Tells whether only a nested chain can go on from here. */
  needsNesting(): boolean {
    return this.current().next(undefined, QUICK_TECHNIQUES) === undefined;
  }

  private current(): ShadingSteps {
    this.steps ??= new ShadingSteps({ grid: this.start.grid, marks: this.marks }, this.solution);
    return this.steps;
  }
}
