import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clockText } from "../../../src/format/time";
import { LONGEST_GAP_MS } from "../../../src/play/clock";
import type { Play } from "../../../src/play/queries";
import { focusBoard } from "../../board/focus";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { canPause, togglePause } from "../input/moves";
import { run } from "../model/host";

const WHY_FROZEN = {
  solved: "The clock stopped when you solved this puzzle.",
  "solution-shown": "The clock stopped when the solution was shown.",
};

/** Shows the time, which it counts on from the last snapshot. A click pauses the game. */
export function Clock({ play, receivedAt }: { play: Play; receivedAt: number }): JSX.Element {
  const [, tick] = useState(0);
  const elapsed = play.elapsedMs + (play.running ? Math.min(performance.now() - receivedAt, LONGEST_GAP_MS) : 0);
  useEffect(() => {
    const timer = play.running ? setTimeout(() => tick(performance.now()), 1000 - (elapsed % 1000)) : undefined;
    return () => clearTimeout(timer);
  });
  const action = play.paused ? "Resume" : "Pause";
  // The button's name leaves the time out, or a screen reader would say it again every second.
  return (
    <span class="clock">
      <span role="timer" aria-label="Time">
        {clockText(elapsed)}
      </span>
      {canPause(play) && (
        <button type="button" class="quiet" aria-label={action} title={`${action} (P)`} onClick={togglePause}>
          <Icon name={play.paused ? "play" : "pause"} />
        </button>
      )}
    </span>
  );
}

/** Stands where the board is hidden. */
export function Paused(): JSX.Element {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) cover.current?.querySelector("button")?.focus();
    // The board can take the focus only once this drawing has made it visible again.
    return () => queueMicrotask(() => document.hasFocus() && focusBoard());
  }, []);
  return (
    <div class="pause-cover" ref={cover}>
      <h2>Paused</h2>
      <Button label="Resume" icon="play" look="primary" tip="Resume (P)" single act={togglePause} />
    </div>
  );
}

export function FrozenClock({ reason }: { reason: keyof typeof WHY_FROZEN }): JSX.Element {
  return (
    <div class="card">
      <p>{WHY_FROZEN[reason]} Restart clears the marks, and times a replay.</p>
      <Actions>
        <Button label="Restart" act={() => run("clearMarks")} />
      </Actions>
    </div>
  );
}
