import { sameGrid } from "../../src/engine/grid";
import { describeVerdict } from "../../src/engine/reasoning/verdict";
import type { Snapshot, ToGrid } from "../../src/messages/grid";
import type { SetterOptions } from "../../src/play/record";
import { announce } from "../controls/live-region";
import { askWhy, goTo } from "./input/moves";
import { host } from "./model/host";
import { change, type State, state } from "./model/state";

const CHECK_MS = 500;
const CHECKS_PER_PING = 2;
/** A host that is only busy can be silent for some seconds, and it must not cost the player a move. */
const CHECKS_BEFORE_LOST = 12;

/**
 * Listens to the extension. VS Code does not tell a page that the extension host has stopped, so the page keeps asking.
 * Silence is counted in checks and not in time, so that a page that was itself frozen does not blame the host.
 */
export function connect(): void {
  let silentChecks = 0;
  addEventListener("message", ({ data }) => {
    silentChecks = 0;
    if (state.disconnected) change({ disconnected: false });
    receive(data);
  });
  setInterval(() => {
    silentChecks++;
    if (silentChecks % CHECKS_PER_PING === 0) host.postMessage({ type: "ping" });
    if (silentChecks === CHECKS_BEFORE_LOST) change({ disconnected: true });
  }, CHECK_MS);
  document.addEventListener("visibilitychange", () => host.postMessage({ type: "window", hidden: document.hidden }));
  host.postMessage({ type: "ready" });
}

function receive(message: ToGrid): void {
  if (message.type === "snapshot") takeSnapshot(message.parts);
  else if (message.type === "card") change({ card: message.card });
  else if (message.type === "reveal") goTo(message.cell);
  else if (message.type === "askWhy") askWhy(state.cursor);
}

const gridOf = (snapshot: Snapshot | undefined) =>
  snapshot?.content.kind === "puzzle" ? snapshot.content.puzzle.grid : undefined;

function takeSnapshot(parts: Partial<Snapshot>): void {
  // A partial snapshot that comes first was meant for the page that this one replaced.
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
    ...(grid &&
      (grid.width !== before?.width || grid.height !== before.height) &&
      cursorAfterResize(before ?? grid, grid)),
  });
  if (snapshot.play.editing && parts.verdict) announce(describeVerdict(parts.verdict));
}

/** Options that have not changed in the host are left alone, since the page's own may be on their way there. */
function newOptions({ play }: Snapshot): SetterOptions {
  const { tier, keepPath } = play.setterOptions ?? {};
  const before = state.snapshot?.play.setterOptions;
  return { ...(tier !== before?.tier && { tier }), ...(keepPath !== before?.keepPath && { keepPath }) };
}

/** Ends the previews whose subject has changed. A preview must not hide a change of the file, such as an undo. */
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

function cursorAfterResize(from: { width: number }, to: { width: number; height: number }): Partial<State> {
  const row = Math.min(Math.floor(state.cursor / from.width), to.height - 1);
  const col = Math.min(state.cursor % from.width, to.width - 1);
  return { cursor: row * to.width + col, anchor: undefined, typed: undefined, stroke: [] };
}
