import { type Cell, type Move, NO_CELL } from "../../../src/engine/grid";
import type { Chain } from "../../../src/engine/techniques/technique";
import type { Snapshot } from "../../../src/messages/grid";
import type { Edit } from "../../../src/play/edits";
import type { SetterOptions } from "../../../src/play/record";
import { host } from "./host";

/** An edit that is painted already, and that no snapshot has confirmed yet. */
export interface Pending {
  readonly serial: number;
  readonly edit: Edit;
}

/** The part of the view that outlives the page, which is destroyed whenever its tab is hidden. */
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
  /** When the clock's reading arrived. */
  readonly receivedAt: number;
  readonly pending: readonly Pending[];
  /** The drag under way. */
  readonly stroke: readonly Move[];
  /** The next digit continues these, which are in the file already. A `free` number does not end by itself. */
  readonly typed?: { readonly digits: string; readonly free: boolean };
  /** The cell that was typed in last, until the cursor is moved some other way. */
  readonly justTyped?: Cell;
  /** The number whose advice is pointed at. */
  readonly tried?: number;
  /** The chosen step of the path. One past the last is where it ends. */
  readonly pathStep?: number;
  /** The selection's other corner. */
  readonly anchor?: Cell;
  readonly cursorShown: boolean;
  readonly hover: Cell;
  /** The chosen line of the advice, and the chosen stop in its chain. */
  readonly item?: number;
  readonly frame?: number;
  /** The inner chains whose steps are listed. */
  readonly opened?: readonly Chain[];
  readonly conflictShown?: boolean;
  /** "rules", "settings", or a technique's id. */
  readonly card?: string;
  readonly announcement: string;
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
  announcement: "",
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
