import {
  type Argument,
  type Figure,
  type Frame,
  lineOf,
  listed,
  numbersAt,
  regionAt,
  type Sentence,
  say,
} from "../argument";
import { type Cell, CIRCLED, type Grid, type Mark, type Move, opposite, SHADED } from "../grid";
import { count } from "../phrases";
import type { Position } from "../position";
import {
  type Breach,
  type Consequence,
  inTellingOrder,
  type Loop,
  type Outline,
  type Trace,
  trace,
} from "./consequences";
import type { Proof } from "./proof";
import { type Reason, twinsOf } from "./technique";

// The one narrator. Its sentences use only the words of the three rules, so a player can follow them in any lesson.

/** A part of a sentence, in the form that `say` takes. */
type Phrase = { readonly sentence: Sentence };
const phrase = (...template: Parameters<typeof say>): Phrase => ({ sentence: say(...template) });

/** The suppositions that are open, and the marks that have followed from them. */
type World = Required<Pick<Figure, "supposed" | "follows">>;
const NOTHING_SUPPOSED: World = { supposed: [], follows: [] };

const asMove = ({ cell, mark }: Move): Move => ({ cell, mark });
const reversed = ({ cell, mark }: Move): Move => ({ cell, mark: opposite(mark) });
const is = (mark: Mark): string => (mark === SHADED ? "is shaded" : "stays");
const must = (mark: Mark): string => (mark === SHADED ? "must be shaded" : "stays");
const doing = (mark: Mark): string => (mark === SHADED ? "shading" : "keeping");
const region = ({ cutOff }: Loop): Phrase => ({ sentence: regionAt(cutOff) });
const causeOf = (mark?: Consequence): Cell | undefined =>
  mark?.because && "other" in mark.because ? mark.because.other : undefined;

/** Groups a cell with its twins: once for its row and once for its column. */
export const twinLines = (grid: Grid, cell: Cell, twins: readonly Cell[]): Cell[][] =>
  ["row", "column"]
    .map((line) => [cell, ...twins.filter((twin) => lineOf(grid, cell, twin) === line)])
    .filter(({ length }) => length > 1);

/** Says "the other 9 in its row". */
export function otherTwins(grid: Grid, cell: Cell, twins: readonly Cell[]): Phrase {
  const lines = twinLines(grid, cell, twins).map(([, twin]) => lineOf(grid, cell, twin));
  return phrase`the other ${numbersAt(grid, twins)} in its ${lines.join(" and ")}`;
}

/** Makes the last frame of an argument. A second move holds by the mirror image of the argument for the first. */
export function conclusion(moves: readonly Move[]): Frame {
  const [{ cell, mark }, second] = moves;
  const sentence = second
    ? say`So the ${cell} and likewise the ${second.cell} ${mark === SHADED ? "must be shaded" : "stay"}.`
    : say`So the ${cell} ${must(mark)}.`;
  return { sentence, concluded: moves };
}

/** Refutes the first mark, a frame at a time. The other marks are those that follow from it. */
export const refute = (position: Position, links: Outline["links"], loop?: Loop): Reason =>
  reasonOf(position.grid, trace(position, { links, ending: { loop } }));

function reasonOf(grid: Grid, traced: Trace): Reason {
  const frames = argumentOf(grid, traced, NOTHING_SUPPOSED);
  return { frames, premises: traced.premises, matches: twinsOf({ frames }) };
}

/** Refutes the first mark in one sentence, for a shape so small that the eye takes it in at once. */
export function refuteAtOnce(position: Position, links: readonly Move[], moves = [reversed(links[0])]): Reason {
  const { grid } = position;
  const { marks, breach, premises } = trace(position, { links });
  const [supposed, ...follows] = marks;
  const twins = follows.filter(({ mark }) => mark === SHADED).map((one) => [causeOf(one) as Cell, one.cell]);
  const effects = runsOf(follows, (a, b) => a.mark === b.mark).map((run) => {
    const cells = run.map(({ cell }) => cell);
    if (run[0].mark === CIRCLED) return say`keep the ${cells}`;
    return cells.length > 1 ? say`shade ${numbersAt(grid, cells, "both")} beside it` : say`shade the other ${cells}`;
  });
  const { sentence, broken, ...figure } = outcomeOf(grid, marks[marks.length - 1].cell, breach);
  const isItself = broken?.length === 1 && broken[0] === supposed.cell;
  const outcome = isItself ? say`cut it off` : sentence;
  const told = { sentence: listed([...effects, effects.length > 0 ? ["so ", ...outcome] : outcome]) };
  const first: Frame = {
    ...figure,
    ...(figure.walls ? { pocket: broken } : { broken }),
    sentence: say`${supposed.mark === SHADED ? "Shading" : "Keeping"} the ${supposed.cell} would ${told}.`,
    supposed: [asMove(supposed)],
    follows: follows.map(asMove),
    twins: [...twins, ...(figure.twins ?? [])],
  };
  return { frames: [first, conclusion(moves)], premises, matches: first.twins?.flat() };
}

