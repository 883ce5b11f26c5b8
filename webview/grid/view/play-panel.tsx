import type { JSX } from "preact";
import { sizeName } from "../../../src/engine/grid";
import { count } from "../../../src/engine/phrases";
import { RULES } from "../../../src/engine/rules";
import { techniqueById } from "../../../src/engine/techniques/ladder";
import { clockText } from "../../../src/format/time";
import { raceResult } from "../../../src/play/race";
import { Actions, Button } from "../../controls/button";
import { run } from "../host";
import { change } from "../state";
import type { Shown } from "./shown";
import { TechniqueLink } from "./technique-link";

/** What the panel shows while the player has asked nothing. */
export function About({ puzzle, snapshot: { content, settings } }: Shown): JSX.Element | null {
  if (content.kind !== "puzzle") return null;
  const practised = techniqueById(content.origin.practice ?? "");
  return (
    <div class="about">
      <h2>{puzzle.title ?? `Hitori ${sizeName(puzzle.grid)}`}</h2>
      {puzzle.author && <p class="dim">by {puzzle.author}</p>}
      {content.timeToBeat !== undefined && (
        <p>
          Time to beat: <b>{clockText(content.timeToBeat)}</b>
        </p>
      )}
      {practised && (
        <p>
          This position starts with <TechniqueLink id={practised.id} />. {practised.summary}
        </p>
      )}
      <p class="rules-lead">Shade cells so that:</p>
      <ol class="rules">
        {Object.values(RULES).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <p class="dim">
        {settings.oneButton
          ? "Click to shade, again to circle, again to clear."
          : "Click to shade. Right click to circle a cell that stays."}
      </p>
      <button type="button" class="link" onClick={() => change({ card: "rules" })}>
        Rules and shortcuts
      </button>
    </div>
  );
}

export function Solved({ snapshot: { play, content } }: Shown): JSX.Element | null {
  if (content.kind !== "puzzle") return null;
  const earned = !play.usedSolve && play.elapsedMs > 0;
  return (
    <div class={play.celebrating ? "card solved fresh" : "card solved"} role={play.celebrating ? "alert" : undefined}>
      <h2>{play.celebrating && !play.usedSolve ? "Solved!" : "Solved"}</h2>
      {play.usedSolve && <p>The solution was shown, so this one is not counted.</p>}
      {earned && (
        <p>
          <b>{clockText(play.elapsedMs)}</b> with {play.hints === 0 ? "no hints" : count(play.hints, "hint")}
        </p>
      )}
      {earned && content.timeToBeat !== undefined && <p>{raceResult(play.elapsedMs, content.timeToBeat)}</p>}
      <Actions>
        <Button label="Next puzzle" look="primary" act={() => run("nextPuzzle")} />
        {earned && <Button label="Challenge a friend" act={() => run("challenge")} />}
      </Actions>
    </div>
  );
}

export function Trials({ depth }: { depth: number }): JSX.Element {
  return (
    <div class="card trials">
      <h2>{depth === 1 ? "Trial" : `Trial ${depth}, inside ${count(depth - 1, "other")}`}</h2>
      <p>Your marks are tentative until you keep or drop them.</p>
      <Actions>
        <Button label="Keep" tip="Keep the trial's marks (Y)" act={() => run("keepTrial")} />
        <Button label="Drop" tip="Go back to where the trial began (D)" act={() => run("dropTrial")} />
        <Button label="Nest another" tip="Start a trial inside this one (T)" act={() => run("startTrial")} />
      </Actions>
    </div>
  );
}
