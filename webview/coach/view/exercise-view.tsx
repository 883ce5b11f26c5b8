import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Prompt } from "../../../src/coach/course";
import { applyAction, type Exercise, type Feedback } from "../../../src/coach/exercise";
import type { Action } from "../../../src/coach/work";
import { type Argument, argumentText } from "../../../src/engine/argument";
import {
  CIRCLED,
  type Grid,
  MARK_NAMES,
  type Move,
  movesBetween,
  SHADED,
  sameValues,
  UNDECIDED,
} from "../../../src/engine/grid";
import { cellName } from "../../../src/engine/phrases";
import { focusBoard, isOnBoard } from "../../board/focus";
import { Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { announce } from "../../controls/live-region";
import { keep, state } from "../model/host";
import { act, useKeys } from "../model/keys";
import { IllustratedBoard, useIllustration } from "./illustrated-board";

interface ExerciseViewProps extends Prompt {
  /** The work keeps the player's actions on this board under this name. */
  readonly name: string;
  /** This is the exercise before any of those actions. */
  readonly exercise: Exercise;
  /** The board shows this in place of the exercise's grid, to leave some numbers out. */
  readonly shownGrid?: Grid;
  /** This stands above the heading. */
  readonly lead?: ComponentChildren;
  readonly nextLabel: string;
  onDone?(exercise: Exercise): void;
  onNext(): void;
}

const NO_FRAMES: Argument = [];

const describeMove = (grid: Grid, { cell, mark }: Move): string =>
  `${cellName(grid, cell)} ${mark === UNDECIDED ? "cleared" : MARK_NAMES[mark]}.`;

const ICONS: Readonly<Record<Feedback["kind"], string>> = {
  right: "pass",
  aside: "info",
  wrong: "error",
  nudge: "hint",
  answer: "hint",
};

/** Shows a board that judges each mark, and the panel that speaks for it. */
export function ExerciseView(props: ExerciseViewProps): JSX.Element {
  const { name, heading, text, frames = NO_FRAMES, after, spokenHelp, lead, nextLabel, onDone, onNext } = props;
  const { boards = {}, tool = SHADED } = state.work;
  // The stored actions are replayed once for each board, and each later one is applied as it comes.
  const played = useMemo(
    () => ({ exercise: (boards[name] ?? []).reduce(applyAction, props.exercise) }),
    [name, props.exercise],
  );
  const { exercise } = played;
  const { marks, given, done, goal } = exercise;
  const grid = props.shownGrid ?? exercise.grid;
  const solved = done && goal.kind === "solve";
  const feedback = useMemo(
    (): Feedback | undefined =>
      solved
        ? { kind: "right", heading: "Solved", marks, frames: after ? [{ sentence: [after] }] : [] }
        : exercise.feedback,
    [exercise],
  );
  const shown = feedback ?? { marks, frames: goal.kind === "solve" && !sameValues(marks, given) ? NO_FRAMES : frames };
  const { figure, sentences } = useIllustration(grid, shown);
  // A screen reader may take two announcements in either order, so all that is new goes into one.
  const announced = useRef<{ name?: string; exercise: Exercise }>({ exercise });
  useEffect(() => {
    const before = announced.current;
    announced.current = { name, exercise };
    const news =
      before.name === name
        ? movesBetween(before.exercise.marks, marks).map((move) => describeMove(grid, move))
        : [`${heading}.`, text, argumentText(grid, frames), spokenHelp];
    const sequel = done ? "Press Enter to go on." : feedback?.refuted && "The mark is not kept.";
    const verdict = feedback ? [`${feedback.heading}.`, argumentText(grid, feedback.frames), sequel] : [];
    announce([...news, ...verdict].filter(Boolean).join(" "));
  }, [exercise]);

  const perform = (action: Action): void => {
    const before = played.exercise;
    played.exercise = applyAction(before, action);
    keep({ underWay: true, boards: { ...state.work.boards, [name]: [...(state.work.boards?.[name] ?? []), action] } });
    if (played.exercise.done && !before.done) onDone?.(played.exercise);
  };
  const nudge = (): void => perform("nudge");
  const next = (): void => {
    focusBoard();
    onNext();
  };
  useKeys((event) => {
    if (event.repeat) return false;
    if (done) return isOnBoard(event) && act(event, { Enter: onNext });
    return act(event, { n: nudge, h: nudge, Escape: feedback && (() => perform("dismiss")) });
  });

  return (
    <div class="workspace">
      <IllustratedBoard
        grid={grid}
        marks={shown.marks}
        figure={figure}
        tool={tool}
        celebrating={solved}
        onMark={done ? undefined : (cell, mark) => perform({ cell, mark })}
      />
      <div class="side">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
        <section class={feedback ? "words answered" : "words"} aria-label="Coach" tabIndex={0}>
          {lead}
          <div class="prompt">
            <h2>{heading}</h2>
            <p>{text}</p>
          </div>
          {feedback ? (
            <FeedbackCard key={boards[name]?.length} feedback={feedback}>
              {sentences}
            </FeedbackCard>
          ) : (
            sentences
          )}
        </section>
        <div class="controls">
          <div class="segments">
            <Button
              label="Shade"
              tip="A click shades (S)"
              pressed={tool === SHADED}
              act={() => keep({ tool: SHADED })}
            />
            <Button
              label="Circle"
              tip="A click circles (C)"
              pressed={tool === CIRCLED}
              act={() => keep({ tool: CIRCLED })}
            />
          </div>
          {done ? (
            <Button label={nextLabel} look="primary" tip={`${nextLabel} (Enter)`} single act={next} />
          ) : (
            <Button
              label={feedback?.kind === "nudge" ? "Show the move" : "Nudge"}
              disabled={feedback?.kind === "answer"}
              icon="hint"
              tip="Where to look, and again for the move (N)"
              single
              act={nudge}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function FeedbackCard({
  feedback: { kind, heading },
  children,
}: {
  feedback: Feedback;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`card feedback ${kind}`}>
      <h3>
        <Icon name={ICONS[kind]} />
        {heading}
      </h3>
      {children}
      {kind === "wrong" && <p class="dim">The mark is not kept. Try another, or press Escape.</p>}
    </div>
  );
}
