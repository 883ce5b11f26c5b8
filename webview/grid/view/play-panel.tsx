import type { JSX } from "preact";
import { sizeName } from "../../../src/engine/grid";
import { count } from "../../../src/engine/phrases";
import { RULES } from "../../../src/engine/rules";
import { describeChallenge, timeToBeat } from "../../../src/format/exchange/challenge";
import { describeRace, describeResult, describeUnfairness } from "../../../src/play/result";
import { Actions, Button } from "../../controls/button";
import { run } from "../model/host";
import { change } from "../model/state";
import type { Shown } from "../parts/shown";

/** What the panel shows while the player has asked nothing. */
export function About({ puzzle, snapshot: { content, settings } }: Shown): JSX.Element | null {
  if (content.kind !== "puzzle") return null;
  const challenge = describeChallenge(puzzle);
  return (
    <div class="about">
      <h2>{puzzle.title ?? `Hitori ${sizeName(puzzle.grid)}`}</h2>
      {puzzle.author && <p class="dim">by {puzzle.author}</p>}
      {challenge && (
        <p>
          Time to beat: <b>{challenge}</b>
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

export function Solved({ snapshot: { play, verdict }, puzzle }: Shown): JSX.Element {
  const { result, celebrating } = play;
  const toBeat = timeToBeat(puzzle);
  if (!result)
    return (
      <div class="card">
        <h2>This is the solution</h2>
        <p>It was shown or set rather than found, so it is not counted as a solve.</p>
        <Actions>
          <Button label="Clear the marks" look="primary" act={() => run("clearMarks")} />
          <Button label="Next puzzle" act={() => run("nextPuzzle")} />
        </Actions>
      </div>
    );
  return (
    <div class={celebrating ? "card solved fresh" : "card solved"} role={celebrating ? "alert" : undefined}>
      <h2>{celebrating ? "Solved!" : "Solved"}</h2>
      <p>
        <b>{describeResult(result)}</b>
      </p>
      {result.unfair && <p class="dim">{describeUnfairness(result.unfair)}</p>}
      {!result.unfair && toBeat !== undefined && (
        <p>
          {describeRace(result.ms, toBeat)} The time to beat was {describeChallenge(puzzle)}.
        </p>
      )}
      <Actions>
        <Button label="Next puzzle" look="primary" single act={() => run("nextPuzzle")} />
        {verdict?.grade && (
          <Button label="Review" tip="Replay this solve, and see where the time went" act={() => run("review")} />
        )}
        {!result.unfair && <Button label="Challenge a friend" act={() => run("challenge")} />}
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
        <Button label="Keep" tip="Keep the trial's marks (Y)" single act={() => run("keepTrial")} />
        <Button label="Drop" tip="Go back to where the trial began (D)" single act={() => run("dropTrial")} />
        <Button label="Nest another" tip="Start a trial inside this one (T)" single act={() => run("startTrial")} />
      </Actions>
    </div>
  );
}
