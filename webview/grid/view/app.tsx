import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce, LiveRegion, useAnnouncement } from "../../controls/live-region";
import { EditPanel } from "../edit/panel";
import { DISCONNECTED, puzzleOf } from "../model/puzzle";
import { type RuleStatus, ruleStatusOf } from "../model/rule-status";
import { sceneOf } from "../model/scene";
import { describeChange, type Situation } from "../model/speech";
import type { State } from "../model/state";
import type { Shown } from "../parts/shown";
import { AdvicePanel } from "./advice";
import { Card } from "./cards";
import { FrozenClock, Paused } from "./clock";
import { GameBoard } from "./game-board";
import { Rules, Solved, TimeToBeat, Trials } from "./play-panel";
import { Faults, Status } from "./status";
import { Toolbar } from "./toolbar";
import { EmptyFile, UnreadableFile, UnreadableNote } from "./unreadable";

export function App({ state }: { state: State }): JSX.Element {
  useAnnouncement(state.disconnected ? DISCONNECTED : "");
  return (
    <>
      {pageFor(state)}
      {!state.card && <LiveRegion />}
    </>
  );
}

function pageFor(state: State): JSX.Element | null {
  const { snapshot } = state;
  const puzzle = puzzleOf(state);
  if (snapshot && puzzle) return <Game state={state} snapshot={snapshot} puzzle={puzzle} />;
  if (state.disconnected) return <main class="no-puzzle">{DISCONNECTED}</main>;
  if (!snapshot) return null;
  return snapshot.unreadable ? <UnreadableFile {...snapshot.unreadable} /> : <EmptyFile />;
}

/** Tells a screen reader what has changed since the last drawing. A drag is told once, when it ends. */
function useSpokenChanges(situation: Situation, dragging: boolean): void {
  const told = useRef(situation);
  useEffect(() => {
    if (dragging) return;
    announce(describeChange(told.current, situation));
    told.current = situation;
  }, [situation.puzzle, situation.play, dragging]);
}

function Game({ state, snapshot, puzzle }: Omit<Shown, "scene">): JSX.Element {
  const { play } = snapshot;
  const ruleStatus = ruleStatusOf(snapshot, puzzle);
  const shown = { state, snapshot, puzzle, scene: sceneOf(state, snapshot, puzzle) };
  const { width, height } = puzzle.grid;
  useSpokenChanges({ puzzle, play, ruleStatus }, state.stroke.length > 0);
  return (
    <main
      class={["game", state.zoom > 1 && "zoomed", play.paused && "paused", state.disconnected && "disconnected"]
        .filter(Boolean)
        .join(" ")}
      style={{ "--shape": height / width, "--board-rows": height, "--board-cols": width }}
    >
      <Toolbar {...shown} />
      <GameBoard {...shown} celebrating={ruleStatus.solved && play.celebrating} />
      {play.paused && <Paused />}
      <Status {...shown} ruleStatus={ruleStatus} />
      <Panel {...shown} ruleStatus={ruleStatus} />
      {state.card && <Card key={state.card} card={state.card} settings={snapshot.settings} />}
    </main>
  );
}

function Panel({ ruleStatus, ...shown }: Shown & { readonly ruleStatus: RuleStatus }): JSX.Element {
  const { play, advice, unreadable, standing } = shown.snapshot;
  const solved = ruleStatus.solved && play.solved;
  const playing = !play.editing && !solved;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <section class="panel" aria-label={play.editing ? "Setter's tools" : "Help"} tabIndex={0}>
      {unreadable && <UnreadableNote {...unreadable} />}
      {advice && <AdvicePanel {...shown} advice={advice} />}
      {play.editing && <EditPanel {...shown} />}
      {solved && <Solved {...shown} />}
      {playing && play.trials.length > 0 && <Trials depth={play.trials.length} />}
      {play.frozen && <FrozenClock reason={play.frozen} />}
      <Faults {...shown} ruleStatus={ruleStatus} />
      {playing && <TimeToBeat {...shown} />}
      {playing && !advice && standing?.newcomer && <Rules {...shown} />}
    </section>
  );
}
