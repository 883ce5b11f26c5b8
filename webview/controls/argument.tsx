import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Argument, type Frame, plainText } from "../../src/engine/argument";
import type { Grid, Marks } from "../../src/engine/grid";
import { count } from "../../src/engine/phrases";
import { positionStyles } from "../board/cell-styles";
import { focusBoard } from "../board/focus";
import { Picture } from "../board/picture";
import { Button } from "./button";
import { announce } from "./live-region";
import { SentenceView } from "./sentence";

/** A frame's place in an argument whose inner arguments are written out, each after the frame that it proves. */
interface Line {
  readonly frame: Frame;
  /** The indexes of the lines that this one helps to prove, outermost first. */
  readonly parents: readonly number[];
}

function linesOf(argument: Argument, parents: readonly number[] = [], lines: Line[] = []): Line[] {
  for (const frame of argument) {
    lines.push({ frame, parents });
    if (frame.inner) linesOf(frame.inner, [...parents, lines.length - 1], lines);
  }
  return lines;
}

/** A place past the end means the last frame, so `Infinity` shows the conclusion. */
function placeIn(lines: readonly Line[], at: number): number {
  return at < lines.length ? at : lines.findLastIndex(({ parents }) => parents.length === 0);
}

/** An inner argument is listed only while the frame in turn lies inside it. */
function listedPlaces(lines: readonly Line[], at: number): number[] {
  return [...lines.keys()].filter((index) => lines[index].parents.every((one) => lines[at].parents.includes(one)));
}

/** Gives the frame at a place, for the board to draw. */
export function frameAt(argument: Argument, at = 0): Frame | undefined {
  const lines = linesOf(argument);
  return lines[placeIn(lines, at)]?.frame;
}

/** Gives the place of the next or the previous listed frame, or the same place at either end. */
export function placeAfter(argument: Argument, from: number | undefined, by: number): number {
  const lines = linesOf(argument);
  const at = placeIn(lines, from ?? 0);
  const places = listedPlaces(lines, at);
  return places[places.indexOf(at) + by] ?? at;
}

interface ArgumentProps {
  readonly grid: Grid;
  /** The marks that the frames are drawn over. */
  readonly marks: Marks;
  readonly argument: Argument;
  /** The place of the frame that the board shows. */
  readonly at?: number;
  /** Buttons that stand beside those that step. */
  readonly children?: ComponentChildren;
  go(at: number): void;
}

/** Lists the sentences of an argument, and steps through them. Every page shows every reason with this. */
export function ArgumentView({ grid, marks, argument, at: wanted = 0, children, go }: ArgumentProps): JSX.Element {
  const lines = linesOf(argument);
  const at = placeIn(lines, wanted);
  const places = listedPlaces(lines, at);
  const list = useRef<HTMLOListElement>(null);
  const announced = useRef({ argument, at });
  const reveal = (): void => list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  useLayoutEffect(() => {
    addEventListener("resize", reveal);
    return () => removeEventListener("resize", reveal);
  }, []);
  useLayoutEffect(() => {
    reveal();
    // Whoever shows a new argument announces it, so only a step within one is announced here.
    if (announced.current.argument === argument && announced.current.at !== at)
      announce(plainText(grid, lines[at].frame.sentence));
    announced.current = { argument, at };
  }, [argument, at]);
  const choose = (event: MouseEvent, place: number): void => {
    if (event.detail > 0) focusBoard();
    go(place);
  };
  const steps = lines.length > 1;
  return (
    <div class="argument">
      {(steps || children) && (
        <div class="actions">
          {children}
          {steps && <Stepper index={places.indexOf(at)} length={places.length} go={(index) => go(places[index])} />}
        </div>
      )}
      <ol class="frames" ref={list}>
        {places.map((place) => {
          const { frame, parents } = lines[place];
          const sentence = <SentenceView grid={grid} marks={marks} frame={frame} />;
          const isOpen = lines[at].parents.includes(place);
          return (
            <li key={place} style={{ "--depth": parents.length }}>
              {steps ? (
                <button
                  type="button"
                  class="frame"
                  aria-current={place === at}
                  onClick={(event) => choose(event, place)}
                >
                  {sentence}
                </button>
              ) : (
                sentence
              )}
              {frame.inner && (
                <button
                  type="button"
                  class="link"
                  aria-expanded={isOpen}
                  onClick={(event) => choose(event, isOpen ? place : place + 1)}
                >
                  {isOpen ? "Hide" : "Show"} its {count(frame.inner.length, frame.oneShaded?.length ? "case" : "step")}
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Stepper({ index, length, go }: { index: number; length: number; go(index: number): void }): JSX.Element {
  // A button that is disabled at the end would drop the keyboard's focus, so it stays enabled and does nothing.
  const step = (by: number) => (): void => void (index + by >= 0 && index + by < length && go(index + by));
  return (
    <div class="stepper">
      <Button label="Previous step" icon="previous" look="icon" tip="Previous step ([)" act={step(-1)} />
      <span class="dim">
        {index + 1}/{length}
      </span>
      <Button label="Next step" icon="forward" look="icon" tip="Next step (])" act={step(1)} />
    </div>
  );
}

interface ExampleProps {
  readonly grid: Grid;
  readonly marks: Marks;
  readonly frames: Argument;
  readonly label?: string;
}

/** Shows an argument under a small board of its own. */
export function Example({ grid, marks, frames, label = "An example" }: ExampleProps): JSX.Element {
  const [at, setAt] = useState(0);
  return (
    <div class="example">
      <Picture styles={positionStyles({ grid, marks, figure: frameAt(frames, at) })} label={label} />
      <ArgumentView grid={grid} marks={marks} argument={frames} at={at} go={setAt} />
    </div>
  );
}
