import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Moment } from "../../../src/coach/moments";
import type { Review } from "../../../src/coach/review";
import type { Turn } from "../../../src/coach/timeline";
import { type Cell, cellsOf, MARK_NAMES } from "../../../src/engine/grid";
import { cellNames, count } from "../../../src/engine/phrases";
import { clockText } from "../../../src/format/time";
import { Button } from "../../controls/button";

interface TimeChartProps {
  readonly review: Review;
  /** So many turns are on the board. */
  readonly turn: number;
  readonly moment?: Moment;
  onSeek(turn: number): void;
  onMoment(index: number): void;
}

/** Says how far along the chart a reading of the clock lies, from 0 to 100. With no clock, the moves are evenly spaced. */
const across = ({ ms, turns }: Review, at: number, turn: number): number =>
  100 * (ms > 0 ? at / ms : turn / Math.max(1, turns.length));

/** Gives the paths, in a box of 100 by 100: the right shadings as they grow, and the times with a wrong mark. */
function pathsOf(review: Review): { shaded: string; wrong: string } {
  const { turns, shadings } = review;
  const y = (shaded: number): number => 100 - (96 * shaded) / Math.max(1, shadings.all);
  const x = (index: number): number => (index < turns.length ? across(review, turns[index].at, index + 1) : 100);
  return {
    shaded: `M0 ${y(shadings.given)}${turns.map(({ shaded }, index) => `H${x(index)}V${y(shaded)}`).join("")}H100`,
    wrong: turns.map(({ wrong }, index) => (wrong > 0 ? `M${x(index)} 100H${x(index + 1)}` : "")).join(""),
  };
}

/** Charts the shaded cells against time. It is for the pointer: the slider and the list of moments do the same by keyboard. */
export function TimeChart({ review, turn, moment, onSeek, onMoment }: TimeChartProps): JSX.Element {
  const { turns, ms, stalls, moments } = review;
  const paths = useMemo(() => pathsOf(review), [review]);
  const seek = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    const plot = event.currentTarget as HTMLElement;
    plot.setPointerCapture(event.pointerId);
    const { left, width } = plot.getBoundingClientRect();
    // Each end of the chart leads to that end of the solve.
    const pointed = (101 * (event.clientX - left)) / width;
    onSeek(turns.findLastIndex(({ at }, index) => across(review, at, index + 1) <= pointed) + 1);
  };
  const playhead = across(review, moment?.at ?? turns[turn - 1]?.at ?? 0, turn);
  return (
    <div class="time-chart" aria-hidden="true">
      <div class="pins">
        {pinPlaces(review).map((left, index) => (
          <button
            key={index}
            type="button"
            tabIndex={-1}
            class={`pin ${moments[index].kind}${moments[index] === moment ? " chosen" : ""}`}
            style={{ left }}
            title={moments[index].heading}
            onClick={() => onMoment(index)}
          >
            {index + 1}
          </button>
        ))}
      </div>
      <div class="plot" onPointerDown={seek} onPointerMove={seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {stalls.map(({ from, to }) => (
            <rect
              key={from}
              class="stalled"
              x={across(review, from, 0)}
              width={across(review, to - from, 0)}
              height="100"
            />
          ))}
          <path class="under" d={`${paths.shaded}V100H0Z`} />
          <path class="curve" d={paths.shaded} />
          <path class="erring" d={paths.wrong} />
          <path class="playhead" d={`M${playhead} 0V100`} />
        </svg>
      </div>
      <div class="axis dim">
        <span>{ms > 0 ? "0:00" : "First move"}</span>
        <span class="legend">
          <span>
            <span class="swatch progress" />
            Shaded cells
          </span>
          {stalls.length > 0 && (
            <span>
              <span class="swatch stalled" />
              Stall
            </span>
          )}
          {paths.wrong && (
            <span>
              <span class="swatch erring" />
              Wrong mark
            </span>
          )}
        </span>
        <span>{ms > 0 ? clockText(ms) : "Last"}</span>
      </div>
    </div>
  );
}

const PIN_PX = 22;

/** Each pin is at its time, but pushed aside as far as it takes to cover no other and to stay on the chart. */
function pinPlaces(review: Review): string[] {
  const places = review.moments.map(({ at, turn }) => across(review, at, turn));
  return places.map((_, index) => {
    const pushed = places.slice(0, index + 1).map((place, earlier) => `${place}% + ${(index - earlier) * PIN_PX}px`);
    return `min(max(${pushed.join()}), 100% - ${(places.length - 1 - index) * PIN_PX}px)`;
  });
}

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
    const cells = cellsOf(moves.filter(({ mark }) => mark === wanted));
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
