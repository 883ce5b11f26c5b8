import type { JSX } from "preact";
import { techniqueName } from "../../../src/engine/techniques/ladder";
import { change } from "../model/state";

/** A technique's name, which opens its explanation. */
export function TechniqueLink({ id, label = techniqueName(id) }: { id: string; label?: string }): JSX.Element {
  return (
    <button type="button" class="link" title="About this technique" onClick={() => change({ card: id })}>
      {label}
    </button>
  );
}
