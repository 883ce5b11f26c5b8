import type { Cell, Marks, Puzzle } from "../grid";
import { Position } from "../position";
import { ChainMemory } from "../techniques/chain-memory";
import { chain, linkageChain, nestedChain, search } from "../techniques/chains";
import { before, type Finding, type Ladder } from "../techniques/ladder";
import type { Deduction, Scope } from "../techniques/technique";
import { wallSandwich } from "../techniques/wall-patterns";
import { nextRound } from "./rounds";
import { argueFor, type CellArgument, type FoundDeduction } from "./steps-to-cell";

/** These are cheap to look for, so all that they find is played at once. */
const PLAYED_IN_WAVES = before(wallSandwich);
const PATTERNS = before(chain);
/** A chain waits this many waves for each level of its depth before it is played, so that easier ways come first. */
const DELAY_PER_DEPTH = 2;
/** After the first way to decide the cell, a shorter one is sought for this many waves. */
const EXTRA_WAVES = 12;
/** A supposition counts for this many steps, besides its links. */
const COST_OF_SUPPOSING = 2;
const NESTED_SEARCHES = 1.5;

/**
 * Argues for one cell in the fewest steps that it finds. The words of each are true after just the steps before it.
 * `refuting` asks for a chain at the end, which shows the contradiction that the cell's other mark leads to.
 */
export const derivation = (puzzle: Puzzle, forced: Marks, cell: Cell, refuting: boolean): CellArgument =>
  new Derivation(puzzle, forced, cell, refuting).path();

/** Solves breadth first, so that each mark rests on few others, and then keeps only what the cell needs. */
class Derivation {
  private readonly position: Position;
  private readonly scope: Scope;
  private readonly forCell: Scope;
  /** This lists, in order, the deductions that were played, and the endings. An ending decides the cell and is not played. */
  private readonly found: FoundDeduction[] = [];
  private readonly endings: FoundDeduction[] = [];
  /** Each entry has the deductions that are due in one of the coming waves. */
  private readonly waiting: (FoundDeduction[] | undefined)[] = [];
  private readonly memory = new ChainMemory(NESTED_SEARCHES);
  private readonly madeBy = new Map<Cell, FoundDeduction>();

  constructor(
    { grid, marks }: Puzzle,
    forced: Marks,
    private readonly cell: Cell,
    private readonly refuting: boolean,
  ) {
    this.position = new Position(grid, marks);
    this.scope = { forced, want: "shortest", towardsShading: true };
    this.forCell = { forced, want: "shortest", only: cell };
  }

  path(): CellArgument {
    const { position } = this;
    const start = position.checkpoint();
    this.solve();
    const kept = this.shortestPath();
    position.rewind(start);
    return argueFor(position, this.cell, kept);
  }

  private solve(): void {
    for (let wave = 0; this.endings.length < EXTRA_WAVES; wave++) {
      this.end(this.directEnding());
      const open = this.endings.length === 0;
      if (open && wave === 0) this.schedule();
      const moved = this.playWave();
      if (!moved && !(open && (this.waiting.length > 0 || this.schedule() || this.playLastResort()))) return;
    }
  }

  /** Looks for chains, which are too slow to look for in every wave. It returns false if there is none. */
  private schedule(): boolean {
    const at = this.position.checkpoint();
    for (const deduction of linkageChain.find(this.position, { ...this.scope, want: "every" })) {
      const delay = (deduction.depth ?? 0) * DELAY_PER_DEPTH;
      this.waiting[delay] ??= [];
      this.waiting[delay]?.push({ technique: linkageChain, deduction, at });
    }
    return this.waiting.length > 0;
  }

  private directEnding(): Finding | undefined {
    const { position, forCell } = this;
    // Whatever a pattern shows, a chain shows too, and one chain is the quicker to look for.
    const walled = nextRound(position, [linkageChain], forCell);
    if (!walled) return undefined;
    const pattern = this.refuting ? undefined : this.deciding(PATTERNS);
    return pattern ?? nextRound(position, [chain], { ...forCell, mostLinks: walled.deductions[0].length }) ?? walled;
  }

  private deciding(ladder: Ladder): Finding | undefined {
    for (const technique of ladder) {
      const deductions = technique.find(this.position, this.forCell).filter((deduction) => this.decides(deduction));
      if (deductions.length > 0) return { technique, deductions };
    }
    return undefined;
  }

  private decides({ moves }: Deduction): boolean {
    return moves.some(({ cell }) => cell === this.cell);
  }

  private playWave(): boolean {
    const { position } = this;
    const at = position.checkpoint();
    const wave = PLAYED_IN_WAVES.flatMap((technique) =>
      technique.find(position, this.scope).map((deduction) => ({ technique, deduction, at })),
    );
    // When nothing else is left, the wait for the next chain is skipped.
    while (wave.length === 0 && this.waiting.length > 1 && !this.waiting[0]) this.waiting.shift();
    for (const found of [...wave, ...(this.waiting.shift() ?? [])])
      if (!this.decides(found.deduction)) this.play(found);
    return position.length > at.length;
  }

  /** Plays a nested chain. It returns false if it has found an ending instead. */
  private playLastResort(): boolean {
    const { position, forCell, memory } = this;
    if (this.end(nextRound(position, [nestedChain], { ...forCell, memory }))) return false;
    const [deduction] = nestedChain.find(position, { ...this.scope, memory });
    if (!deduction) return !this.end(nextRound(position, [search], forCell));
    if (this.decides(deduction)) return !this.end({ technique: nestedChain, deductions: [deduction] });
    this.play({ technique: nestedChain, deduction, at: position.checkpoint() });
    return true;
  }

  private play(found: FoundDeduction): void {
    this.found.push(found);
    for (const move of found.deduction.moves) if (this.position.play(move)) this.madeBy.set(move.cell, found);
  }

  private end(finding: Finding | undefined): boolean {
    if (!finding) return false;
    const ending = { technique: finding.technique, deduction: finding.deductions[0], at: this.position.checkpoint() };
    this.found.push(ending);
    this.endings.push(ending);
    return true;
  }

  /** Picks the ending that takes the fewest steps, and lists it after all that it rests on. */
  private shortestPath(): FoundDeduction[] {
    const restsOn = this.dependencies();
    const paths = this.endings.map((ending) => {
      const path = new Set([ending]);
      for (const found of path) for (const earlier of restsOn.get(found) ?? []) path.add(earlier);
      return this.found.filter((found) => path.has(found));
    });
    const cost = (path: readonly FoundDeduction[]): number =>
      path.reduce(
        (sum, { deduction: { depth, length = depth } }) => sum + (length ? length + COST_OF_SUPPOSING : 1),
        0,
      );
    return paths.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  }

  /** Finds the earlier deductions that each one rests on. Explaining is slow, so only those that an ending needs are asked. */
  private dependencies(): Map<FoundDeduction, FoundDeduction[]> {
    const needed = new Set(this.endings);
    const restsOn = new Map<FoundDeduction, FoundDeduction[]>();
    for (const found of this.found.toSorted((a, b) => b.at.length - a.at.length)) {
      if (!needed.has(found)) continue;
      this.position.rewind(found.at);
      const earlier = (found.deduction.explain(true).premises ?? []).flatMap((cell) => this.madeBy.get(cell) ?? []);
      restsOn.set(found, earlier);
      for (const one of earlier) needed.add(one);
    }
    return restsOn;
  }
}
