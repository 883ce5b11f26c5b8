import type { ComponentChildren, JSX } from "preact";
import { type Exercise, type Feedback, withMark, withNudge } from "../../../src/coach/exercise";
import type { Illustration } from "../../../src/coach/illustration";
import { type Cell, CIRCLED, type Grid, type Mark, SHADED } from "../../../src/engine/grid";
import { cellName, list } from "../../../src/engine/phrases";
import type { Emphasis } from "../../../src/engine/reasoning/emphasis";
import { focusBoard, isOnBoard } from "../../board/focus";
import { Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { act, useKeys } from "../model/keys";
import { useSaved } from "../model/state";
import { useChain } from "./chain";
import { ShownBoard } from "./shown-board";

interface ExerciseViewProps {
  readonly exercise: Exercise;
  readonly heading: string;
  readonly prompt: Omit<Illustration, "marks">;
  /** Said once a whole puzzle is solved. */
  readonly after?: string;
  /** Above the heading. */
  readonly lead?: ComponentChildren;
  readonly nextLabel: string;
  onChange(exercise: Exercise): void;
  onNext(): void;
}

const ICONS: Readonly<Record<Feedback["kind"], string>> = {
  right: "pass",
  aside: "info",
  wrong: "error",
  nudge: "hint",
  answer: "hint",
};

/** A board that judges each mark, and the panel that speaks for it. */
export function ExerciseView(props: ExerciseViewProps): JSX.Element {
  const { exercise, heading, prompt, after = "", lead, nextLabel, onChange, onNext } = props;
  const { grid, marks, done, goal } = exercise;
  const solved = done && goal.kind === "solve";
  const feedback: Feedback | undefined = solved
    ? { kind: "right", heading: "Solved", text: after, marks, emphasis: {} }
    : exercise.feedback;
  const shown = feedback ?? { ...prompt, marks };
  const chain = useChain(shown.chain);
  const [tool, setTool] = useSaved<Mark>("tool", () => SHADED);

  const nudge = (): void => onChange(withNudge(exercise));
  const next = (): void => {
    focusBoard();
    onNext();
  };
  const dismiss = (): void => onChange({ ...exercise, feedback: undefined });
  useKeys((event) => {
    if (event.repeat) return false;
    if (done) return isOnBoard(event) && act(event, { Enter: onNext });
    return act(event, { n: nudge, h: nudge, Escape: dismiss });
  });
  const onMark = (cell: Cell, mark: Mark): void => onChange(withMark(exercise, { cell, mark }));

  return (
    <div class="workspace">
      <ShownBoard
        grid={grid}
        marks={shown.marks}
        emphasis={chain.emphasis ?? shown.emphasis}
        label={`${heading}. ${prompt.text}${pointedOut(grid, prompt.emphasis)}`}
        tool={tool}
        celebrating={solved}
        onMark={done ? undefined : onMark}
      />
      <div class="side">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
        <section class={feedback ? "words answered" : "words"} aria-label="Coach" tabIndex={0}>
          {lead}
          <div class="prompt" aria-live="polite">
            <h2>{heading}</h2>
            <p>{prompt.text}</p>
          </div>
          <div role="status">{feedback && <FeedbackCard key={feedback.text} feedback={feedback} />}</div>
          {chain.list}
        </section>
        <div class="controls">
          <div class="segments">
            <Button label="Shade" tip="A click shades (S)" pressed={tool === SHADED} act={() => setTool(SHADED)} />
            <Button label="Circle" tip="A click circles (C)" pressed={tool === CIRCLED} act={() => setTool(CIRCLED)} />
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

/** For a player who cannot see the cells that the words speak of. */
function pointedOut(grid: Grid, { matches, access }: Emphasis): string {
  const named = (name: string, cells: readonly Cell[] = []): string =>
    cells.length > 0 ? ` ${name}: ${list(cells.map((cell) => cellName(grid, cell)))}.` : "";
  return named("Underlined", matches) + named("Green", access);
}

function FeedbackCard({ feedback: { kind, heading, text } }: { feedback: Feedback }): JSX.Element {
  return (
    <div class={`card feedback ${kind}`}>
      <h3>
        <Icon name={ICONS[kind]} />
        {heading}
      </h3>
      <p>{text}</p>
      {kind === "wrong" && (
        <p class="dim">The mark is not kept. Try another, or press Escape to see the board as it was.</p>
      )}
    </div>
  );
}
