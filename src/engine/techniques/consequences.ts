import type { WallLink } from "../argument";
import { neighboursOf } from "../geometry";
import { type Cell, CIRCLED, circle, type Move, NO_CELL, opposite, SHADED, shade } from "../grid";
import type { Position } from "../position";
import { wallsAround } from "../rules";
import type { Bridge, BridgedLoop } from "./bridges";
import type { Ending, Link, Proof } from "./proof";

// A technique says which marks would follow from a supposition. This file finds out, from the board, why each one does.

/** An outline lists a supposed mark and the marks that follow, in order. A `Proof` is one. */
export interface Outline {
  readonly links: readonly (Move & Partial<Pick<Link, "causes" | "loop">> & { readonly inner?: Outline })[];
  readonly ending?: Partial<Ending>;
}

/** A wall closes, and so cuts the board. */
export interface Cut {
  readonly rule: "disconnected";
  readonly walls: readonly WallLink[];
  /** With bridges, these are the cells that every case cuts off, and there may be none. */
  readonly cutOff: readonly Cell[];
  readonly bridges: readonly Bridge[];
  /** Each case shades one twin of every bridge. The list is empty if there would be too many. */
  readonly cases: readonly { readonly shaded: readonly Cell[]; readonly breach: Breach }[];
}

/** A mark breaks a rule. `other` is the marked cell that it touches or repeats. */
export type Breach =
  Cut | { readonly rule: "adjacent-shaded" | "repeated-number"; readonly cell: Cell; readonly other: Cell };

/** Each bridge doubles the cases. */
const MOST_BRIDGES_IN_CASES = 4;

/** A mark follows, because the cell's other mark would break a rule, at once or by an inner chain. */
export interface Consequence extends Move {
  readonly because?: Breach;
  readonly inner?: Trace;
}

export interface Trace {
  /** The first is the supposition. */
  readonly marks: readonly Consequence[];
  /** The last mark breaks this rule. It is missing only on a board that breaks a rule already. */
  readonly breach?: Breach;
  /** The reasons rest on the marks that the board has in these cells. */
  readonly premises: readonly Cell[];
}

/**
 * A search makes its marks in waves, and so jumps about the board. A reader wants one thread to its end, and then the
 * next. An inner chain holds only where it was found, so a proof that has one keeps its order.
 */
export function inTellingOrder({ links, ending }: Proof): Outline {
  if (links.some(({ inner }) => inner)) return { links, ending };
  const byCell = new Map(links.map((link) => [link.cell, link]));
  const last = links[links.length - 1];
  const told = new Set<Link>();
  const tell = (link: Link | undefined): void => {
    if (!link || told.has(link)) return;
    for (const cause of link.causes) tell(byCell.get(cause));
    told.add(link);
    if (link.mark !== CIRCLED) return;
    for (const twin of links) if (twin.mark === SHADED && twin.causes[0] === link.cell && twin !== last) told.add(twin);
  };
  for (const link of [links[0], ...links.filter(({ cell }) => ending.causes.includes(cell)), last]) tell(link);
  return { links: [...told], ending };
}

/**
 * Follows an outline until a rule breaks, which may be early, since the board can have some of its marks already.
 * `withReasons` is false where only the ending will be shown. The position is left as it was.
 */
export function trace(position: Position, { links, ending }: Outline, withReasons = true): Trace {
  const start = position.checkpoint();
  const marks: Consequence[] = [];
  const explain = ({ cell, mark, causes = [links[0].cell], loop, inner }: Outline["links"][number]): Consequence => {
    if (inner) return { cell, mark, inner: trace(position, inner) };
    if (marks.length === 0) return { cell, mark };
    return { cell, mark, because: breachOf(position, { cell, mark: opposite(mark) }, causes, loop) };
  };
  const follow = (planned: Outline["links"]): Breach | undefined => {
    for (const link of planned) {
      const { cell, mark } = link;
      if (position.marks[cell] === mark) continue;
      if (!position.isOpen(cell)) break;
      marks.push(withReasons ? explain(link) : { cell, mark });
      if (!position.suppose(cell, mark))
        return breachOf(position, link, ending?.causes ?? links.map((one) => one.cell));
    }
    return undefined;
  };
  const endOn = (loop: BridgedLoop): Breach | undefined => {
    const cut = bridgedCut(position, loop);
    if (loop.bridges.length > 1 || cut.cutOff.length > 0) return cut;
    // The twins of this lone bridge cut off different cells, so they are easier to follow one after the other.
    const [kept, shaded] = loop.bridges[0].twins;
    return follow([circle(kept), shade(shaded)]);
  };
  const breach = follow(links) ?? (ending?.loop && endOn(ending.loop));
  position.rewind(start);
  const cited = [...marks.flatMap(({ because, inner }) => inner?.premises ?? causesOf(because)), ...causesOf(breach)];
  return { marks, breach, premises: [...new Set(cited)].filter((cell) => cell !== NO_CELL && !position.isOpen(cell)) };
}

