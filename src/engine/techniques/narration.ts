import {
  type Argument,
  type Figure,
  type Frame,
  joinSentences,
  lineOf,
  numbersAt,
  type Phrase,
  phrase,
  regionAt,
  say,
} from "../argument";
import { neighboursOf } from "../geometry";
import {
  type Cell,
  CIRCLED,
  cellsOf,
  type Grid,
  type Mark,
  type Move,
  NO_CELL,
  oppositeMove,
  SHADED,
  shade,
} from "../grid";
import { count } from "../phrases";
import type { Position } from "../position";
import type { BridgedLoop } from "./bridges";
import { type Breach, type Consequence, type Cut, inTellingOrder, type Trace, trace } from "./consequences";
import type { Proof } from "./proof";
import type { Reason } from "./technique";

// This file words every supposition. Its sentences need only the three rules, so a player can follow them in any lesson.

/** A world has the suppositions that are open, and the marks that have followed from them. */
type World = Required<Pick<Figure, "supposed" | "follows">>;
const NOTHING_SUPPOSED: World = { supposed: [], follows: [] };

/** Refutes the first mark, a frame at a time. The others follow from it, and may end on a `loop` with bridges. */
export const refute = (position: Position, links: readonly Move[], loop?: BridgedLoop): Reason =>
  reasonOf(position.grid, trace(position, { links, ending: { loop } }));

/** Refutes the first mark in one sentence, for a shape so small that the eye takes it in at once. */
export function refuteAtOnce(position: Position, links: readonly Move[], moves = [oppositeMove(links[0])]): Reason {
  const { grid } = position;
  const { marks, breach, premises } = trace(position, { links });
  const [supposed, ...follows] = marks;
  const effects = runsOf(follows, (a, b) => a.mark === b.mark).map((run) => {
    const cells = cellsOf(run);
    if (run[0].mark === CIRCLED) return say`keep the ${cells}`;
    return cells.length > 1 ? say`shade the ${cells} beside it` : say`shade the other ${cells}`;
  });
  const { sentence, broken, twins = [], walls } = outcomeOf(grid, breach);
  const isCorner = walls && broken?.length === 1 && neighboursOf(position.geometry, broken[0]).length === 2;
  const outcome = isCorner ? say`cut off the ${{ cells: broken, words: "corner" }}` : sentence;
  const told = { sentence: joinSentences([...effects, effects.length > 0 ? ["so ", ...outcome] : outcome]) };
  const first: Frame = {
    sentence: say`${supposed.mark === SHADED ? "Shading" : "Keeping"} the ${supposed.cell} would ${told}.`,
    supposed: [asMove(supposed)],
    follows: follows.map(asMove),
    twins: [...follows.flatMap((one) => (one.mark === SHADED ? [[causeOf(one), one.cell]] : [])), ...twins],
    ...(walls ? { walls, pocket: broken } : { broken }),
  };
  return { frames: [first, conclusion(moves)], premises };
}

/** Gives the argument of a chain. Briefly, it has only the chain's two ends. */
export function narrate(position: Position, proof: Proof, briefly = false): Reason {
  const { grid } = position;
  if (!briefly) return reasonOf(grid, trace(position, inTellingOrder(proof)));
  const { marks, breach } = trace(position, proof, false);
  const [supposed, ...follows] = marks.map(asMove);
  const outcome = outcomeOf(grid, breach);
  const sentence = say`After ${count(marks.length, "step")}, that would ${outcome}.`;
  const ending = { ...outcome, sentence, supposed: [supposed], follows };
  return {
    frames: [supposition(supposed, NOTHING_SUPPOSED), ending, conclusion([oppositeMove(supposed)])],
    premises: proof.premises,
  };
}

/** Tells a proof that supposes nothing. Its first link is a chain, and the mark which that leaves fails as well. */
export function narrateConflict(position: Position, proof: Proof): Argument {
  const { grid } = position;
  const traced = trace(position, proof);
  const [first] = traced.marks;
  return [
    ...argumentOf(grid, first.inner as Trace, NOTHING_SUPPOSED),
    ...consequenceFrames(grid, traced, { supposed: [], follows: [asMove(first)] }),
  ];
}

export const searchReason = (move: Move): Reason => ({
  frames: [
    { sentence: say`No technique decides the ${move.cell}, so every possibility was tried.`, subject: [move.cell] },
    { sentence: say`In every solution, the ${move.cell} ${is(move.mark)}.`, concluded: [move] },
  ],
});

/** Gives the ID of the simplest chain technique that can make this argument. */
export function chainKind(frames: Argument): string {
  if (frames.some(({ inner, oneShaded }) => inner && !oneShaded)) return "nested-chain";
  return frames.some(({ pocket, oneShaded }) => pocket ?? oneShaded) ? "linkage-chain" : "chain";
}

