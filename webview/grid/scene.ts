import { chainFrames, type Emphasis, stepEmphasis } from "../../src/engine/emphasis";
import { type Grid, type Marks, noMarks, type Puzzle, sameValues, withMoves } from "../../src/engine/grid";
import { withChanges } from "../../src/engine/repair/repair";
import type { Chain, Step } from "../../src/engine/techniques/technique";
import { adviceEmphasis } from "../../src/play/advice";
import type { Snapshot } from "../../src/protocol";
import { memo } from "../board/memo";
import type { State } from "./state";

/** What the board shows. */
export interface Scene {
  readonly grid: Grid;
  readonly marks: Marks;
  readonly emphasis: Emphasis;
  /** The chain that can be stepped through. */
  readonly chain?: Chain;
  /** These are not the file's numbers or marks, so the board takes no moves. */
  readonly preview?: boolean;
}

export const framesOf = memo((chain: Chain, opened: State["opened"]) => chainFrames(chain, opened));

export function sceneOf(state: State, snapshot: Snapshot, puzzle: Puzzle): Scene {
  const scene = subject(state, snapshot, puzzle);
  const frame = scene.chain && state.frame !== undefined ? framesOf(scene.chain, state.opened)[state.frame] : undefined;
  const preview =
    scene.grid !== puzzle.grid || (scene.marks !== puzzle.marks && !sameValues(scene.marks, puzzle.marks));
  return { ...scene, emphasis: frame?.emphasis ?? scene.emphasis, preview };
}

function subject(
  { item, conflictShown, pending, stroke }: State,
  { advice, verdict, play }: Snapshot,
  { grid, marks }: Puzzle,
): Scene {
  const ofStep = (step: Step, from: Marks): Scene => ({
    grid,
    marks: from,
    emphasis: stepEmphasis(step),
    chain: step.chain,
  });
  // Advice is about the position before the move that is on its way.
  if (pending.length > 0 || stroke.length > 0) return { grid, marks, emphasis: {} };

  if (advice?.kind === "reasoning") {
    const index = item ?? advice.steps.length - 1;
    return ofStep(
      advice.steps[index],
      withMoves(
        advice.from,
        advice.steps.slice(0, index).flatMap(({ moves }) => moves),
      ),
    );
  }
  if (advice?.kind === "moves" && item !== undefined) return ofStep(advice.steps[item], marks);
  if (advice?.kind === "report" && item !== undefined) {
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
  if (advice?.kind === "repairs") {
    const { changes } = advice.repairs[item ?? 0];
    return { grid: withChanges(grid, changes), marks, emphasis: { targets: changes.map(({ cell }) => cell) } };
  }
  if (advice)
    return {
      grid,
      marks,
      emphasis: adviceEmphasis(grid, advice),
      chain: advice.kind === "hint" && advice.stage !== "nudge" ? advice.step.chain : undefined,
    };

  const conflict = play.editing ? verdict?.conflict : undefined;
  if (conflict && conflictShown)
    return { grid, marks: noMarks(grid), emphasis: { mistakes: conflict.cells }, chain: conflict.chain };
  return { grid, marks, emphasis: { mistakes: conflict?.cells } };
}
