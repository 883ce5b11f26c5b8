import type { JSX } from "preact";
import type { Puzzle } from "../../../src/engine/grid";
import type { Snapshot } from "../../../src/protocol";
import { puzzleOf } from "../puzzle";
import { ruleStatusOf } from "../rule-status";
import { sceneOf } from "../scene";
import type { State } from "../state";
import { AdvicePanel } from "./advice";
import { Card } from "./cards";
import { EditPanel } from "./edit-panel";
import { NoPuzzle } from "./no-puzzle";
import { About, Solved, Trials } from "./play-panel";
import { Stage } from "./stage";
import { Status } from "./status";
import { Toolbar } from "./toolbar";

export function App({ state }: { state: State }): JSX.Element | null {
  const { snapshot } = state;
  if (!snapshot) return null;
  const puzzle = puzzleOf(state);
  return puzzle ? <Game state={state} snapshot={snapshot} puzzle={puzzle} /> : <NoPuzzle content={snapshot.content} />;
}

function Game({ state, snapshot, puzzle }: { state: State; snapshot: Snapshot; puzzle: Puzzle }): JSX.Element {
  const { advice, play } = snapshot;
  const scene = sceneOf(state, snapshot, puzzle);
  const ruleStatus = ruleStatusOf(snapshot, puzzle);
  const shown = { state, snapshot, puzzle, scene };
  // A hint must not resize the board under the pointer. A list that was asked for may.
  const roomy = play.editing || ["report", "moves", "reasoning", "repairs"].includes(advice?.kind ?? "");
  return (
    <main class={roomy ? "game roomy" : "game"}>
      <h1 class="unseen">{puzzle.title ?? "Hitori"}</h1>
      <Toolbar {...shown} />
      <Stage {...shown} celebrating={ruleStatus.solved && play.celebrating} />
      <Status ruleStatus={ruleStatus} preview={scene.preview} readOnly={snapshot.readOnly} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <section class="panel" aria-label={play.editing ? "Setter's tools" : "Coach"} tabIndex={0}>
        {advice && <AdvicePanel {...shown} advice={advice} />}
        {play.editing ? (
          <EditPanel {...shown} />
        ) : ruleStatus.solved ? (
          <Solved {...shown} />
        ) : (
          play.trials.length > 0 && <Trials depth={play.trials.length} />
        )}
        {!play.editing && !advice && !ruleStatus.solved && <About {...shown} />}
      </section>
      <div class="unseen" aria-live="polite">
        {state.announcement}
      </div>
      {state.card && <Card key={state.card} card={state.card} settings={snapshot.settings} />}
    </main>
  );
}