/** Makes the last frame of an argument. A second move holds by the mirror image of the argument for the first. */
export function conclusion(moves: readonly Move[]): Frame {
  const [{ cell, mark }, second] = moves;
  const sentence = second
    ? say`So the ${cell} and likewise the ${second.cell} ${mark === SHADED ? must(mark) : "stay"}.`
    : say`So the ${cell} ${must(mark)}.`;
  return { sentence, concluded: moves };
}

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

const reasonOf = (grid: Grid, traced: Trace): Reason => ({
  frames: argumentOf(grid, traced, NOTHING_SUPPOSED),
  premises: traced.premises,
});

function argumentOf(grid: Grid, traced: Trace, outer: World): Argument {
  const [tried] = traced.marks;
  const first = supposition(tried, outer);
  const { supposed, follows } = first;
  return [
    first,
    ...consequenceFrames(grid, traced, { supposed, follows }),
    { ...outer, ...conclusion([oppositeMove(tried)]) },
  ];
}

const supposition = (move: Move, outer: World): Frame & World => ({
  sentence: say`Suppose the ${move.cell} ${is(move.mark)}.`,
  supposed: [...outer.supposed, asMove(move)],
  follows: outer.follows,
});

/** Tells each mark after the first, and then the broken rule. The first mark is part of `start`. */
function consequenceFrames(grid: Grid, { marks, breach }: Trace, start: World): Frame[] {
  // A circle beside a shaded cell shares a frame with the twins that it shades. A way out needs a frame of its own,
  // since those twins may lie in its pocket or close its wall.
  const keptIn = (first: Consequence): Cell => (isBesideShaded(first) ? first.cell : causeOf(first));
  const runs = runsOf(
    marks.slice(1),
    (first, next) => next.because?.rule === "repeated-number" && causeOf(next) === keptIn(first),
  );
  // Two cells that stay beside shaded ones, and repeat, are told together with the broken rule.
  const both = runs.slice(-2).flat();
  const endsOnBoth =
    breach?.rule === "repeated-number" &&
    both.length === 2 &&
    both[0].cell === breach.other &&
    both.every(isBesideShaded);
  const frames: Frame[] = [];
  let [world, it] = [start, marks[0].cell];
  for (const run of endsOnBoth ? runs.slice(0, -2) : runs) {
    const frame = runFrame(grid, run, world, it);
    [world, it] = [withFollowing(world, run), run.length === 1 && run[0].mark === CIRCLED ? run[0].cell : NO_CELL];
    frames.push({ ...frame, ...world });
  }
  if (!endsOnBoth) return [...frames, ...endingFrames(grid, breach, world).map((frame) => ({ ...frame, ...world }))];
  const shaded = [...new Set(both.map(causeOf))];
  const beside = shaded.length === 1 && shaded[0] === it ? "it" : phrase`the shaded ${shaded}`;
  const sentence = say`But then ${numbersAt(grid, [both[0].cell, both[1].cell], "both")} beside ${beside} stay, and they repeat.`;
  return [...frames, { ...outcomeOf(grid, breach), ...withFollowing(world, both), sentence }];
}

/** Tells one mark, or a circle and the twins that it shades. `it` is the cell that the last sentence was about. */
function runFrame(grid: Grid, run: readonly Consequence[], world: World, it: Cell): Frame {
  const [{ cell, mark, because, inner }] = run;
  if (inner) {
    const otherwise = `${mark === SHADED ? "keeping" : "shading"} it breaks a rule in ${count(inner.marks.length, "step")}`;
    return { sentence: say`The ${cell} ${must(mark)}, since ${otherwise}.`, inner: argumentOf(grid, inner, world) };
  }
  if (because?.rule === "disconnected") return wayOutFrame(grid, cell, because, world);
  const cause = causeOf(run[0]);
  const shaded = run.filter((one) => one.mark === SHADED).map((one) => one.cell);
  const kept = mark === SHADED ? cause : cell;
  const twins = twinLines(grid, kept, shaded);
  const shading = phrase`${otherTwins(grid, kept, shaded)} ${shaded.length > 1 ? "are" : "is"} shaded`;
  if (mark === SHADED)
    return { sentence: kept === it ? say`Then ${shading}.` : say`The ${kept} stays, so ${shading}.`, twins };
  const subject = cause === it ? phrase`Then the ${cell} beside it` : phrase`The ${cell} beside the shaded ${cause}`;
  return { sentence: say`${subject} stays${shaded.length > 0 ? phrase`, so ${shading}` : ""}.`, twins };
}

