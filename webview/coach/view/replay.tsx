import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../../src/coach/review";
import type { Turn } from "../../../src/coach/timeline";
import { type Cell, MARK_NAMES } from "../../../src/engine/grid";
import { cellNames, count } from "../../../src/engine/phrases";
import { clockText } from "../../../src/format/time";
import { Button } from "../../controls/button";

const TURN_MS = 250;

const CAUSE_NAMES: Readonly<Record<Turn["cause"], string>> = {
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

function describeTurn({ cause, moves }: Turn, nameCells: (cells: Cell[]) => string): string {
  const parts = MARK_NAMES.flatMap((name, wanted) => {
    const cells = moves.filter(({ mark }) => mark === wanted).map(({ cell }) => cell);
    return cells.length > 0 ? `${nameCells(cells)} ${wanted === 0 ? "cleared" : name}` : [];
  });
  return CAUSE_NAMES[cause] + parts.join("; ");
}

interface ReplayProps {
  readonly review: Review;
  readonly turn: number;
  /** A moment is on the board, which stops the replay. */
  readonly held: boolean;
  onSeek(turn: number): void;
}

/** Plays the solve, or goes through it move by move. */
export function Replay({ review: { grid, turns }, turn, held, onSeek }: ReplayProps): JSX.Element {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (held || turn === turns.length) setPlaying(false);
    else if (playing) {
      const timer = setTimeout(() => onSeek(turn + 1), TURN_MS);
      return () => clearTimeout(timer);
    }
    return undefined;
  }, [playing, turn, held]);
  const toggle = (): void => {
    if (!playing) onSeek(turn === turns.length ? 0 : turn);
    setPlaying(!playing);
  };
  const last = turns[turn - 1];
  const describe = (nameCells: (cells: Cell[]) => string): string =>
    last ? `${clockText(last.at)} · ${describeTurn(last, nameCells)}` : "The start";
  const text = describe((cells) => count(cells.length, "cell"));
  return (
    <div class="replay">
      <Button label={playing ? "Pause" : "Play"} icon={playing ? "pause" : "play"} look="icon" act={toggle} />
      <input
        type="range"
        min={0}
        max={turns.length}
        value={turn}
        aria-label="Replay"
        aria-valuetext={`Move ${turn} of ${turns.length}. ${describe((cells) => cellNames(grid, cells))}`}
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
