import { type Cell, type Move, NO_CELL } from "../../../src/engine/grid";
import type { Snapshot } from "../../../src/messages/grid";
import type { Edit } from "../../../src/play/edits";
import type { SetterOptions } from "../../../src/play/record";
import { host } from "./host";

/** A pending edit is painted already, but no snapshot has confirmed it yet. */
export interface Pending {
  readonly serial: number;
  readonly edit: Edit;
}

/** This part of the view outlives the page, which is destroyed whenever its tab is hidden. */
interface Remembered {
  readonly cursor: Cell;
  readonly zoom: number;
  readonly tool: "numbers" | "shading";
}

const REMEMBERED: readonly (keyof Remembered)[] = ["cursor", "zoom", "tool"];

/** The setter's options are the host's. The page has a copy, so that a choice shows at once. */
export interface State extends Remembered, SetterOptions {
  readonly snapshot?: Snapshot;
  /** The extension has stopped answering. */
  readonly disconnected?: boolean;
  /** The clock's last reading arrived at this time. */
  readonly receivedAt: number;
  readonly pending: readonly Pending[];
  /** The drag under way has made these moves so far. */
  readonly stroke: readonly Move[];
  /** The next digit continues these, which are in the file already. A `free` number does not end by itself. */
  readonly typed?: { readonly digits: string; readonly free: boolean };
  /** This cell was typed in last. It is forgotten when the cursor is moved some other way. */
  readonly justTyped?: Cell;
  /** The setter is pointing at this number in the number advice. */
  readonly tried?: number;
  /** The setter has chosen this step of the path. One past the last stands for the path's end. */
  readonly pathStep?: number;
  /** The selection reaches from the cursor to this cell. */
  readonly anchor?: Cell;
  readonly cursorShown: boolean;
  readonly hover: Cell;
  /** The board shows this item of the advice, at this frame of its argument. */
  readonly item?: number;
  readonly frame?: number;
  readonly conflictShown?: boolean;
  /** The open dialog is "rules", "settings", or that of the technique with this ID. */
  readonly card?: string;
}

export let state: State = {
  cursor: 0,
  zoom: 1,
  tool: "numbers",
  ...(host.getState() as Remembered | undefined),
  receivedAt: 0,
  pending: [],
  stroke: [],
  cursorShown: false,
  hover: NO_CELL,
};

let redraw = (): void => {};
let redrawDue = false;

export function onChange(listener: () => void): void {
  redraw = listener;
}

/** All the changes of one event make one redraw. */
export function change(changes: Partial<State>): void {
  const before = state;
  state = { ...state, ...("cursor" in changes && { justTyped: undefined }), ...changes };
  if (REMEMBERED.some((key) => state[key] !== before[key]))
    host.setState(Object.fromEntries(REMEMBERED.map((key) => [key, state[key]])));
  if (redrawDue) return;
  redrawDue = true;
  queueMicrotask(() => {
    redrawDue = false;
    redraw();
  });
}
