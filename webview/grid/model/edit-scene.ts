import { type Grid, noMarks, type Puzzle, withChanges, withMoves } from "../../../src/engine/grid";
import { stepEmphasis } from "../../../src/engine/reasoning/emphasis";
import type { Continuation } from "../../../src/engine/setting/continuations";
import type { Path } from "../../../src/engine/setting/path";
import { forcedSoFar, type SoFar } from "../../../src/engine/setting/so-far";
import type { Snapshot } from "../../../src/messages/grid";
import { memo } from "../../board/memo";
import type { Scene } from "./scene";
import type { State } from "./state";

/** Up to here the page works it out within a frame, which is sooner than the extension could answer. */
const MOST_CELLS_IN_PAGE = 25 * 25;
const soFarInPage = memo(forcedSoFar);

export function soFarOf({ tier = 5 }: State, { draftShown, soFar }: Snapshot, grid: Grid): SoFar | undefined {
  if (!draftShown) return undefined;
  return grid.numbers.length <= MOST_CELLS_IN_PAGE ? soFarInPage(grid, tier) : (soFar ?? undefined);
}

/** The board in Edit mode while there is no advice. */
export function editScene(state: State, snapshot: Snapshot, scene: Scene): Scene {
  const { grid } = scene;
  const { verdict, path } = snapshot;
  const conflict = verdict?.conflict;
  if (conflict && state.conflictShown)
    return { grid, marks: noMarks(grid), emphasis: { mistakes: conflict.cells }, chain: conflict.chain };
  const plain = { ...scene, emphasis: { mistakes: conflict?.cells } };
  return (
    triedNumber(state, snapshot, scene) ??
    (path && state.pathStep !== undefined ? onPath(plain, path, state.pathStep) : plain)
  );
}

/** It lasts only while a number is pointed at, so it is no preview that a key would have to end. */
function triedNumber({ tried, cursor }: State, { numberAdvice }: Snapshot, { grid, marks }: Puzzle): Scene | undefined {
  const effect =
    tried !== undefined && numberAdvice?.without && numberAdvice.cell === cursor
      ? numberAdvice.effects[tried - 1]
      : undefined;
  if (tried === undefined || !effect) return undefined;
  const { without } = numberAdvice ?? {};
  const scene = { grid: withChanges(grid, [{ cell: cursor, to: tried }]), marks, soFar: without, preview: false };
  if (effect.kind !== "forces" || !without)
    return { ...scene, emphasis: { mistakes: effect.kind === "breaks" ? [cursor] : [] } };
  return {
    ...scene,
    soFar: {
      marks: withMoves(without.marks, effect.harder ? [] : effect.moves),
      forced: withMoves(without.forced, effect.moves),
    },
    emphasis: { area: effect.moves.map(({ cell }) => cell) },
  };
}

function onPath(scene: Scene, { steps, standstill }: Path, at: number): Scene {
  if (at >= steps.length) return { ...scene, emphasis: { area: standstill } };
  const { step } = steps[at];
  const marks = withMoves(noMarks(scene.grid), [...steps.slice(0, at).flatMap(({ moves }) => moves), ...step.moves]);
  return { ...scene, soFar: { marks, forced: marks }, emphasis: stepEmphasis(step), chain: step.chain };
}

export function continuationScene({ changes, step, from, moves }: Continuation, { grid, marks }: Puzzle): Scene {
  const forced = withMoves(from, moves);
  const emphasis = { ...stepEmphasis(step), area: changes.map(({ cell }) => cell) };
  return { grid: withChanges(grid, changes), marks, soFar: { marks: forced, forced }, emphasis };
}
