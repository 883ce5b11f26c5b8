import { type Cell, CIRCLED, cellsOf, distance, type Marks, NO_CELL, type Puzzle, SHADED, UNDECIDED } from "../grid";
import { Position } from "../position";
import { forcedMarks } from "../solver/solve";
import { grantedMatchReason, shadeMatches, withTwinsShaded } from "../techniques/basics";
import { ChainMemory } from "../techniques/chain-memory";
import { chain, linkageChain } from "../techniques/chains";
import { type Finding, LADDER, type Ladder, WALL_PATTERNS } from "../techniques/ladder";
import { type Deduction, type Scope, type Step, stepOf, stepWith, type Technique } from "../techniques/technique";
import { rounds } from "./rounds";

/** Each hint runs a search of its own for a nested chain, so an explanation needs more searches than a grade does. */
const NESTED_SEARCHES = 5;

/**
 * Finds steps that each shade a cell: at once, or by a circle and the twins that it shades. The neighbours of shaded
 * cells are taken for granted, and no other circle ever matters. So it serves a player who never circles, and one who
 * circles everything. The marks must be free of mistakes.
 */
export class ShadingSteps {
  /** This has the player's marks, and a granted circle on each neighbour of a shaded cell. */
  readonly position: Position;
  /** Only the steps after the first use this, so that the first is always the very easiest. */
  private memory?: ChainMemory;
  private readonly granted = new Set<Cell>();

  /** `known` is what `forcedMarks` gives, if the caller has it. */
  constructor(
    private readonly puzzle: Puzzle,
    private known?: Marks,
  ) {
    this.position = new Position(puzzle.grid, puzzle.marks);
    for (const cell of this.position.unsettled(SHADED)) this.grantAround(cell);
  }

  /** Gives the marks that all solutions share. */
  get forced(): Marks {
    this.known ??= forcedMarks(this.puzzle.grid, this.puzzle.marks) ?? [];
    return this.known;
  }

  /** Gives the marks without the granted circles. */
  visibleMarks(): Marks {
    return this.position.currentMarks().map((mark, cell) => (this.granted.has(cell) ? UNDECIDED : mark));
  }

  /** Gives the easiest step. It prefers the shortest chain, and then the step nearest a cell. */
  next(near: Cell = NO_CELL, ladder: Ladder = LADDER): Step | undefined {
    const [step] = this.steps(ladder, near);
    return step;
  }

  /** Yields one such step after another, each nearest the one before it. The caller plays each before it takes the next. */
  *steps(ladder: Ladder, first: Cell = NO_CELL): Generator<Step, void> {
    const { position } = this;
    let near = first;
    // On a large board that has needed chains, looking for wall patterns before each costs more than all the rest.
    const find = (technique: Technique): readonly Deduction[] =>
      WALL_PATTERNS.includes(technique) && this.memory?.hasChain(position) ? [] : this.find(technique, "shortest");
    const choose = (found: Finding): Finding => {
      const { technique, deductions } = ladder.includes(linkageChain) ? this.shorterWithWalls(found) : found;
      return { technique, deductions: [nearest(position, deductions, near)] };
    };
    for (const { technique, deductions } of rounds(position, ladder, { want: "shortest", find, choose })) {
      const step = this.stepOf(technique, deductions[0]);
      near = step.moves[step.moves.length - 1].cell;
      yield step;
    }
  }

  private shorterWithWalls(found: Finding): Finding {
    if (found.technique !== chain) return found;
    const deductions = this.find(linkageChain, "shortest", (found.deductions[0].length ?? 0) - 1);
    return deductions.length > 0 ? { technique: linkageChain, deductions } : found;
  }

  /**
   * Lists every step by these techniques, in their order. Nearly every cell has some chain, so chains come only for cells
   * that nothing before them decides, shallowest first and without their inner steps.
   */
  all(ladder: Ladder): Step[] {
    const steps: Step[] = [];
    const decided = new Set<Cell>();
    for (const technique of ladder) {
      if (technique.lastResort && steps.length > 0) break;
      const found = this.find(technique, technique.lastResort ? "shallowest" : "every");
      const fresh = found.filter(({ moves }) => technique.family !== "chains" || !decided.has(moves[0].cell));
      for (const deduction of distinct(fresh).sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0))) {
        const step = this.stepOf(technique, deduction, true);
        steps.push(step);
        for (const { cell } of step.moves) decided.add(cell);
      }
    }
    return steps;
  }

  play({ moves }: Pick<Step, "moves">): void {
    this.memory ??= new ChainMemory(NESTED_SEARCHES);
    for (const move of moves) if (!this.position.play(move)) this.granted.delete(move.cell);
    for (const { cell, mark } of moves) if (mark === SHADED) this.grantAround(cell);
  }

  private grantAround(shaded: Cell): void {
    for (const move of this.position.consequences(shaded)) {
      this.position.play(move);
      this.granted.add(move.cell);
    }
  }

  private find(technique: Technique, want: Scope["want"], mostLinks?: number): readonly Deduction[] {
    // Only chains gain enough from the forced marks to pay for finding them.
    const forced = technique.family === "chains" ? this.forced : this.known;
    // A limit on links means that a chain is known already, so the slow chains through bridges are not needed.
    const withoutBridges = mostLinks !== undefined;
    return technique.find(this.position, {
      forced,
      want,
      mostLinks,
      withoutBridges,
      memory: this.memory,
      towardsShading: true,
    });
  }

  private stepOf(technique: Technique, deduction: Deduction, briefly = false): Step {
    const { position } = this;
    const step = stepOf(technique, deduction, position, briefly);
    const { moves, premises = [] } = step;
    const circled = moves.find(({ cell, mark }) => mark === CIRCLED && position.hasOpenTwin(cell));
    if (circled) return withTwinsShaded(position, step, circled.cell);
    if (technique !== shadeMatches || !this.granted.has(premises[0])) return step;
    const twins = cellsOf(moves);
    return stepWith(position.grid, technique.id, moves, grantedMatchReason(position, premises[0], twins));
  }
}

/** Picks the deduction with a move nearest a cell, or first in reading order. */
export function nearest(position: Position, deductions: readonly Deduction[], near: Cell): Deduction {
  let best = deductions[0];
  let least = Infinity;
  for (const deduction of deductions) {
    for (const { cell } of deduction.moves) {
      const away = near === NO_CELL ? cell : distance(position.grid, cell, near);
      if (away < least && position.isOpen(cell)) [best, least] = [deduction, away];
    }
  }
  return best;
}

/** A symmetric shape is found in more than one orientation, and a cell may follow from several others. */
export function distinct(deductions: readonly Deduction[]): Deduction[] {
  const byMoves = new Map<string, Deduction>();
  for (const deduction of deductions) {
    const key = deduction.moves
      .map(({ cell, mark }) => `${cell}:${mark}`)
      .sort()
      .join();
    if (!byMoves.has(key)) byMoves.set(key, deduction);
  }
  return [...byMoves.values()];
}

/** Gives the easiest step that shades a cell, if these techniques have one. */
export const easiestShading = (puzzle: Puzzle, near: Cell = NO_CELL, ladder: Ladder = LADDER): Step | undefined =>
  new ShadingSteps(puzzle).next(near, ladder);
