import type { ComponentChildren, JSX } from "preact";
import { techniqueTitle } from "../../../src/engine/techniques/ladder";
import { ArgumentView } from "../../controls/argument";
import { puzzleOf } from "../model/puzzle";
import { type Scene, withoutStandIns } from "../model/scene";
import { change, state } from "../model/state";

/** Shows the argument that is on the board, if there is one. The children are buttons. */
export function Reason({ scene, children }: { scene: Scene; children?: ComponentChildren }): JSX.Element | null {
  if (!scene.argument?.frames.length) return null;
  const { marks, frames, at } = scene.argument;
  const puzzle = scene.preview || state.snapshot?.play.editing ? undefined : puzzleOf(state);
  const grid = puzzle ? withoutStandIns(scene.grid, puzzle) : scene.grid;
  return (
    <ArgumentView grid={grid} marks={marks} argument={frames} at={at} go={(frame) => change({ frame })}>
      {children}
    </ArgumentView>
  );
}

/** Shows a technique's name, which opens its explanation. */
export function TechniqueLink({ id, label = techniqueTitle(id) }: { id: string; label?: string }): JSX.Element {
  return (
    <button type="button" class="link" title="About this technique" onClick={() => change({ card: id })}>
      {label}
    </button>
  );
}
