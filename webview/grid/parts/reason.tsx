import type { ComponentChildren, JSX } from "preact";
import { techniqueTitle } from "../../../src/engine/techniques/ladder";
import { ArgumentView } from "../../controls/argument";
import type { Scene } from "../model/scene";
import { change } from "../model/state";

/** Shows the argument that is on the board, if there is one. The children are buttons. */
export function Reason({ scene, children }: { scene: Scene; children?: ComponentChildren }): JSX.Element | null {
  if (!scene.argument?.frames.length) return null;
  const { grid, marks, frames, at } = scene.argument;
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
