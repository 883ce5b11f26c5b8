import type { JSX } from "preact";
import { count } from "../../../src/engine/phrases";
import { RULES } from "../../../src/engine/rules";
import { describeChallenge, timeToBeat } from "../../../src/format/exchange/challenge";
import { clockText } from "../../../src/format/time";
import { describeRace, describeResult, describeUnfairness } from "../../../src/play/result";
import { Actions, Button } from "../../controls/button";
import { host, run } from "../model/host";
import { change } from "../model/state";
import type { Shown } from "../parts/shown";

export function TimeToBeat({ puzzle }: Shown): JSX.Element | null {
  const challenge = describeChallenge(puzzle);
  return challenge ? (
    <p>
      Time to beat: <b>{challenge}</b>
    </p>
  ) : null;
}

export function Rules({ snapshot: { settings } }: Shown): JSX.Element {
  return (
    <div class="about">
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

export function Solved({ snapshot, puzzle }: Shown): JSX.Element {
  const { play, verdict, standing, ownFile } = snapshot;
  const { result, celebrating } = play;
  if (!result) return <ShownSolution />;
  const toBeat = result.unfair ? undefined : timeToBeat(puzzle);
  const usualMs = result.unfair ? undefined : standing?.usualMs;
  return (
    <div class={celebrating ? "card solved fresh" : "card solved"}>
      <h2>{celebrating ? "Solved!" : "Solved"}</h2>
      <p>
        <b>{describeResult(result)}</b>
        {usualMs !== undefined && <span class="dim usual">Your usual time is {clockText(usualMs)}.</span>}
      </p>
      {result.unfair && <p class="dim">{describeUnfairness(result.unfair)}</p>}
      {toBeat !== undefined && (
        <p>
          {describeRace(result.ms, toBeat)} The time to beat was {describeChallenge(puzzle)}.
        </p>
      )}
      <Actions>
        <Button label="Next puzzle" look="primary" single act={() => run("nextPuzzle")} />
        {verdict?.grade && standing?.recommendation && (
          <Button label="Review" tip="Replay this solve, and see where the time went" act={() => run("review")} />
        )}
        {!result.unfair && <Button label="Challenge a friend" act={() => run("challenge")} />}
        {ownFile && (
          <Button
            label="Clear the marks"
            tip="The marks are in the file, and give its answer away"
            act={() => run("clearMarks")}
          />
        )}
      </Actions>
      {standing?.recommendation && (
        <p class="recommendation">
          <button type="button" class="link" onClick={() => host.postMessage({ type: "followRecommendation" })}>
            {standing.recommendation.heading}
          </button>{" "}
          <span class="dim">{standing.recommendation.reason}</span>
        </p>
      )}
    </div>
  );
}

function ShownSolution(): JSX.Element {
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
