import type { JSX } from "preact";
import { LiveRegion } from "../../controls/live-region";
import { EditPanel } from "../edit/panel";
import { puzzleOf } from "../model/puzzle";
import { ruleStatusOf } from "../model/rule-status";
import { sceneOf } from "../model/scene";
import type { State } from "../model/state";
import type { Shown } from "../parts/shown";
import { AdvicePanel } from "./advice";
import { Card } from "./cards";
import { GameBoard } from "./game-board";
import { NoPuzzle } from "./no-puzzle";
import { About, Solved, Trials } from "./play-panel";
import { Faults, Status } from "./status";
import { Toolbar } from "./toolbar";

export function App({ state }: { state: State }): JSX.Element | null {
  const { snapshot } = state;
  if (!snapshot) return null;
  const puzzle = puzzleOf(state);
  return puzzle ? <Game state={state} snapshot={snapshot} puzzle={puzzle} /> : <NoPuzzle content={snapshot.content} />;
}

function Game({ state, snapshot, puzzle }: Omit<Shown, "scene">): JSX.Element {
  const { advice, play } = snapshot;
  const scene = sceneOf(state, snapshot, puzzle);
  const ruleStatus = ruleStatusOf(snapshot, puzzle);
  const shown = { state, snapshot, puzzle, scene };
  const solved = ruleStatus.solved && play.solved;
  return (
    <main
      class="game"
      style={{ "--shape": puzzle.grid.height / puzzle.grid.width, "--board-rows": puzzle.grid.height }}
    >
      <h1 class="unseen">{puzzle.title ?? "Hitori"}</h1>
      <Toolbar {...shown} />
      <GameBoard {...shown} celebrating={solved && play.celebrating} />
      <Status {...shown} ruleStatus={ruleStatus} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <section class="panel" aria-label={play.editing ? "Setter's tools" : "Help"} tabIndex={0}>
        {advice && <AdvicePanel {...shown} advice={advice} />}
        {play.editing && <EditPanel {...shown} />}
        {solved && <Solved {...shown} />}
        {!play.editing && play.trials.length > 0 && <Trials depth={play.trials.length} />}
        <Faults {...shown} ruleStatus={ruleStatus} />
        {!play.editing && !advice && !solved && <About {...shown} />}
      </section>
      <div class="unseen" aria-live="polite">
        {state.announcement}
      </div>
      <LiveRegion />
      {state.card && <Card key={state.card} card={state.card} settings={snapshot.settings} />}
    </main>
  );
}