/** Shows a broken rule. The sentence completes "That would…". */
function outcomeOf(grid: Grid, last: Cell, breach: Breach | undefined): Frame {
  if (!breach) return { sentence: say`leave a rule broken` };
  if (breach.rule === "disconnected") {
    const { walls, cutOff, bridges } = breach.loop;
    const sentence = say`cut off ${region(breach.loop)}`;
    return { sentence, walls, broken: cutOff, ...(bridges.length > 0 && bridgeFigure(breach.loop)) };
  }
  const { rule, other } = breach;
  const broken = [other, last];
  return rule === "adjacent-shaded"
    ? { sentence: say`put the shaded ${broken[0]} and ${broken[1]} side by side`, broken }
    : {
        sentence: say`leave ${numbersAt(grid, broken, "two")} in one ${lineOf(grid, last, other)}`,
        twins: [broken],
        broken,
      };
}

/** Gives the argument of a chain. Briefly, it has only the chain's two ends. */
export function narrate(position: Position, proof: Proof, briefly = false): Reason {
  const { grid } = position;
  if (!briefly) return reasonOf(grid, trace(position, inTellingOrder(proof)));
  const { marks, breach } = trace(position, proof, false);
  const [supposed, ...follows] = marks;
  const outcome = outcomeOf(grid, marks[marks.length - 1].cell, breach);
  const sentence = say`After ${count(marks.length, "step")}, that would ${outcome}.`;
  return {
    frames: [
      supposition(supposed, NOTHING_SUPPOSED),
      { ...outcome, sentence, supposed: [supposed], follows },
      conclusion([reversed(supposed)]),
    ],
    premises: proof.premises,
  };
}

/** Tells a proof that supposes nothing. Its first link is a chain, and the mark which that leaves fails as well. */
export function narrateConflict(position: Position, proof: Proof): Argument {
  const { grid } = position;
  const { marks, breach } = trace(position, proof);
  const first = argumentOf(grid, marks[0].inner as Trace, NOTHING_SUPPOSED);
  return [...first, ...consequenceFrames(grid, marks, breach, { supposed: [], follows: [asMove(marks[0])] })];
}

export function chainKind(frames: Argument): string {
  if (frames.some(({ inner }) => inner)) return "nested-chain";
  return frames.some(({ pocket }) => pocket) ? "linkage-chain" : "chain";
}

export const searchReason = (move: Move): Reason => ({
  frames: [
    { sentence: say`No technique decides the ${move.cell}, so every possibility was tried.`, subject: [move.cell] },
    { sentence: say`In every solution, the ${move.cell} ${is(move.mark)}.`, concluded: [move] },
  ],
});

const supposition = ({ cell, mark }: Move, outer: World): Frame & World => ({
  sentence: say`Suppose the ${cell} ${is(mark)}.`,
  supposed: [...outer.supposed, { cell, mark }],
  follows: outer.follows,
});

function argumentOf(grid: Grid, { marks, breach }: Trace, outer: World): Argument {
  const first = supposition(marks[0], outer);
  const { supposed, follows } = first;
  return [
    first,
    ...consequenceFrames(grid, marks, breach, { supposed, follows }),
    { ...outer, ...conclusion([reversed(marks[0])]) },
  ];
}

