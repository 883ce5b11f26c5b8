import type { JSX } from "preact";
import { sizeName } from "../../../src/engine/grid";
import { describeVerdict, type Verdict } from "../../../src/engine/reasoning/verdict";
import { TIER_NAMES } from "../../../src/engine/tiers";
import type { GridCommand, Snapshot } from "../../../src/messages/grid";
import { Button } from "../../controls/button";
import { Menu, type MenuItem } from "../../controls/menu";
import { shapeMenu } from "../edit/shape-menu";
import { toggleEditing } from "../input/keyboard";
import { askWhy, check, zoom } from "../input/moves";
import { host, run } from "../model/host";
import { change, state } from "../model/state";
import type { Shown } from "../parts/shown";
import { Clock } from "./clock";

/** Boards with a longer side than this get zoom buttons in the toolbar. */
const SIDE_FOR_ZOOM = 20;

const item = (label: string, command: GridCommand, key?: string): MenuItem => [label, () => run(command), key];

function menuOf({ play, stored }: Snapshot): MenuItem[][] {
  const coaching = [
    ["Why? on This Cell", () => askWhy(state.cursor), "W"] as const,
    item("All Moves from Here", "allMoves", "M"),
    item("Start a Trial", "startTrial", "T"),
  ];
  return [
    play.editing ? [] : coaching,
    [item("Solve", "solve"), item("Grade", "grade"), ...(play.editing ? [] : [item("Next Puzzle", "nextPuzzle")])],
    [...(stored ? [item("Save As…", "saveAs")] : []), item("Export…", "export"), item("Print…", "print")],
    [
      ["Zoom In", () => zoom(1), "+"],
      ["Zoom to Fit", () => zoom(0), "="],
      ["Rules and Shortcuts", () => change({ card: "rules" }), "?"],
    ],
  ];
}

export function Toolbar({ snapshot, puzzle, state: { receivedAt, zoom: scale } }: Shown): JSX.Element {
  const { advice, play, settings, readOnly } = snapshot;
  const armed = advice?.kind === "hint" && advice.stage === "reason";
  return (
    <div class="toolbar" role="toolbar" aria-label="Hitori">
      <div class="tools">
        {play.editing ? (
          <Button label="Done" icon="check" look="primary" tip="Leave Edit mode (F2)" act={toggleEditing} />
        ) : (
          <>
            <Button
              label="Hint"
              icon="hint"
              look="primary"
              tip={armed ? "Make this move (H)" : "Show the next move (H)"}
              single
              act={() => run("hint")}
            />
            <Button label="Nudge" icon="nudge" tip="Show only where to look (N)" single act={() => run("nudge")} />
            <CheckButton advice={advice} />
          </>
        )}
        <Button
          label="Undo"
          icon="undo"
          look="icon"
          disabled={readOnly}
          act={() => host.postMessage({ type: "undo" })}
        />
        <Button
          label="Redo"
          icon="redo"
          look="icon"
          disabled={readOnly}
          act={() => host.postMessage({ type: "redo" })}
        />
        <Button
          label="Restart"
          icon="restart"
          look="icon"
          tip="Restart: clear all marks"
          disabled={readOnly}
          act={() => run("clearMarks")}
        />
        {(scale !== 1 || Math.max(puzzle.grid.width, puzzle.grid.height) > SIDE_FOR_ZOOM) && (
          <div class="tools zoom">
            <Button label="Zoom out" icon="zoom-out" look="icon" act={() => zoom(-1)} />
            <Button label="Zoom in" icon="zoom-in" look="icon" act={() => zoom(1)} />
          </div>
        )}
      </div>
      <h1 class="title">{puzzle.title ?? `Hitori ${sizeName(puzzle.grid)}`}</h1>
      {puzzle.author && <span class="title author dim">by {puzzle.author}</span>}
      <div class="facts">
        <VerdictChip verdict={snapshot.verdict} />
        {play.replay && !play.editing && (
          <span class="replay dim" title="You have solved this puzzle or seen its solution, so this sets no best time">
            Replay
          </span>
        )}
        {!settings.hideClock && !play.editing && <Clock play={play} receivedAt={receivedAt} />}
      </div>
      <div class="tools extras">
        {play.editing ? (
          <Menu label="Shape" icon="shape" groups={shapeMenu(puzzle.grid)} />
        ) : (
          <Button
            label="Edit"
            icon="edit"
            look="icon"
            tip="Edit the puzzle (F2)"
            disabled={readOnly}
            act={toggleEditing}
          />
        )}
        <Button label="Settings" icon="settings" look="icon" act={() => change({ card: "settings" })} />
        <Menu label="More" icon="more" groups={menuOf(snapshot)} />
      </div>
    </div>
  );
}

/** While wrong marks are on show, the button rewinds. That changes the file, so the label changes too. */
function CheckButton({ advice }: Pick<Snapshot, "advice">): JSX.Element {
  const mistakes = advice?.kind === "mistakes" ? advice : undefined;
  const undoing = mistakes?.rewinds
    ? { label: "Rewind", icon: "rewind", tip: "Go back to just before the first wrong mark (K)" }
    : { label: "Clear", icon: "rewind", tip: "Clear the wrong marks (K)" };
  const checking = { label: "Check", icon: "check", tip: "Look for wrong marks (K)" };
  return (
    <span class="check">
      <Button {...(mistakes ? undoing : checking)} single act={check} />
    </span>
  );
}

function VerdictChip({ verdict }: { verdict: Verdict | null }): JSX.Element | null {
  if (!verdict) return null;
  const { solutions, grade } = verdict;
  const sound = solutions.length === 1;
  return (
    <button
      type="button"
      class={`quiet chip ${sound ? "" : "unsound"}`}
      title={`${describeVerdict(verdict)}. ${sound ? "Open the grade report." : "Look for repairs."}`}
      onClick={() => run(sound ? "grade" : "repair")}
    >
      {grade ? (
        <>
          <span class="pips" role="img" aria-label={`Tier ${grade.tier}`} style={{ "--tier": grade.tier }} />
          <span class="words">{TIER_NAMES[grade.tier]}</span>
        </>
      ) : (
        describeVerdict({ solutions })
      )}
    </button>
  );
}
