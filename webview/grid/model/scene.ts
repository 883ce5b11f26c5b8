import {
  type Grid,
  type Marks,
  noMarks,
  type Puzzle,
  sameValues,
  withChanges,
  withMoves,
} from "../../../src/engine/grid";
import { chainFrames, type Emphasis, stepEmphasis } from "../../../src/engine/reasoning/emphasis";
import type { SoFar } from "../../../src/engine/setting/so-far";
import type { Chain, Step } from "../../../src/engine/techniques/technique";
import type { Snapshot } from "../../../src/messages/grid";
import { type Advice, adviceEmphasis } from "../../../src/play/advice";
import { memo } from "../../board/memo";
import { frameAfter } from "../../controls/chain-list";
import { continuationScene, editScene, soFarOf } from "./edit-scene";
import { puzzleOf } from "./puzzle";
import { change, type State, state } from "./state";

/** What the board shows. */
export interface Scene {
  readonly grid: Grid;
  readonly marks: Marks;
  readonly emphasis: Emphasis;
  /** Drawn faintly, under the marks. */
  readonly soFar?: SoFar;
  /** The chain that can be stepped through. */
  readonly chain?: Chain;
  /** These are not the file's numbers or marks, so the board takes no moves. */
  readonly preview?: boolean;
}

export const framesOf = memo((chain: Chain, opened: State["opened"]) => chainFrames(chain, opened));

export function sceneOf(state: State, snapshot: Snapshot, puzzle: Puzzle): Scene {
  const scene = baseScene(state, snapshot, puzzle);
  const frame = scene.chain && state.frame !== undefined ? framesOf(scene.chain, state.opened)[state.frame] : undefined;
  const preview =
    scene.grid !== puzzle.grid || (scene.marks !== puzzle.marks && !sameValues(scene.marks, puzzle.marks));
  return { preview, ...scene, emphasis: frame?.emphasis ?? scene.emphasis };
}

function baseScene(state: State, snapshot: Snapshot, puzzle: Puzzle): Scene {
  const { advice, play } = snapshot;
  const plain = {
    grid: puzzle.grid,
    marks: puzzle.marks,
    emphasis: {},
    soFar: soFarOf(state, snapshot, puzzle.grid),
  };
  // Advice is about the position before the move that is on its way.
  if (state.pending.length > 0 || state.stroke.length > 0) return plain;
  const pointsAtNothing = advice?.kind === "note" && !advice.cells?.length;
  if (advice && !pointsAtNothing) return adviceScene(advice, state.item, puzzle);
  return play.editing ? editScene(state, snapshot, plain) : plain;
}

function adviceScene(advice: Advice, item: number | undefined, puzzle: Puzzle): Scene {
  const { grid, marks } = puzzle;
  const ofStep = (step: Step, from: Marks): Scene => ({
    grid,
    marks: from,
    emphasis: stepEmphasis(step),
    chain: step.chain,
  });
  if (advice.kind === "reasoning") {
    const index = item ?? advice.steps.length - 1;
    return ofStep(
      advice.steps[index],
      withMoves(
        advice.from,
        advice.steps.slice(0, index).flatMap(({ moves }) => moves),
      ),
    );
  }
  if (advice.kind === "moves" && item !== undefined) return ofStep(advice.steps[item], marks);
  if (advice.kind === "report" && item !== undefined) {
    const { rounds } = advice.report;
    const scene = ofStep(
      rounds[item].example as Step,
      withMoves(
        noMarks(grid),
        rounds.slice(0, item).flatMap(({ moves }) => moves),
      ),
    );
    return scene.chain
      ? scene
      : { ...scene, emphasis: { ...scene.emphasis, targets: rounds[item].moves.map(({ cell }) => cell) } };
  }
  if (advice.kind === "repairs") {
    const { changes } = advice.repairs[item ?? 0];
    return { grid: withChanges(grid, changes), marks, emphasis: { targets: changes.map(({ cell }) => cell) } };
  }
  if (advice.kind === "continuations") return continuationScene(advice.continuations[item ?? 0], puzzle);
  return {
    grid,
    marks,
    emphasis: adviceEmphasis(grid, advice),
    chain: advice.kind === "hint" && advice.stage !== "nudge" ? advice.step.chain : undefined,
  };
}

/** Moves through the argument on the board, if there is one. */
export function stepFrame(by: number): void {
  const puzzle = puzzleOf(state);
  const chain = puzzle && state.snapshot && sceneOf(state, state.snapshot, puzzle).chain;
  if (chain) change({ frame: frameAfter(framesOf(chain, state.opened), state.frame, by) });
}
