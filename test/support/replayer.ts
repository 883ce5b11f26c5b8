// Replays an argument frame by frame, knowing only the three rules. It imports nothing from the product.
import assert from "node:assert/strict";
import { brokenRules } from "./oracle";

const [UNDECIDED, SHADED, CIRCLED] = [0, 1, 2];
const [BLANK, BORDER] = [-1, -1];

const other = ({ cell, mark }) => ({ cell, mark: SHADED + CIRCLED - mark });
const cellsOf = (moves) => moves.map(({ cell }) => cell);
const shadings = (cells) => cells.map((cell) => ({ cell, mark: SHADED }));
const references = ({ sentence }) => sentence.filter((part) => typeof part !== "string");
const apart = ({ width }, a, b) => [
  Math.abs(Math.floor(a / width) - Math.floor(b / width)),
  Math.abs((a % width) - (b % width)),
];
const touch = (grid, a, b) => apart(grid, a, b)[0] + apart(grid, a, b)[1] === 1;
const areTwins = (grid, a, b) =>
  a !== b && grid.numbers[a] !== BLANK && grid.numbers[a] === grid.numbers[b] && apart(grid, a, b).includes(0);

function played(marks, moves) {
  const after = marks.slice();
  for (const { cell, mark } of moves) after[cell] = mark;
  return after;
}

/** Lists the parts into which the shaded cells divide the others. It runs for every mark, so it uses no sets. */
function regions({ width }, marks) {
  const seen = marks.map((mark) => mark === SHADED);
  const found = [];
  for (let first = seen.indexOf(false); first >= 0; first = seen.indexOf(false, first)) {
    const region = [];
    const reach = (cell) => {
      if (seen[cell] === false) region.push(cell);
      if (cell >= 0 && cell < marks.length) seen[cell] = true;
    };
    reach(first);
    for (const cell of region) {
      reach(cell - width);
      reach(cell + width);
      if (cell % width > 0) reach(cell - 1);
      if (cell % width < width - 1) reach(cell + 1);
    }
    found.push(region);
  }
  return found;
}

/** Lists the boards that shade one cell of each group. */
const choices = (marks, groups = []) =>
  groups.reduce((boards, group) => boards.flatMap((board) => group.map((cell) => board.with(cell, SHADED))), [marks]);

/** Whether a mark breaks a rule on a board that breaks none, whichever twin of each group is shaded. */
function breaks(grid, marks, { cell, mark }, groups?) {
  const collides = mark === SHADED ? touch : areTwins;
  if (marks.some((its, one) => its === mark && collides(grid, cell, one))) return true;
  return mark === SHADED && choices(marks.with(cell, mark), groups).every((board) => regions(grid, board).length > 1);
}

const fails = (grid, marks, groups?) => choices(marks, groups).every((board) => brokenRules(grid, board).length > 0);

const isForced = (grid, marks, move, groups?) =>
  marks[move.cell] === UNDECIDED && breaks(grid, marks, other(move), groups);

