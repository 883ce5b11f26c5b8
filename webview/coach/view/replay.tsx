import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../../src/coach/review";
import type { Frame } from "../../../src/coach/timeline";
import { type Grid, MARK_NAMES } from "../../../src/engine/grid";
import { cellNames } from "../../../src/engine/phrases";
import { clockText } from "../../../src/format/time";
import { Button } from "../../controls/button";

const FRAME_MS = 250;

const CAUSE_NAMES: Readonly<Record<Frame["cause"], string>> = {
  move: "",
  hint: "By a hint: ",
  setter: "In Edit mode: ",
  restart: "Restart: ",
  drop: "Trial dropped: ",
  rewind: "Rewound: ",
  solve: "Solve: ",
  undo: "Undo: ",
  redo: "Redo: ",
  revert: "Not saved: ",
};

function describeFrame(grid: Grid, { cause, moves }: Frame): string {
  const parts = MARK_NAMES.flatMap((name, wanted) => {
    const cells = moves.filter(({ mark }) => mark === wanted).map(({ cell }) => cell);
    return cells.length > 0 ? `${cellNames(grid, cells)} ${wanted === 0 ? "cleared" : name}` : [];
  });
  return CAUSE_NAMES[cause] + parts.join("; ");
}

interface ReplayProps {
  readonly review: Review;
  readonly frame: number;
  /** A moment is on the board, which stops the replay. */
  readonly held: boolean;
  onSeek(frame: number): void;
}

/** Plays the solve, or goes through it move by move. */
export function Replay({ review: { grid, frames }, frame, held, onSeek }: ReplayProps): JSX.Element {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (held || frame === frames.length) setPlaying(false);
    else if (playing) {
      const timer = setTimeout(() => onSeek(frame + 1), FRAME_MS);
      return () => clearTimeout(timer);
    }
    return undefined;
  }, [playing, frame, held]);
  const toggle = (): void => {
    if (!playing) onSeek(frame === frames.length ? 0 : frame);
    setPlaying(!playing);
  };
  const last = frames[frame - 1];
  const text = last ? `${clockText(last.at)} ${describeFrame(grid, last)}` : "The start";
  return (
    <div class="replay">
      <Button label={playing ? "Pause" : "Play"} icon={playing ? "pause" : "play"} look="icon" act={toggle} />
      <input
        type="range"
        min={0}
        max={frames.length}
        value={frame}
        aria-label="Replay"
        aria-valuetext={`Move ${frame} of ${frames.length}. ${text}`}
        onInput={({ currentTarget }) => {
          setPlaying(false);
          onSeek(currentTarget.valueAsNumber);
        }}
      />
      <span class="dim" title={text} aria-hidden="true">
        {text}
      </span>
    </div>
  );
}