function causesOf(breach: Breach | undefined): Cell[] {
  if (breach?.rule !== "disconnected") return breach ? [breach.other] : [];
  return [...breach.walls.flat(), ...breach.cases.flatMap((one) => causesOf(one.breach))];
}

/** Finds the rule that a mark breaks, given that it breaks one. It blames one of the `suspects` if it can. */
function breachOf(position: Position, { cell, mark }: Move, suspects: readonly Cell[], loop?: BridgedLoop): Breach {
  const { geometry, marks, twins } = position;
  const others = (mark === SHADED ? neighboursOf(geometry, cell) : twins.of(cell)).filter((one) => marks[one] === mark);
  const other = others.find((one) => suspects.includes(one)) ?? others[0];
  if (mark === CIRCLED) return { rule: "repeated-number", cell, other };
  if (others.length > 0) return { rule: "adjacent-shaded", cell, other };
  return whileShaded(position, [cell], () => (loop ? bridgedCut(position, loop) : cutAt(position, [cell])));
}

/** Looks at the board with some more cells shaded. They break a rule, so the position's walls cannot take them. */
function whileShaded<T>({ marks }: Position, cells: readonly Cell[], look: () => T): T {
  const before = cells.map((cell) => [cell, marks[cell]]);
  for (const cell of cells) marks[cell] = SHADED;
  const seen = look();
  for (const [cell, mark] of before) marks[cell] = mark;
  return seen;
}

function bridgedCut(position: Position, { bridges, walls }: BridgedLoop): Cut {
  const choices = bridges.reduce<Cell[][]>(
    (chosen, { twins }) => chosen.flatMap((cells) => twins.map((twin) => [...new Set([...cells, twin])])),
    bridges.length > MOST_BRIDGES_IN_CASES ? [] : [[]],
  );
  const cases = choices.map((shaded) => ({
    shaded,
    breach: whileShaded(position, shaded, () => caseBreach(position, shaded)),
  }));
  const [first = [], ...others] = cases.flatMap(({ breach }) =>
    breach.rule === "disconnected" ? [breach.cutOff] : [],
  );
  const regions = others.map((cells) => new Set(cells));
  const cutOff = first.filter((cell) => regions.every((region) => region.has(cell)));
  return { rule: "disconnected", walls, cutOff, bridges, cases };
}

function caseBreach(position: Position, shaded: readonly Cell[]): Breach {
  const cell = shaded.find((one) => position.shadedNeighbour(one) !== NO_CELL);
  return cell === undefined
    ? cutAt(position, shaded)
    : { rule: "adjacent-shaded", cell, other: position.shadedNeighbour(cell) };
}

/** Describes the smallest region beside shaded cells that cut the board. */
function cutAt({ grid, geometry, marks }: Position, shaded: readonly Cell[]): Cut {
  // The floods take turns, so that the work is that of the smallest region and not of the board.
  const floods = shaded
    .flatMap((cell) => neighboursOf(geometry, cell))
    .map((side) => new Set([side]))
    .map((region) => ({ region, queue: region.values() }));
  for (let turn = 0; ; turn++) {
    const { region, queue } = floods[turn % floods.length];
    const { value: cell } = queue.next();
    if (cell === undefined) {
      const cutOff = [...region].sort((a, b) => a - b);
      return { rule: "disconnected", walls: wallsAround(grid, marks, cutOff), cutOff, bridges: [], cases: [] };
    }
    for (const next of neighboursOf(geometry, cell)) if (marks[next] !== SHADED) region.add(next);
  }
}