/** Checks each clause that the product's sentences make against the frame's world. `#n` stands for the nth reference. */
function verifySentence(grid, world, frame) {
  const cells = references(frame).map((reference) => reference.cells);
  let index = 0;
  const text = frame.sentence.map((part) => (typeof part === "string" ? part : `#${index++}`)).join("");
  const ensure = (pattern, holds) => {
    for (const [clause, ...found] of text.matchAll(pattern))
      assert.ok(holds(...found.map((part) => cells[part] ?? part)), `"${clause}" is false`);
  };
  const all = (mark) => (some) => some.every((cell) => world[cell] === mark);
  const share = (line, a, b) => apart(grid, a, b)[line === "row" ? 0 : 1] === 0;
  assert.doesNotMatch(text, /r\d+c\d+|(row|column) \d|undefined/);
  assert.match(text, /^[A-Z#].*\.$/);
  assert.ok(text.split(" ").length <= 25 || frame.oneShaded?.length > 1, "The sentence is long");
  assert.ok(cells.every((some) => some.length > 0 && some.every((cell) => cell in grid.numbers)));
  for (const { cells: some, words = "" } of references(frame)) {
    const [, amount] = /(\d+) (?:cells|numbers)/.exec(words) ?? [];
    const [, number] = /(\d+)s$/.exec(words) ?? [];
    if (amount || /two|both/.test(words)) assert.equal(some.length, Number(amount ?? 2));
    if (number) assert.ok(some.every((cell) => grid.numbers[cell] === Number(number)));
  }
  ensure(/(?:the shaded|shade the other|[sS]hading the) #(\d)/g, all(SHADED));
  ensure(/(?<!f the )#(\d)(?: in (?:its|their) [a-z ]+?)? (?:is|are|must be) shaded/g, all(SHADED));
  ensure(/(?:keep|Keeping) the #(\d)/g, all(CIRCLED));
  ensure(/(?<!shaded )#(\d)(?: beside it| beside the shaded #\d)? stays?\b/g, all(CIRCLED));
  ensure(/#(\d) (?:is )?beside the shaded #(\d)/g, (kept, shaded) =>
    kept.every((cell) => shaded.some((one) => touch(grid, cell, one))),
  );
  ensure(/Then the #(\d) beside it/g, ([cell]) => touch(grid, cell, (frame.supposed.at(-1) ?? frame.follows[0]).cell));
  ensure(/the other #(\d) in (?:its|their) (row and column|row|column)/g, (twins, lines) =>
    twins.every((twin) =>
      frame.twins.some(
        ([kept, ...rest]) => rest.includes(twin) && lines.split(" and ").some((line) => share(line, kept, twin)),
      ),
    ),
  );
  ensure(
    /#(\d) in one (row|column)/g,
    ([a, b], line) => share(line, a, b) && all(CIRCLED)([a, b]) && areTwins(grid, a, b),
  );
  ensure(/#(\d) and #(\d) side by side/g, ([a], [b]) => touch(grid, a, b) && all(SHADED)([a, b]));
  const isPocket = (some) => String(some) === String(frame.pocket ?? frame.broken);
  ensure(/(?:cut off|way out for) (?:at least )?(?:the )?#(\d)/g, isPocket);
  ensure(/#(\d) would be cut off/g, isPocket);
  ensure(/[oO]ne of the #(\d)/g, (twins) => frame.oneShaded.some((group) => String(group) === String(twins)));
}

/** Whether the cells lie in a part of the board that is not its largest. Without bridges they must fill that part. */
function isCutOff(grid, marks, cells, groups) {
  return choices(marks, groups).every((board) => {
    if (groups.length > 0 && brokenRules(grid, board).includes("adjacent-shaded")) return true;
    const parts = regions(grid, board);
    if (cells.length === 0) return parts.length > 1;
    const part = parts.find((some) => some.includes(cells[0])) ?? [];
    const isSmaller = parts.some((some) => some !== part && some.length >= part.length);
    return (
      isSmaller && cells.every((cell) => part.includes(cell)) && (groups.length > 0 || part.length === cells.length)
    );
  });
}

/** Checks what a frame draws. `gap` is the cell that it circles, which may be the way out for its pocket. */
function verifyFigure(grid, world, { twins = [], oneShaded = [], walls = [], pocket, broken }, gap?) {
  for (const [first, ...rest] of [...twins, ...oneShaded])
    assert.ok(rest.length > 0 && rest.every((twin) => areTwins(grid, first, twin)), "These are no twins");
  const { width, height } = grid;
  const isOnEdge = (cell) => Math.floor(cell / width) % (height - 1) === 0 || (cell % width) % (width - 1) === 0;
  const stands = (cell) => cell === BORDER || world[cell] === SHADED || oneShaded.flat().includes(cell);
  for (const [a, b] of walls) {
    assert.ok(stands(a) && stands(b), "This wall does not stand");
    assert.ok(b === BORDER ? isOnEdge(a) : String(apart(grid, a, b)) === "1,1", "This wall is not joined");
  }
  const cutOff = pocket ?? (walls.length > 0 ? broken : undefined);
  if (!cutOff) return;
  const closing = gap === undefined ? [] : shadings([gap]);
  assert.ok(isCutOff(grid, played(world, closing), cutOff, oneShaded), "These cells are not cut off");
  const drawn = walls.flat().filter((cell) => cell !== BORDER && world[cell] === SHADED);
  const hidden = [...world.keys()].filter((cell) => world[cell] === SHADED && !drawn.includes(cell));
  // A shaded cell that touches only the gap has no line to draw.
  const beside = hidden.filter((cell) => gap !== undefined && String(apart(grid, cell, gap)) === "1,1");
  const shown = played(
    world.map(() => UNDECIDED),
    [...shadings([...drawn, ...beside]), ...closing],
  );
  assert.ok(
    choices(shown, oneShaded).every((board) => regions(grid, board).length > 1),
    "The drawn wall is open",
  );
}

/** Returns the marks with the moves, each of which must follow from those before it, in some order, by the rules. */
function withForced(grid, from, moves) {
  let [marks, left] = [from, moves];
  while (left.length > 0) {
    const next = left.find((move) => isForced(grid, marks, move));
    assert.ok(next, `Nothing forces ${JSON.stringify(left)}`);
    [marks, left] = [played(marks, [next]), left.filter((move) => move !== next)];
  }
  return marks;
}

/** Follows a mark by the Basics, wherever they lead within a few cells of it, and tells whether a rule breaks. */
function failsNearby(grid, from, move) {
  const marks = played(from, [move]);
  const near = [...marks.keys()].filter((cell) => Math.max(...apart(grid, cell, move.cell)) <= 1);
  for (const cell of [...near, ...near, ...near, ...near]) {
    if (marks[cell] !== UNDECIDED) continue;
    if (near.some((one) => marks[one] === CIRCLED && areTwins(grid, one, cell))) marks[cell] = SHADED;
    else if (near.some((one) => marks[one] === SHADED && touch(grid, one, cell))) marks[cell] = CIRCLED;
  }
  return brokenRules(grid, marks).length > 0;
}

/** Checks that the inner frames are every choice of a frame's twins, each with the cell that the frame keeps shaded. */
function verifyCases(grid, marks, { oneShaded, inner }, kept) {
  const boards = choices(played(marks, kept.map(other)), oneShaded);
  assert.deepEqual(
    inner.map(({ supposed, follows }) => played(marks, [...supposed, ...follows])),
    boards,
  );
  inner.forEach((frame, index) => {
    verifyFigure(grid, boards[index], frame);
    verifySentence(grid, boards[index], frame);
  });
}

/** Keeps what the frames so far have proved, and what they suppose. */
class Replay {
  /** The marks that follow from the open supposition, which is the first of them. */
  trial = [];
  /** The marks that a refuted supposition, or a pair of twins, proves. */
  proved = [];
  contradiction = false;

  constructor(grid, sure, outer, isTrusted) {
    Object.assign(this, { grid, sure, outer, isTrusted });
  }

  get world() {
    return played(this.sure, this.trial);
  }

  take(frame) {
    const { grid } = this;
    const { supposed = [], follows = [], known = [], concluded, inner } = frame;
    const fresh = known.filter(({ cell, mark }) => this.sure[cell] !== mark);
    this.sure = fresh.every(this.isTrusted) ? played(this.sure, fresh) : withForced(grid, this.sure, fresh);
    if (concluded) this.trial = [];
    const added = this.ghostsAdded(frame);
    const isSupposing = supposed.length > this.outer.supposed.length;
    const supposes = isSupposing && this.trial.length === 0;
    const before = this.world;
    const around = { supposed, follows: follows.slice(0, follows.length - added.length) };
    const shown = inner && !frame.oneShaded ? verifyFrames(grid, before, inner, around).concluded : [];
    if (inner && frame.oneShaded) verifyCases(grid, before, frame, added);
    for (const move of added) this.follow(move, supposes ? [added[0]] : shown, frame);
    if (concluded) this.conclude(concluded, shown, frame);
    const gap = supposes || frame.broken ? undefined : added.find(({ mark }) => mark === CIRCLED)?.cell;
    verifyFigure(grid, this.world, frame, gap);
    verifySentence(grid, this.world, frame);
    if (!concluded) this.weigh(frame, supposes, isSupposing);
  }

  /** Lists the ghosts that are new in a frame, which must keep all the earlier ones. */
  ghostsAdded({ supposed = [], follows = [], concluded }) {
    const { outer, trial, sure } = this;
    const own = (moves, around) => {
      assert.deepEqual(moves.slice(0, around.length), around, "The frame leaves the outer chain");
      return moves.slice(around.length).filter(({ cell, mark }) => sure[cell] !== mark);
    };
    const ghosts = [...own(supposed, outer.supposed), ...own(follows, outer.follows)];
    assert.deepEqual(concluded ? ghosts : ghosts.slice(0, trial.length), trial, "The frame shows another world");
    return ghosts.slice(trial.length);
  }

  follow(move, granted, { oneShaded }) {
    const { grid, world, trial } = this;
    assert.equal(world[move.cell], UNDECIDED, "A ghost lies on a mark");
    assert.ok(trial.length === 0 || !breaks(grid, world, trial.at(-1)), "The argument goes on after a rule has broken");
    assert.ok(
      includes(granted, move) || isForced(grid, world, move, oneShaded),
      `Nothing forces ${JSON.stringify(move)}`,
    );
    this.trial = [...trial, move];
  }

  /** Notes what a frame that concludes nothing has shown. A frame that supposes a mark may refute it at once. */
  weigh({ broken, pocket, oneShaded, subject = [], twins = [] }, supposes, isSupposing) {
    const { grid, trial, world } = this;
    if (trial.length > 0 && (broken || (pocket && supposes))) {
      assert.ok(fails(grid, world, oneShaded), "No rule is broken");
      if (isSupposing) this.proved.push(other(trial[0]));
      else this.contradiction = true;
    }
    for (const cell of trial.length > 0 ? [] : subject) {
      if (oneShaded?.some((group) => group.every((twin) => touch(grid, twin, cell))))
        this.proved.push({ cell, mark: CIRCLED });
      if (twins.some((pair) => touch(grid, ...pair) && pair.every((twin) => areTwins(grid, twin, cell))))
        this.proved.push({ cell, mark: SHADED });
    }
  }

  conclude(moves, shown, frame) {
    const { grid, sure } = this;
    const proved = [...this.proved, ...shown];
    assert.ok(moves.length > 0 && moves.every(({ cell }) => sure[cell] === UNDECIDED), "The move is made already");
    const isMirrored = (move) =>
      frame.sentence.includes(" and likewise the ") && move === moves[1] && failsNearby(grid, sure, other(move));
    const direct = moves.filter((move) => includes(proved, move) || isMirrored(move) || this.isTrusted(move));
    this.sure = withForced(
      grid,
      played(sure, direct),
      moves.filter((move) => !direct.includes(move)),
    );
    this.concluded = moves;
  }
}

const includes = (moves, move) => moves.some(({ cell, mark }) => cell === move.cell && mark === move.mark);

function verifyFrames(grid, marks, frames, outer = { supposed: [], follows: [] }, isTrusted = () => false) {
  const replay = new Replay(grid, marks, outer, isTrusted);
  for (const frame of frames) {
    try {
      replay.take(frame);
    } catch (error) {
      assert.fail(`${error.message}\n  in ${JSON.stringify({ ...frame, inner: undefined })}`);
    }
  }
  return replay;
}

/**
 * Fails unless each frame is true of the board, the first does not give the answer away, and the last is proved. Returns
 * the moves that the argument concludes. `isTrusted` passes the marks for which an argument says that it gives no proof.
 */
export function verifyArgument(grid, marks, frames, isTrusted?) {
  const [first, last] = [frames[0], frames.at(-1)];
  assert.ok(last.concluded && !first.concluded, "The answer does not come last");
  const asked = [...(first.subject ?? []), ...cellsOf(first.supposed ?? [])];
  assert.ok(
    asked.length > 0 && asked.every((cell) => cellsOf(last.concluded).includes(cell)),
    "The first frame asks about another cell",
  );
  return verifyFrames(grid, marks, frames, undefined, isTrusted).concluded;
}

/** Fails unless the frames, which suppose nothing in the end, show that a grid has no solution. */
export function verifyConflict(grid, frames) {
  assert.ok(
    verifyFrames(
      grid,
      grid.numbers.map(() => UNDECIDED),
      frames,
    ).contradiction,
  );
}
