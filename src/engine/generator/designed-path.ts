import {
  BLANK,
  type Cell,
  CIRCLED,
  cellsOf,
  cellsWhere,
  distance,
  type Grid,
  type Marks,
  type Move,
  movesBetween,
  SHADED,
  withMoves,
} from "../grid";
import { Position } from "../position";
import { explanationSoFar } from "../reasoning/explanation";
import { exhaust } from "../reasoning/rounds";
import { Openings, patternsUpTo } from "../setting/openings";
import { before, LADDER, type Ladder, techniqueById } from "../techniques/ladder";
import { type Technique, twinsOf } from "../techniques/technique";
import type { Tier } from "../tiers";
import type { Design } from "./draft";

/** A designed step is one of the setter's path that is above Beginner. */
interface DesignedStep {
  readonly technique: Technique;
  readonly moves: readonly Move[];
  /** No easier technique may decide these cells first. A step that shades nothing has none, unless it is the crux. */
  readonly keys: readonly Cell[];
  /** The setter's numbers force these marks before the step. */
  readonly marks: Marks;
}

/** A stage is a designed step, with all that a solver can do on the setter's numbers and still need it. */
interface Stage extends DesignedStep {
  /** A solver may make these moves first, since their steps are open at the same time. */
  readonly aside: readonly Move[];
  /** The step's tier decides these cells on the setter's numbers, before or after the moves aside. */
  readonly offered: ReadonlySet<Cell>;
}

/** A circle that shades nothing, and is harder than this, is taken for an accident unless its tier is asked for. */
const HIGHEST_LIKELY_TIER = 3;

/** A setter's numbers force these steps. New numbers must add no opening, and no shortcut past those steps. */
export class DesignedPath implements Design {
  /** The path's hardest step is of this tier. */
  readonly tier: Tier;
  readonly isEmpty: boolean;
  private readonly stages: Stage[];
  private readonly openings: Openings;

  /** `forced` has the marks that all solutions of `given` share. Steps above `limit` are not part of the path. */
  constructor(
    private readonly given: Grid,
    forced: Marks,
    limit: Tier | undefined,
  ) {
    const designed = findSteps(given, forced, limit ?? 5).filter(
      ({ technique, keys }) => limit || keys.length > 0 || technique.tier <= HIGHEST_LIKELY_TIER,
    );
    this.tier = Math.max(1, ...designed.map(({ technique }) => technique.tier)) as Tier;
    // The crux may be a circle whose twin is left to the fill.
    const crux = designed.find(({ technique }) => technique.tier === this.tier);
    const steps = designed.map((step) =>
      step === crux && step.keys.length === 0 ? { ...step, keys: cellsOf(step.moves) } : step,
    );
    this.stages = findStages(given, forced, steps);
    this.openings = new Openings(given, limit ?? (Math.max(this.tier, 2) as Tier));
    this.isEmpty = this.openings.isEmpty && steps.length === 0;
  }

  permits(shaded: Cell, twin: Cell): boolean {
    const early = this.stages.findLast(({ keys }) => keys.length > 0)?.marks;
    const isEarly = early?.[twin] === CIRCLED && early[shaded] !== SHADED;
    return !isEarly && distance(this.given, shaded, twin) !== 2;
  }

  flaws(grid: Grid, solution: Marks): Cell[] {
    const opened = this.openings
      .addedIn(grid, solution)
      .flatMap(({ moves, explain }) => [...cellsOf(moves), ...twinsOf(explain())]);
    return [...new Set([...opened, ...this.findShortcut(grid, solution)])];
  }

  /** If a designed step can be bypassed, returns its cells, and the new numbers that shade cells ahead of it. */
  private findShortcut(grid: Grid, solution: Marks): Cell[] {
    const onPath = new Position(grid);
    for (const stage of this.stages) {
      const { moves, keys, marks, aside } = stage;
      playAllBut(stage, onPath, solution);
      const position = aside.length === 0 ? onPath : new Position(grid, withMoves(onPath.currentMarks(), aside));
      if (position !== onPath) playAllBut(stage, position, solution);
      if (!keys.every((cell) => position.isOpen(cell))) {
        const designed = withMoves(marks, aside);
        const ahead = cellsWhere(grid, (cell) => position.marks[cell] === SHADED && designed[cell] !== SHADED);
        const suspects = [...keys, ...ahead].flatMap((cell) => [cell, ...position.twins.of(cell)]);
        return [...keys, ...suspects.filter((cell) => this.given.numbers[cell] === BLANK)];
      }
      for (const move of moves) onPath.play(move);
    }
    return [];
  }
}

