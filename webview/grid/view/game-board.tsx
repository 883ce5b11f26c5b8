import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sizeName } from "../../../src/engine/grid";
import { Board } from "../../board/board";
import { pointedIn } from "../../board/scrolling";
import { zoom } from "../input/moves";
import { POINTER_HANDLERS } from "../input/pointer";
import { endNumber } from "../input/typing";
import { cellStylesOf } from "../model/cell-styles";
import { refusalOf } from "../model/puzzle";
import type { Shown } from "../parts/shown";

const HANDLERS = { ...POINTER_HANDLERS, onBlur: endNumber };

export function GameBoard({
  state,
  snapshot,
  puzzle,
  scene,
  celebrating,
}: Shown & { readonly celebrating: boolean }): JSX.Element {
  const { advice, play } = snapshot;
  // Only an answer to the player's own question may scroll the board.
  const pointed = useMemo(
    () => (advice || state.conflictShown || state.pathStep !== undefined ? pointedIn(scene.figure) : []),
    [advice, state.conflictShown, state.item, state.frame, state.pathStep],
  );
  return (
    <Board
      styles={cellStylesOf(state, snapshot, scene, puzzle)}
      label={`Hitori, ${sizeName(scene.grid)}${play.editing ? ", Edit mode" : ""}. Press question mark for the keys.`}
      cursor={state.cursor}
      followCursor={state.cursorShown}
      pointed={pointed}
      zoom={state.zoom}
      onZoom={zoom}
      readOnly={refusalOf(state) !== undefined}
      multiselectable={play.editing}
      celebrating={celebrating}
      handlers={HANDLERS}
    />
  );
}
