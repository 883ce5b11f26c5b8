import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { newExercise } from "../../../src/coach/exercise";
import type { Moment } from "../../../src/coach/moments";
import type { Review } from "../../../src/coach/review";
import { marksAfter } from "../../../src/coach/timeline";
import { argumentText } from "../../../src/engine/argument";
import { clamp, type Grid, withoutNumbers } from "../../../src/engine/grid";
import { FAMILY_DETAILS } from "../../../src/engine/techniques/families";
import { clockText } from "../../../src/format/time";
import { type Solve, titleOf } from "../../../src/play/statistics";
import { Actions, Button } from "../../controls/button";
import { useAnnouncement } from "../../controls/live-region";
import { ask, go, keep, state, useAnswer } from "../model/host";
import { act, useKeys } from "../model/keys";
import { ExerciseView } from "./exercise-view";
import { IllustratedBoard, useIllustration } from "./illustrated-board";
import { BoardPage, Notice, Statistic } from "./layouts";
import { Replay, TimeChart } from "./replay";
import { describeSolve } from "./solve-list";

export function ReviewPage({ id }: { id: string }): JSX.Element {
  // A solve is stored once its puzzle is graded, which may be a moment after its review is asked for.
  const found = useAnswer(() => ask("review", id), [id, state.overview.solved]);
  if (found && !(found instanceof Error)) return <Reviewed {...found} />;
  const missing = found?.message ?? "This solve is not among your stored solves, so it has no review.";
  return (
    <BoardPage title="Review" parent="progress">
      <Notice>{found === undefined ? "Going through your solve…" : missing}</Notice>
    </BoardPage>
  );
}

function Reviewed({ solve, review }: { solve: Solve; review: Review }): JSX.Element {
  const { part = 0, turn, retrying } = state.work;
  const moment = turn === undefined ? review.moments.at(part) : undefined;
  const grid = useMemo(() => withoutNumbers(review.grid, review.hidden), [review]);
  const retry = useMemo(
    () => retrying && moment && newExercise({ grid: review.grid, marks: moment.retry }, { kind: "solve" }),
    [retrying, moment],
  );
  const leave = (): void => keep({ retrying: false, underWay: false, boards: {} });
  return (
    <BoardPage
      title={`Review: ${titleOf(solve)}`}
      parent="progress"
      extra={retry && <Button label="Back to the review" act={leave} />}
    >
      {retry ? (
        <ExerciseView
          name="retry"
          exercise={retry}
          shownGrid={grid}
          heading="Try it again"
          text="Play on from here for as long as you like. Each mark is judged at once, and your solve stays as it was."
          nextLabel="Done"
          onNext={leave}
        />
      ) : (
        <ReviewView solve={solve} review={review} grid={grid} moment={moment} />
      )}
    </BoardPage>
  );
}

interface ReviewViewProps {
  readonly solve: Solve;
  readonly review: Review;
  readonly grid: Grid;
  /** Without a moment, the board shows the replay. */
  readonly moment?: Moment;
}

function ReviewView({ solve, review, grid, moment }: ReviewViewProps): JSX.Element {
  const { start, turns, moments, totals } = review;
  const turn = moment?.turn ?? state.work.turn ?? turns.length;
  const shown = useMemo(
    () => moment?.illustration ?? { marks: marksAfter(start, turns, turn), frames: [] },
    [moment, turn],
  );
  const { figure, sentences } = useIllustration(grid, shown);
  useAnnouncement(moment ? `${moment.heading}. ${moment.summary} ${argumentText(grid, shown.frames)}` : "");
  const seek = (to: number): void => keep({ turn: clamp(to, 0, turns.length) });
  const show = (at: number): void => keep({ part: at, turn: undefined });
  const opened = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => void opened.current?.firstElementChild?.scrollIntoView({ block: "nearest" }), [moment]);
  const numberKeys = Object.fromEntries(moments.map((_, at) => [at + 1, () => show(at)]));
  useKeys((event) => act(event, { ...numberKeys, ",": () => seek(turn - 1), ".": () => seek(turn + 1) }));

  return (
    <div class="workspace review">
      <IllustratedBoard grid={grid} marks={shown.marks} figure={figure} />
      <div class="timeline">
        <TimeChart review={review} turn={turn} moment={moment} onSeek={seek} onMoment={show} />
        <Replay review={review} turn={turn} held={moment !== undefined} onSeek={seek} />
      </div>
      <div class="side">
        <section class="words" aria-label="Moments">
          <div class="summary">
            <dl class="statistics">
              {review.ms > 0 && <Statistic name="Time" value={clockText(review.ms)} />}
              {review.ms > 0 && <Statistic name={totals.stalls === 1 ? "Stall" : "Stalls"} value={totals.stalls} />}
              <Statistic name={totals.mistakes === 1 ? "Mistake" : "Mistakes"} value={totals.mistakes} />
              <Statistic name={totals.leaps === 1 ? "Leap" : "Leaps"} value={totals.leaps} />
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
                {each === moment && <MomentDetails moment={each} sentences={sentences} />}
              </li>
            ))}
          </ol>
        </section>
      </div>
    </div>
  );
}

function MomentDetails({
  moment: { summary, family },
  sentences,
}: {
  moment: Moment;
  sentences?: JSX.Element;
}): JSX.Element {
  return (
    <div class="details">
      <p>{summary}</p>
      <Actions>
        <Button label="Try it again from here" look="primary" act={() => keep({ retrying: true })} />
        <Button label={`Drill ${FAMILY_DETAILS[family].name}`} act={() => go({ page: "drill", drill: family })} />
      </Actions>
      {sentences}
    </div>
  );
}