const familyTechniques = ({ family }: Technique): Ladder =>
  LADDER.filter((technique) => technique.family === family && !technique.lastResort);

/** One more circle can turn a technique into another of its family, so only an earlier family counts as easier. */
const easierThan = (technique: Technique): Ladder => before(familyTechniques(technique)[0]);

/** Plays all that is easier than a stage, and each step of its tier that only the new numbers give. */
function playAllBut({ technique, offered }: Stage, position: Position, forced: Marks): void {
  const playNewSteps = (): Move[] =>
    movesOfTier(position, technique, forced).filter((move) => !offered.has(move.cell) && position.play(move));
  do exhaust(position, easierThan(technique), { forced, want: "every" });
  while (playNewSteps().length > 0);
}

/** Lists the moves towards shading that the patterns of a technique's tier offer. */
function movesOfTier(position: Position, { tier }: Technique, forced: Marks): Move[] {
  return patternsUpTo(tier)
    .filter((technique) => technique.tier === tier)
    .flatMap((technique) => technique.find(position, { forced, want: "every", towardsShading: true }))
    .flatMap(({ moves }) => moves);
}

/** Follows the path that Edit mode shows, one step at a time. */
function findSteps(given: Grid, forced: Marks, limit: Tier): DesignedStep[] {
  const position = new Position(given);
  const steps: DesignedStep[] = [];
  for (const step of explanationSoFar(given, limit)) {
    const technique = techniqueById(step.technique) as Technique;
    if (technique.lastResort) break;
    if (technique.tier === 1) continue;
    exhaust(position, easierThan(technique), { forced, want: "every" });
    const moves = step.moves.filter(({ cell }) => position.isOpen(cell));
    const keys = moves.flatMap(({ cell, mark }) => {
      if (mark === SHADED) return cell;
      // A circle is needed for the twins that it shades, so it is bypassed too if those are shaded another way.
      const twins = position.twins.of(cell).filter((twin) => position.isOpen(twin));
      return twins.length > 0 ? [cell, ...twins] : [];
    });
    if (moves.length > 0) steps.push({ technique, moves, keys, marks: position.currentMarks() });
    for (const move of moves) position.play(move);
  }
  return steps;
}

function findStages(given: Grid, forced: Marks, steps: readonly DesignedStep[]): Stage[] {
  // A step that was passed over stays open, so a solver may take it at any later time.
  const passedOver: Move[] = [];
  return steps.map((step) => {
    const start = new Position(given, step.marks);
    const end = step.keys.length > 0 ? goRound(step, start, passedOver, forced) : start;
    passedOver.push(...movesOf(step.technique, start, forced));
    const offered = [start, end].flatMap((position) => movesOfTier(position, step.technique, forced));
    return {
      ...step,
      aside: movesBetween(step.marks, end.currentMarks()),
      offered: new Set(cellsOf([...step.moves, ...offered])),
    };
  });
}

const movesOf = (technique: Technique, position: Position, forced: Marks): Move[] =>
  familyTechniques(technique)
    .flatMap(({ find }) => find(position, { forced, want: "shallowest", towardsShading: true }))
    .flatMap(({ moves }) => moves);

/** Solves on as far as it can while the step is still needed, with its family and with the moves passed over. */
function goRound({ technique, keys }: DesignedStep, start: Position, passedOver: Move[], forced: Marks): Position {
  let position = start;
  const refused = new Set(keys);
  const take = (moves: readonly Move[]): void => {
    const next = new Position(start.grid, withMoves(position.currentMarks(), moves));
    exhaust(next, easierThan(technique), { forced, want: "every" });
    if (keys.every((cell) => next.isOpen(cell))) position = next;
    else if (moves.length === 1) refused.add(moves[0].cell);
    else for (const half of [moves.slice(0, moves.length >> 1), moves.slice(moves.length >> 1)]) take(half);
  };
  for (;;) {
    const moves = [...passedOver, ...movesOf(technique, position, forced)].filter(
      ({ cell }) => position.isOpen(cell) && !refused.has(cell),
    );
    if (moves.length === 0) return position;
    take(moves);
  }
}
