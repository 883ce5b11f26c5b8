import { blankGrid, type Cell, noMarks, type Size } from "../../src/engine/grid";
import type { FromEntry } from "../../src/messages/entry";
import type { Entry, Finding } from "../../src/picture/judge";
import type { Corners } from "../../src/picture/pixels";

/** This part of a picture shows beside the grid. */
export interface Picture extends Size {
  readonly url: string;
  /**
   * These say where each cell of the grid is. There are none if no grid was found, or the grid has been resized since.
   */
  readonly places?: readonly Corners[];
}

/** Undo goes back to an earlier content. */
export interface Content {
  readonly entry: Entry;
  readonly picture?: Picture;
  readonly cursor: Cell;
}

export interface State extends Content {
  /** The cell under the cursor has these digits so far, and the next digit would continue the same number. */
  readonly typed?: string;
  /** The number that is being typed may be larger than the grid has use for. */
  readonly anySize?: boolean;
  /** The extension sent this finding last. It stays on show until the next comes, so that nothing flickers. */
  readonly finding?: Finding;
  /** This says why the last picture or text was not read. */
  readonly refusal?: string;
}

const USUAL_SIZE: Size = { width: 8, height: 8 };

export const host = acquireVsCodeApi<FromEntry, Omit<Content, "entry">>();

export const emptyEntry = (size: Size): Entry => ({ grid: blankGrid(size), marks: noMarks(size), doubts: [] });

export let state: State = { entry: emptyEntry(USUAL_SIZE), cursor: 0, ...host.getState() };
export const earlier: Content[] = [];
let serial = 0;
let redraw = (): void => {};

export function onRedraw(listener: () => void): void {
  redraw = listener;
}

/** The extension keeps the entry, and VS Code the picture and the cursor, since the page may be destroyed at any time. */
export function update(changes: Partial<State>): void {
  const before = state;
  state = { ...state, ...changes };
  const { entry, picture, cursor } = state;
  if (changes.entry) host.postMessage({ type: "change", serial: ++serial, entry });
  if (picture !== before.picture || cursor !== before.cursor) host.setState({ picture, cursor });
  redraw();
}

/** Makes a change that can be undone. */
export function edit(changes: Partial<State>): void {
  const { entry, picture, cursor } = state;
  earlier.push({ entry, picture, cursor });
  update({ refusal: undefined, typed: undefined, ...changes });
}

export function undo(): void {
  const content = earlier.pop();
  if (content) update({ ...content, typed: undefined, refusal: undefined });
}

export function receiveFinding(judged: number, finding: Finding): void {
  if (judged === serial) update({ finding });
}
