import type { Puzzle } from "../../../src/engine/grid";
import type { Snapshot } from "../../../src/messages/grid";
import type { Scene } from "../model/scene";
import type { State } from "../model/state";

/** What most parts of the page draw from. */
export interface Shown {
  readonly state: State;
  readonly snapshot: Snapshot;
  readonly puzzle: Puzzle;
  readonly scene: Scene;
}