/** Tells why a gap in a wall stays. The wall is drawn only as far as it stands, so it is open at the gap. */
function wayOutFrame(grid: Grid, gap: Cell, cut: Cut, world: World): Frame {
  const { cutOff, bridges } = cut;
  const figure = { pocket: cutOff, walls: cut.walls.filter((link) => !link.includes(gap)) };
  const stays =
    cutOff.length > 0
      ? phrase`${gap} stays, or ${regionAt(cutOff)} would be cut off`
      : phrase`${gap} stays, or it would cut the board in two`;
  if (bridges.length === 0) return { ...figure, sentence: say`The ${stays}.` };
  const twins = {
    sentence: joinSentences(bridges.map((bridge) => say`one of the ${numbersAt(grid, bridge.twins, "two")}`)),
  };
  return {
    ...figure,
    ...bridgeFigure(bridges),
    sentence: say`Since ${twins} must be shaded, the ${stays}.`,
    inner: caseFrames(grid, cut, { ...world, supposed: [...world.supposed, shade(gap)] }),
  };
}

/** Tells the broken rule. Where bridges are part of the wall, each is first added to it in a frame of its own. */
function endingFrames(grid: Grid, breach: Breach | undefined, world: World): Frame[] {
  const outcome = outcomeOf(grid, breach);
  if (breach?.rule !== "disconnected" || breach.bridges.length === 0)
    return [{ ...outcome, sentence: say`But that would ${outcome}.` }];
  const { bridges, walls } = breach;
  const bridgeFrames = bridges.map(({ twins }, index): Frame => {
    const shown = bridges.slice(0, index + 1);
    const isIn = (some: Cut["bridges"], cell: Cell): boolean => some.some((bridge) => bridge.twins.includes(cell));
    return {
      sentence:
        index === 0
          ? say`One of the ${numbersAt(grid, twins, "two")} must be shaded, and either one continues this wall of shaded cells.`
          : say`Likewise one of the ${numbersAt(grid, twins, "two")} is shaded, and continues the wall.`,
      ...bridgeFigure(shown),
      walls: walls.filter((link) => link.every((cell) => isIn(shown, cell) || !isIn(bridges, cell))),
    };
  });
  const sentence = say`Whichever ${bridges.length > 1 ? "they are" : "it is"}, the wall would close and ${outcome}.`;
  return [...bridgeFrames, { ...outcome, sentence, inner: caseFrames(grid, breach, world) }];
}

/** Shows each choice of the bridges' twins as a world of its own. */
function caseFrames(grid: Grid, { cases }: Cut, { supposed, follows }: World): Argument | undefined {
  if (cases.length === 0) return undefined;
  return cases.map(({ shaded, breach }) => {
    const outcome = outcomeOf(grid, breach);
    const sentence = say`Shading the ${shaded} would ${outcome}.`;
    return { ...outcome, sentence, supposed, follows: [...follows, ...shaded.map(shade)] };
  });
}

/** Shows a broken rule. The sentence completes "That would…". */
function outcomeOf(grid: Grid, breach: Breach | undefined): Frame {
  if (!breach) return { sentence: say`leave a rule broken` };
  if (breach.rule === "disconnected") {
    const { walls, cutOff, bridges } = breach;
    // What a wall with bridges cuts off depends on the case, and `cutOff` has only the cells that all cases share.
    const sentence =
      cutOff.length > 0
        ? say`cut off ${bridges.length > 0 ? "at least " : ""}${regionAt(cutOff)}`
        : say`cut the board in two`;
    return { sentence, walls, broken: cutOff, ...(bridges.length > 0 && bridgeFigure(bridges)) };
  }
  const { rule, cell, other } = breach;
  const broken = [other, cell];
  return rule === "adjacent-shaded"
    ? { sentence: say`put the shaded ${other} and ${cell} side by side`, broken }
    : {
        sentence: say`leave ${numbersAt(grid, broken, "two")} in one ${lineOf(grid, cell, other)}`,
        twins: [broken],
        broken,
      };
}

function bridgeFigure(bridges: Cut["bridges"]): Figure {
  const twins = bridges.map((bridge) => bridge.twins);
  return { twins, oneShaded: twins };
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

const asMove = ({ cell, mark }: Move): Move => ({ cell, mark });
const is = (mark: Mark): string => (mark === SHADED ? "is shaded" : "stays");
const must = (mark: Mark): string => (mark === SHADED ? "must be shaded" : "stays");
const isBesideShaded = ({ because }: Consequence): boolean => because?.rule === "adjacent-shaded";
/** Gives the one marked cell that forces a mark by the Basics, or `NO_CELL`. */
const causeOf = ({ because }: Consequence): Cell => (because && "other" in because ? because.other : NO_CELL);
const withFollowing = ({ supposed, follows }: World, marks: readonly Move[]): World => ({
  supposed,
  follows: [...follows, ...marks.map(asMove)],
});
