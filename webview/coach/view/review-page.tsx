import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Exercise, newExercise } from "../../../src/coach/exercise";
import type { Moment } from "../../../src/coach/moments";
import type { Review } from "../../../src/coach/review";
import { marksAfter } from "../../../src/coach/timeline";
import { clamp } from "../../../src/engine/grid";
import { FAMILY_DETAILS } from "../../../src/engine/techniques/families";
import { clockText } from "../../../src/format/time";
import { type Solve, titleOf } from "../../../src/play/statistics";
import { Actions, Button } from "../../controls/button";
import { ask } from "../model/host";
import { act, useKeys } from "../model/keys";
import { go, useAnswer, useSaved } from "../model/state";
import { useChain } from "./chain";
import { ExerciseView } from "./exercise-view";
import { Figure } from "./figure";
import { BoardPage, Notice } from "./layouts";
import { Replay } from "./replay";
import { ShownBoard } from "./shown-board";
import { describeSolve } from "./solve-list";
import { TimeChart } from "./time-chart";

const NO_EMPHASIS = {};
const RETRY_PROMPT = {
  text: "Play on from here for as long as you like. Each mark is judged at once, and your solve stays as it was.",
  emphasis: NO_EMPHASIS,
};

export function ReviewPage({ id, solved }: { id: string; solved: number }): JSX.Element {
  // A solve is stored once its puzzle is graded, which may be a moment after its review is asked for.
  const found = useAnswer(() => ask("review", id), [id, solved]);
  const [retry, setRetry] = useSaved<Exercise | null>("retry", () => null);
  if (!found || found instanceof Error) {
    const missing = found?.message ?? "This solve is not among your stored solves, so it has no review.";
    return (
      <BoardPage title="Review" parent="progress">
        <Notice>{found === undefined ? "Going through your solve…" : missing}</Notice>
      </BoardPage>
    );
  }
  const { solve, review } = found;
  const leave = (): void => setRetry(null);
  const onRetry = (moment: Moment): void =>
    setRetry(newExercise({ grid: review.grid, marks: moment.retry }, { kind: "solve" }));
  return (
    <BoardPage
      title={`Review: ${titleOf(solve)}`}
      parent="progress"
      extra={retry && <Button label="Back to the review" act={leave} />}
    >
      {retry ? (
        <ExerciseView
          exercise={retry}
          heading="Try it again"
          prompt={RETRY_PROMPT}
          nextLabel="Done"
          onChange={setRetry}
          onNext={leave}
        />
      ) : (
        <ReviewView solve={solve} review={review} onRetry={onRetry} />
      )}
    </BoardPage>
  );
}

/** The board shows a moment, or else the replay after some frames. */
interface Place {
  readonly frame: number;
  readonly moment?: number;
}

function ReviewView({
  solve,
  review,
  onRetry,
}: {
  solve: Solve;
  review: Review;
  onRetry(moment: Moment): void;
}): JSX.Element {
  const { grid, start, frames, moments, totals } = review;
  const placeOf = (moment: number): Place =>
    moments[moment] ? { frame: moments[moment].frame, moment } : { frame: frames.length };
  const [{ frame, moment: index }, setPlace] = useSaved("place", () => placeOf(0));
  const moment = index === undefined ? undefined : moments[index];
  const chain = useChain(moment?.illustration.chain);
  const replayed = useMemo(() => marksAfter(start, frames, frame), [frame]);
  const seek = (to: number): void => setPlace({ frame: clamp(to, 0, frames.length) });
  const show = (at: number): void => setPlace(placeOf(at));
  const opened = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => void opened.current?.firstElementChild?.scrollIntoView({ block: "nearest" }), [index]);
  const numberKeys = Object.fromEntries(moments.map((_, at) => [at + 1, () => show(at)]));
  useKeys((event) => act(event, { ...numberKeys, ",": () => seek(frame - 1), ".": () => seek(frame + 1) }));

  return (
    <div class="workspace review">
      <ShownBoard
        grid={grid}
        marks={moment?.illustration.marks ?? replayed}
        label={moment?.heading ?? `After move ${frame} of ${frames.length}`}
        emphasis={chain.emphasis ?? moment?.illustration.emphasis ?? NO_EMPHASIS}
      />
      <div class="timeline">
        <TimeChart review={review} frame={frame} moment={moment} onSeek={seek} onMoment={show} />
        <Replay review={review} frame={frame} held={moment !== undefined} onSeek={seek} />
      </div>
      <div class="side">
        <section class="words" aria-label="Moments">
          <div class="summary">
            <dl class="figures">
              {review.ms > 0 && <Figure name="Time" value={clockText(review.ms)} />}
              {review.ms > 0 && <Figure name={totals.stalls === 1 ? "Stall" : "Stalls"} value={totals.stalls} />}
              <Figure name={totals.mistakes === 1 ? "Mistake" : "Mistakes"} value={totals.mistakes} />
              <Figure name={totals.leaps === 1 ? "Leap" : "Leaps"} value={totals.leaps} />
            </dl>
            <p class="dim">{describeSolve(solve)}</p>
          </div>
          <ol class="moments">
            {moments.map((each, at) => (
              <li key={at} ref={each === moment ? opened : undefined} class={each === moment ? "card open" : "card"}>
                <button type="button" aria-expanded={each === moment} onClick={() => show(at)}>
                  <span class={`pin ${each.kind}`}>{at + 1}</span>
                  <b>{each.heading}</b>
                  {review.ms > 0 && <span class="dim number">at {clockText(each.at)}</span>}
                </button>
                <div aria-live="polite">
                  {each === moment && <MomentDetails moment={each} chain={chain.list} onRetry={onRetry} />}
                </div>
              </li>
            ))}
          </ol>
        </section>
      </div>
    </div>
  );
}

function MomentDetails({
  moment,
  chain,
  onRetry,
}: {
  moment: Moment;
  chain?: JSX.Element;
  onRetry(moment: Moment): void;
}): JSX.Element {
  const { summary, illustration, family } = moment;
  return (
    <div class="details">
      <p>{summary}</p>
      {illustration.text && <p class="dim">{illustration.text}</p>}
      <Actions>
        <Button label="Try it again from here" look="primary" act={() => onRetry(moment)} />
        <Button label={`Drill ${FAMILY_DETAILS[family].name}`} act={() => go({ page: "drill", drill: family })} />
      </Actions>
      {chain}
    </div>
  );
}
