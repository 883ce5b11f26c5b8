import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Cell, sizeName } from "../../../src/engine/grid";
import { Board } from "../../board/board";
import { zoom } from "../input/moves";
import { POINTER_HANDLERS } from "../input/pointer";
import { commitTyped } from "../input/typing";
import { cellStylesOf } from "../model/cell-styles";
import type { Scene } from "../model/scene";
import type { Shown } from "../parts/shown";

const HANDLERS = { ...POINTER_HANDLERS, onBlur: commitTyped };

function pointedIn({ emphasis: { targets = [], mistakes = [], area = [], matches = [] } }: Scene): Cell[] {
  return [...targets, ...mistakes, ...area, ...matches];
}

/** The grid's board. */
export function GameBoard({
  state,
  snapshot,
  scene,
  celebrating,
}: Shown & { readonly celebrating: boolean }): JSX.Element {
  const { advice, play, readOnly } = snapshot;
  // Only an answer to the player's own question may scroll the board.
  const pointed = useMemo(
    () => (advice || state.conflictShown || state.pathStep !== undefined ? pointedIn(scene) : []),
    [advice, state.conflictShown, state.item, state.frame, state.pathStep],
  );
  return (
    <Board
      styles={cellStylesOf(state, snapshot, scene)}
      label={`Hitori, ${sizeName(scene.grid)}${play.editing ? ", Edit mode" : ""}. Press question mark for the keys.`}
      cursor={state.cursor}
      followCursor={state.cursorShown}
      pointed={pointed}
      zoom={state.zoom}
      onZoom={zoom}
      readOnly={readOnly}
      multiselectable={play.editing}
      celebrating={celebrating}
      handlers={HANDLERS}
    />
  );
}
