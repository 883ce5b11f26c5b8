import type { Figure } from "../../../src/engine/argument";
import { givenCells } from "../../../src/engine/given";
import {
  cellsOf,
  type Grid,
  type Marks,
  noMarks,
  type Puzzle,
  sameValues,
  withChanges,
  withMoves,
  withoutNumbers,
} from "../../../src/engine/grid";
import { memo } from "../../../src/engine/memo";
import type { Path } from "../../../src/engine/setting/path";
import { forcedSoFar, type SoFar } from "../../../src/engine/setting/so-far";
import type { Snapshot } from "../../../src/messages/grid";
import { type Advice, type Presentation, presentAdvice } from "../../../src/play/advice";
import { frameAt, placeAfter } from "../../controls/argument";
import { puzzleOf } from "./puzzle";
import { change, type State, state } from "./state";

/** What the board shows. */
export interface Scene {
  readonly grid: Grid;
  readonly marks: Marks;
  readonly figure?: Figure;
  /** These forced marks are drawn faintly, under the file's own. */
  readonly soFar?: SoFar;
  /** The figure is a frame of this argument, the one at the place `at`. */
  readonly argument?: Presentation & { readonly at: number };
  /** The numbers or marks are not the file's, so the board takes no moves. */
  readonly preview?: boolean;
}

export function sceneOf(state: State, snapshot: Snapshot, puzzle: Puzzle): Scene {
  const { advice, play } = snapshot;
  const plain = { grid: puzzle.grid, marks: puzzle.marks, soFar: soFarOf(state, snapshot, puzzle.grid) };
  // Advice is about the position before the move that is on its way.
  if (state.pending.length > 0 || state.stroke.length > 0) return plain;
  const pointsAtNothing = advice?.kind === "note" && !advice.cells?.length;
  if (advice && !pointsAtNothing) return adviceScene(state, advice, puzzle);
  return play.editing ? editScene(state, snapshot, plain) : plain;
}

/** A given cell's number is only a stand-in, so the player sees none. */
export const withoutStandIns = memo((grid: Grid, puzzle: Puzzle): Grid => {
  const given = givenCells(puzzle);
  return given.length > 0 ? withoutNumbers(grid, given) : grid;
});

/** Moves through the argument on the board, if there is one. */
export function stepFrame(by: number): void {
  const puzzle = puzzleOf(state);
  const argument = puzzle && state.snapshot && sceneOf(state, state.snapshot, puzzle).argument;
  if (argument?.frames.length) change({ frame: placeAfter(argument.frames, argument.at, by) });
}

function argumentScene({ frame }: State, presentation: Presentation): Scene {
  const { grid, marks, frames, opensAtEnd } = presentation;
  const at = frame ?? (opensAtEnd ? Infinity : 0);
  return { grid, marks, figure: frameAt(frames, at), argument: { ...presentation, at } };
}

export const presentationOf = memo(presentAdvice);

function adviceScene(state: State, advice: Advice, puzzle: Puzzle): Scene {
  const scene = argumentScene(state, presentationOf(puzzle, advice, state.item));
  // A hint that has been made shows the marks from before it, yet the next click is a move like any other.
  const preview = advice.kind !== "hint" && (scene.grid !== puzzle.grid || !sameValues(scene.marks, puzzle.marks));
  if (advice.kind !== "continuations") return { ...scene, preview };
  const { changes, from, moves, step } = advice.continuations[state.item ?? 0];
  const forced = withMoves(from, moves);
  return {
    ...scene,
    preview,
    figure: { ...scene.figure, area: cellsOf(changes) },
    soFar: scene.figure === step.frames.at(-1) ? { marks: forced, forced } : undefined,
  };
}

/** Up to this size the page works out what is forced within a frame, which is sooner than the extension could answer. */
const MOST_CELLS_IN_PAGE = 25 * 25;
const soFarInPage = memo(forcedSoFar);

function soFarOf({ tier = 5 }: State, { draftShown, soFar }: Snapshot, grid: Grid): SoFar | undefined {
  if (!draftShown) return undefined;
  return grid.numbers.length <= MOST_CELLS_IN_PAGE ? soFarInPage(grid, tier) : (soFar ?? undefined);
}

/** Gives the board of Edit mode while there is no advice. */
function editScene(state: State, snapshot: Snapshot, scene: Scene): Scene {
  const { grid } = scene;
  const { verdict, path } = snapshot;
  const conflict = verdict?.conflict;
  if (conflict && state.conflictShown)
    return argumentScene(state, { grid, marks: noMarks(grid), frames: conflict.frames });
  const plain = { ...scene, figure: { broken: conflict?.cells } };
  return triedNumber(state, snapshot, scene) ?? (path ? pathScene(state, path, plain) : plain);
}

/** This scene lasts only while a number is pointed at, so it is no preview that a key would have to end. */
function triedNumber({ tried, cursor }: State, { numberAdvice }: Snapshot, { grid, marks }: Puzzle): Scene | undefined {
  const without = numberAdvice?.cell === cursor ? numberAdvice.without : undefined;
  const effect = tried === undefined ? undefined : numberAdvice?.effects[tried - 1];
  if (tried === undefined || !effect || !without) return undefined;
  const scene = { grid: withChanges(grid, [{ cell: cursor, to: tried }]), marks, soFar: without };
  if (effect.kind !== "forces") return { ...scene, figure: { broken: effect.kind === "breaks" ? [cursor] : [] } };
  return {
    ...scene,
    soFar: {
      marks: withMoves(without.marks, effect.harder ? [] : effect.moves),
      forced: withMoves(without.forced, effect.moves),
    },
    figure: { area: cellsOf(effect.moves) },
  };
}

function pathScene(state: State, { steps, standstill }: Path, scene: Scene): Scene {
  const { pathStep } = state;
  if (pathStep === undefined) return scene;
  if (pathStep >= steps.length) return { ...scene, figure: { area: standstill } };
  const { grid } = scene;
  const earlier = steps.slice(0, pathStep).flatMap(({ moves }) => moves);
  const marks = withMoves(noMarks(grid), earlier);
  return argumentScene(state, { grid, marks, frames: steps[pathStep].step.frames, opensAtEnd: true });
}
