import { BLANK, type Cell, CIRCLED, cellsWhere, distance, type Grid, type Marks, type Move, SHADED } from "../grid";
import { Position } from "../position";
import { HIGHEST_OPENING_TIER, openingsOf } from "../setting/openings";
import { before, exhaust, firstFinding } from "../techniques/ladder";
import { type Scope, type Technique, withinScope } from "../techniques/technique";
import type { Tier } from "../tiers";
import type { Design } from "./draft";
import { ladderFor } from "./drafting";

/** A point of the path at which no easier technique applies. */
interface Stage {
  readonly technique: Technique;
  readonly moves: readonly Move[];
  /** The cells that any technique of its tier decides here. */
  readonly offered: ReadonlySet<Cell>;
  /** The cells that no easier technique may decide first. */
  readonly keys: readonly Cell[];
  /** The marks that the setter's numbers force before it. */
  readonly marks: Marks;
}

/** A circle that shades nothing, and is harder than this, is taken for an accident unless its tier is asked for. */
const HIGHEST_LIKELY_TIER = 3;

/** The steps that a setter's numbers force. New numbers must add no opening, and no shortcut past those steps. */
export class DesignedPath implements Design {
  /** The tier of its hardest step. */
  readonly tier: Tier;
  readonly isEmpty: boolean;
  private readonly stages: Stage[];
  private readonly openingTier: Tier;
  private readonly openings: Set<Cell>;

  /** `forced` has the marks that all solutions of `given` share. Steps above `limit` are not part of the path. */
  constructor(
    private readonly given: Grid,
    forced: Marks,
    limit: Tier | undefined,
  ) {
    const stages = stagesOf(given, forced, limit);
    const designed = stages.filter(
      ({ technique, keys }) => limit || keys.length > 0 || technique.tier <= HIGHEST_LIKELY_TIER,
    );
    this.tier = Math.max(1, ...designed.map(({ technique }) => technique.tier)) as Tier;
    this.stages = stagesOf(given, forced, this.tier);
    // The crux may be a circle whose twin is left to the fill.
    const crux = this.stages.findIndex(({ technique }) => technique.tier === this.tier);
    const { moves = [], keys = [] } = this.stages[crux] ?? {};
    if (crux >= 0 && keys.length === 0)
      this.stages[crux] = { ...this.stages[crux], keys: moves.map(({ cell }) => cell) };
    this.openingTier = Math.max(limit ?? this.tier, 2) as Tier;
    this.openings = new Set(
      openingsOf(given, this.openingTier, forced).flatMap(({ moves }) => moves.map(({ cell }) => cell)),
    );
    this.isEmpty = this.openings.size === 0 && this.stages.length === 0;
  }

  permits(shaded: Cell, twin: Cell): boolean {
    const early = this.stages.findLast(({ keys }) => keys.length > 0)?.marks;
    const isEarly = early?.[twin] === CIRCLED && early[shaded] !== SHADED;
    return !isEarly && distance(this.given, shaded, twin) !== 2;
  }

  flaws(grid: Grid, solution: Marks): Cell[] {
    const opened = openingsOf(grid, this.openingTier, solution).flatMap((deduction) => {
      const cells = deduction.moves.map(({ cell }) => cell).filter((cell) => !this.openings.has(cell));
      return cells.length > 0 ? [...cells, ...(deduction.explain().matches ?? [])] : [];
    });
    return [...new Set([...opened, ...this.shortcuts(grid, solution)])];
  }

  /** If a designed step can be bypassed: the cells that are shaded ahead of it by the new numbers, and their twins. */
  private shortcuts(grid: Grid, solution: Marks): Cell[] {
    const position = new Position(grid);
    const scope: Scope = { forced: solution, want: "every" };
    for (const { technique, moves, offered, keys, marks } of this.stages) {
      // A step of the same tier that only the new numbers give could lead round the designed one too.
      const newSteps = (): Move[] =>
        movesOfTier(position, technique, solution).filter(({ cell }) => !offered.has(cell));
      do exhaust(position, before(technique), scope);
      while (newSteps().filter((move) => position.play(move)).length > 0);
      if (!keys.every((cell) => position.isOpen(cell))) {
        const ahead = cellsWhere(grid, (cell) => position.marks[cell] === SHADED && marks[cell] !== SHADED);
        const suspects = [...keys, ...ahead].flatMap((cell) => [cell, ...position.twins.of(cell)]);
        return [...keys, ...suspects.filter((cell) => this.given.numbers[cell] === BLANK)];
      }
      for (const move of moves) position.play(move);
    }
    return [];
  }
}

/** The moves towards shading that the technique's tier offers. None for a chain, of which there are too many. */
function movesOfTier(position: Position, { tier }: Technique, forced: Marks): Move[] {
  return ladderFor(HIGHEST_OPENING_TIER)
    .filter((technique) => technique.tier === tier)
    .flatMap((technique) => technique.find(position, { forced, want: "every", towardsShading: true }))
    .flatMap(({ moves }) => moves);
}

/** Each time that the solve needs more than tier 1. */
function stagesOf(given: Grid, forced: Marks, limit: Tier | undefined): Stage[] {
  const position = new Position(given);
  const ladder = ladderFor(limit);
  const scope: Scope = { forced, want: "shallowest" };
  const towardsShading: Scope = { ...scope, towardsShading: true };
  const stages: Stage[] = [];
  for (;;) {
    exhaust(position, ladderFor(1), scope);
    const finding = firstFinding(position, ladder, towardsShading) ?? firstFinding(position, ladder, scope);
    if (!finding) return stages;
    const movesOf = (deductions: typeof finding.deductions): Move[] =>
      deductions.flatMap(({ moves }) => moves).filter(({ cell }) => position.isOpen(cell));
    const moves = movesOf(finding.deductions);
    const keys = movesOf(withinScope(position, towardsShading, finding.deductions)).map(({ cell }) => cell);
    const { technique } = finding;
    const offered = new Set([...moves, ...movesOfTier(position, technique, forced)].map(({ cell }) => cell));
    stages.push({ technique, moves, offered, keys, marks: position.currentMarks() });
    for (const move of moves) position.play(move);
  }
}