/** Splits a list into runs, in which each item `belongs` with the first. */
function runsOf<T>(items: readonly T[], belongs: (first: T, item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belongs(run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Tells each mark after the first, and then the broken rule. The first mark is part of `start`. */
function consequenceFrames(
  grid: Grid,
  marks: readonly Consequence[],
  breach: Breach | undefined,
  start: World,
): Frame[] {
  const last = marks[marks.length - 1];
  // A circle shares its frame with the twins that it shades.
  const isTold = (first: Consequence): boolean => !first.inner && !loopOf(first)?.bridges.length;
  const runs = runsOf(
    marks.slice(1),
    (first, next) =>
      isTold(first) && next.mark === SHADED && causeOf(next) === (first.mark === SHADED ? causeOf(first) : first.cell),
  );
  // Two cells that stay beside shaded ones, and repeat, are told together with the broken rule.
  const repeating = runs.slice(-2).flat();
  const endsOnBoth =
    breach?.rule === "repeated-number" &&
    repeating.length === 2 &&
    repeating[0].cell === breach.other &&
    repeating.every(({ because }) => because?.rule === "adjacent-shaded");
  const frames: Frame[] = [];
  let world = start;
  for (const run of endsOnBoth ? runs.slice(0, -2) : runs) {
    const frame = runFrame(grid, run, world, frames.length === 0 ? marks[0].cell : undefined);
    world = { ...world, follows: [...world.follows, ...run.map(asMove)] };
    frames.push({ ...frame, ...world });
  }
  const outcome = outcomeOf(grid, last.cell, breach);
  if (endsOnBoth) {
    const shaded = [...new Set(repeating.map((one) => causeOf(one) as Cell))];
    const beside = shaded.length === 1 && frames.length === 0 && shaded[0] === marks[0].cell;
    const both = numbersAt(grid, [breach.other, last.cell], "both");
    const sentence = say`But then ${both} beside ${beside ? "it" : phrase`the shaded ${shaded}`} stay, and they repeat.`;
    return [...frames, { ...outcome, ...world, sentence, follows: [...world.follows, ...repeating.map(asMove)] }];
  }
  const bridges = breach?.rule === "disconnected" ? bridgeFrames(grid, breach.loop) : [];
  const sentence = say`${bridges.length > 0 ? "Whichever it is," : "But"} that would ${outcome}.`;
  return [...frames, ...[...bridges, { ...outcome, sentence }].map((frame) => ({ ...frame, ...world }))];
}

const loopOf = ({ because }: Consequence): Loop | undefined =>
  because?.rule === "disconnected" ? because.loop : undefined;

/** Tells one mark, or a circle and the twins that it shades. `it` is the cell that the last sentence was about. */
function runFrame(grid: Grid, run: readonly Consequence[], world: World, it: Cell | undefined): Frame {
  const [first] = run;
  const { cell, mark, inner } = first;
  if (inner) {
    const steps = count(inner.marks.length, "step");
    const sentence = say`The ${cell} ${must(mark)}, since ${doing(opposite(mark))} it breaks a rule in ${steps}.`;
    return { sentence, inner: argumentOf(grid, inner, world) };
  }
  const shaded = run.filter((one) => one.mark === SHADED).map((one) => one.cell);
  const kept = mark === SHADED ? (causeOf(first) as Cell) : cell;
  const twins = twinLines(grid, kept, shaded);
  const shading = phrase`${otherTwins(grid, kept, shaded)} ${shaded.length > 1 ? "are" : "is"} shaded`;
  if (mark === SHADED)
    return { sentence: kept === it ? say`Then ${shading}.` : say`The ${kept} stays, so ${shading}.`, twins };
  const so = shaded.length > 0 ? phrase`, so ${shading}` : "";
  const loop = loopOf(first);
  if (!loop) {
    const cause = causeOf(first) as Cell;
    const stays = cause === it ? phrase`Then the ${cell} beside it` : phrase`The ${cell} beside the shaded ${cause}`;
    return { sentence: say`${stays} stays${so}.`, twins };
  }
  const figure = { pocket: loop.cutOff, walls: loop.walls.filter((link) => !link.includes(cell)) };
  const wayOut = phrase`${cell} stays as the last way out for ${region(loop)}`;
  if (loop.bridges.length === 0) return { ...figure, sentence: say`The ${wayOut}${so}.`, twins };
  const shadedTwins = {
    sentence: listed(loop.bridges.map(({ twins }) => say`one of the ${numbersAt(grid, twins, "two")}`)),
  };
  return { ...figure, ...bridgeFigure(loop), sentence: say`With ${shadedTwins} shaded, the ${wayOut}.` };
}

function bridgeFigure({ bridges }: Pick<Loop, "bridges">): Figure {
  const twins = bridges.map((bridge) => bridge.twins);
  return { twins, oneShaded: twins };
}

/** Adds the bridges of a loop to its walls, one a frame. */
function bridgeFrames(grid: Grid, { bridges, walls }: Loop): Frame[] {
  return bridges.map(({ twins }, index) => {
    const shown = bridges.slice(0, index + 1);
    const later = bridges.slice(index + 1).flatMap((bridge) => bridge.twins);
    const isShown = (cell: Cell): boolean => !later.includes(cell) || shown.some((one) => one.twins.includes(cell));
    return {
      sentence: say`One of the ${numbersAt(grid, twins, "two")} must be shaded, and either one joins the same two walls.`,
      ...bridgeFigure({ bridges: shown }),
      walls: walls.filter((link) => link.every(isShown)),
    };
  });
}
