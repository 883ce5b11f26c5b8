import { sameGrid } from "../../src/engine/grid";
import { describeVerdict } from "../../src/engine/reasoning/verdict";
import type { Snapshot, ToGrid } from "../../src/messages/grid";
import type { SetterOptions } from "../../src/play/record";
import { announce } from "../controls/live-region";
import { askWhy, goTo } from "./input/moves";
import { change, type State, state } from "./model/state";

export function receive(message: ToGrid): void {
  if (message.type === "snapshot") takeSnapshot(message.parts);
  else if (message.type === "card") change({ card: message.card });
  else if (message.type === "reveal") goTo(message.cell);
  else if (message.type === "askWhy") askWhy(state.cursor);
}

const gridOf = (snapshot: Snapshot | undefined) =>
  snapshot?.content.kind === "puzzle" ? snapshot.content.puzzle.grid : undefined;

function takeSnapshot(parts: Partial<Snapshot>): void {
  // What was on its way to the page before this one.
  if (!state.snapshot && !(parts.content && parts.settings)) return;
  const before = gridOf(state.snapshot);
  const snapshot = withKnownGrid({ ...state.snapshot, ...parts } as Snapshot);
  const grid = gridOf(snapshot);
  const confirmed = state.pending.some(({ serial }) => serial <= snapshot.acknowledged);
  change({
    snapshot,
    receivedAt: performance.now(),
    ...(confirmed && { pending: state.pending.filter(({ serial }) => serial > snapshot.acknowledged) }),
    ...outdatedBy(parts),
    ...newOptions(snapshot),
    ...(!snapshot.play.editing && { anchor: undefined, typed: undefined, tried: undefined, pathStep: undefined }),
    ...(grid && (grid.width !== before?.width || grid.height !== before.height) && resized(before ?? grid, grid)),
  });
  if (snapshot.play.editing && parts.verdict) announce(describeVerdict(parts.verdict));
}

/** Options that have not changed in the host are left alone, since the page's own may be on their way there. */
function newOptions({ play }: Snapshot): SetterOptions {
  const { tier, keepPath } = play.setterOptions ?? {};
  const before = state.snapshot?.play.setterOptions;
  return { ...(tier !== before?.tier && { tier }), ...(keepPath !== before?.keepPath && { keepPath }) };
}

/** Ends the previews whose subject has changed. None may hide a change of the file, as by Undo or Restart. */
const outdatedBy = (parts: Partial<Snapshot>): Partial<State> => ({
  ...(("advice" in parts || "content" in parts) && { item: undefined, frame: undefined, pathStep: undefined }),
  ...("path" in parts && { frame: undefined }),
  ...("verdict" in parts && { conflictShown: false }),
});

/** Keeps the grid object while the numbers stay the same, and with it all that was worked out from them. */
function withKnownGrid(snapshot: Snapshot): Snapshot {
  const { content } = snapshot;
  const grid = gridOf(state.snapshot);
  if (content.kind !== "puzzle" || !grid || grid === content.puzzle.grid || !sameGrid(grid, content.puzzle.grid))
    return snapshot;
  return { ...snapshot, content: { ...content, puzzle: { ...content.puzzle, grid } } };
}

function resized(from: { width: number }, to: { width: number; height: number }): Partial<State> {
  const row = Math.min(Math.floor(state.cursor / from.width), to.height - 1);
  const col = Math.min(state.cursor % from.width, to.width - 1);
  return { cursor: row * to.width + col, anchor: undefined, typed: undefined, stroke: [] };
}
