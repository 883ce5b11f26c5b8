import { type Argument, type Frame, type Sentence, say } from "../argument";
import { type Cell, CIRCLED, cellsOf, type Grid, type Marks, type Move, type Puzzle } from "../grid";
import { count } from "../phrases";
import { type Checkpoint, Position } from "../position";
import { encircleShaded, shadeMatches, withTwinsShaded } from "../techniques/basics";
import { ChainMemory } from "../techniques/chain-memory";
import { chain, linkageChain, nestedChain, search } from "../techniques/chains";
import { before, type Finding, type Ladder } from "../techniques/ladder";
import { chainKind, otherTwins, twinLines } from "../techniques/narration";
import { type Deduction, type Scope, type Step, stepOf, type Technique } from "../techniques/technique";
import { wallSandwich } from "../techniques/wall-patterns";
import { nextRound } from "./rounds";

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
export const derive = (puzzle: Puzzle, forced: Marks, cell: Cell, refuting: boolean): CellArgument =>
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
    const pattern = this.refuting ? undefined : this.findDeciding(PATTERNS);
    return pattern ?? nextRound(position, [chain], { ...forCell, mostLinks: walled.deductions[0].length }) ?? walled;
  }

  private findDeciding(ladder: Ladder): Finding | undefined {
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

/** Nobody reads more steps than this. */
const MOST_STEPS = 100;

/** This shows why a cell has the mark that it must have. */
export interface CellArgument {
  /** This technique decides the cell, after any steps that come first. */
  readonly technique: string;
  readonly frames: Argument;
}

interface FoundDeduction {
  readonly technique: Technique;
  readonly deduction: Deduction;
  /** The deduction was found in this position. */
  readonly at: Checkpoint;
}

/** Makes one argument of some deductions, of which the last decides the cell. Each earlier one takes a single frame. */
function argueFor(position: Position, cell: Cell, path: readonly FoundDeduction[]): CellArgument {
  const earlier = path.slice(0, -1);
  const isTooLong = earlier.length > MOST_STEPS;
  const given = isTooLong ? earlier.flatMap(({ deduction }) => play(position, deduction.moves)) : [];
  const steps = isTooLong ? [] : stepsOf(position, earlier);
  const { technique: found, deduction } = path[path.length - 1];
  const deciding = stepOf(found, deduction, position);
  const technique = found.id.endsWith("chain") ? chainKind(deciding.frames) : found.id;
  if (earlier.length === 0) return { technique, frames: deciding.frames };
  const sentence = isTooLong
    ? say`Nothing short decides the ${cell} yet. It needs these marks first, which take ${count(earlier.length, "step")}.`
    : say`The ${cell} needs ${count(steps.length, "other step")} first.`;
  const frames: Frame[] = [{ sentence, subject: [cell], known: given }];
  const needed = new Set([...steps, deciding].flatMap(({ premises = [] }) => premises));
  let known = given;
  for (const step of steps) {
    const frame = frameOf(position.grid, step, needed);
    frames.push(...withKnown([frame], known));
    known = [...known, ...(frame.concluded ?? [])];
  }
  return {
    technique,
    frames: [...frames, ...withKnown(deciding.frames, known)],
  };
}

/** Makes the moves whose cells are still undecided, and returns them. */
function play(position: Position, moves: readonly Move[]): Move[] {
  const open = moves.filter(({ cell }) => position.isOpen(cell));
  for (const { cell, mark } of open) position.suppose(cell, mark);
  return open;
}

/** Explains and plays the deductions. As in a hint, a circle and the twins that it shades are one step. */
function stepsOf(position: Position, path: readonly FoundDeduction[]): Step[] {
  const matches = path.filter(({ technique }) => technique === shadeMatches);
  const shading = new Set(matches.flatMap(({ deduction }) => deduction.explain().premises ?? []));
  return path.flatMap(({ technique, deduction }) => {
    if (!deduction.moves.some(({ cell }) => position.isOpen(cell))) return [];
    const alone = stepOf(technique, deduction, position);
    const circled = alone.moves.filter(({ cell }) => shading.has(cell) && position.hasOpenTwin(cell));
    const step = circled.length === 1 ? withTwinsShaded(position, alone, circled[0].cell) : alone;
    play(position, step.moves);
    return [step];
  });
}

/** Tells a step in one frame. The Basics need no more than that, and any other step has its argument inside. */
function frameOf(grid: Grid, step: Step, needed: ReadonlySet<Cell>): Frame {
  const [{ technique, moves, frames, premises: [cause] = [] }, shading] = step.parts ?? [step];
  const shadingTwins = (kept: Cell, stays: Sentence, twins: readonly Cell[]): Frame => ({
    sentence: say`${{ sentence: stays }}, so ${otherTwins(grid, kept, twins)} must be shaded.`,
    twins: twinLines(grid, kept, twins),
  });
  if (technique === shadeMatches.id)
    return { ...shadingTwins(cause, say`The ${cause} stays`, cellsOf(moves)), concluded: moves };
  const isBasic = technique === encircleShaded.id;
  const [kept] = shading?.premises ?? [];
  // A shaded cell has up to four neighbours, and only those that a later step needs are told.
  const wanted = moves.filter(({ cell }) => !isBasic || cell === kept || needed.has(cell));
  const told = wanted.length > 0 ? wanted : moves;
  const verb = told[0].mark === CIRCLED ? `stay${told.length > 1 ? "" : "s"}` : "must be shaded";
  const clause = isBasic
    ? say`The ${cellsOf(told)} beside the shaded ${cause} ${verb}`
    : say`The ${cellsOf(told)} ${verb}`;
  return {
    ...(shading ? shadingTwins(kept, clause, cellsOf(shading.moves)) : { sentence: [...clause, "."] }),
    concluded: [...told, ...(shading?.moves ?? [])],
    inner: isBasic ? undefined : frames,
  };
}

const withKnown = (frames: Argument, known: readonly Move[]): Frame[] =>
  frames.map((frame) => ({ ...frame, known, ...(frame.inner && { inner: withKnown(frame.inner, known) }) }));
