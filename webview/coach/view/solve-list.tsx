import type { JSX } from "preact";
import { SOLVES_PER_PAGE } from "../../../src/coach/overview";
import { capitalise } from "../../../src/engine/phrases";
import { describeHelp } from "../../../src/format/help";
import { clockText } from "../../../src/format/time";
import { kindName, type Solve, titleOf } from "../../../src/play/statistics";
import { Actions, Button } from "../../controls/button";
import { ask, go, keep, state, tell, useAnswer } from "../model/host";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

/** Gives the day and the hour, the size and tier unless the title says those, and the help taken. */
export function describeSolve(solve: Solve): string {
  const date = new Date(solve.day);
  const kind = kindName(solve, solve.tier);
  const parts = [
    Number.isNaN(date.getTime()) ? "" : DATE.format(date) + (solve.puzzle ? `, ${TIME.format(solve.time)}` : ""),
    titleOf(solve) === kind ? "" : kind,
    solve.replay ? "Replay" : "",
    capitalise(describeHelp(solve)),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function SolveList(): JSX.Element {
  const { overview } = state;
  const { solved, latest } = overview;
  const setPage = (part: number): void => keep({ part });
  const lastPage = Math.ceil(solved / SOLVES_PER_PAGE) - 1;
  const page = Math.min(state.work.part ?? 0, lastPage);
  const skip = page * SOLVES_PER_PAGE;
  const older = useAnswer(async () => (page > 0 ? ask("solves", page) : latest), [page, overview]);
  const solves = page > 0 ? older : latest;
  return (
    <section>
      <div class="spread">
        <h2>Solves</h2>
        {lastPage > 0 && (
          <Actions>
            <span class="dim" role="status">
              {skip + 1} to {Math.min(solved, skip + SOLVES_PER_PAGE)} of {solved.toLocaleString("en")}
            </span>
            <Button label="Newer" icon="previous" look="icon" act={() => setPage(Math.max(0, page - 1))} />
            <Button label="Older" icon="forward" look="icon" act={() => setPage(Math.min(lastPage, page + 1))} />
          </Actions>
        )}
      </div>
      <ul class="solves">
        {/* The rows are keyed by place, so that the focus stays in the list when a solve is removed. */}
        {!(solves instanceof Error) && solves?.map((solve, index) => <SolveRow key={index} solve={solve} />)}
      </ul>
    </section>
  );
}

function SolveRow({ solve }: { solve: Solve }): JSX.Element {
  const [title, description] = [titleOf(solve), describeSolve(solve)];
  return (
    <li>
      <span class="about">
        <b>{title}</b>
        <span class="dim">{description}</span>
      </span>
      <span class="number">{solve.ms === undefined ? "" : clockText(solve.ms)}</span>
      {/* A solve of release 1.0.0 kept no log. */}
      <Button
        label={`Review ${title}`}
        text="Review"
        disabled={!solve.puzzle}
        act={() => go({ page: "review", solve: solve.id })}
      />
      <Button
        label={`Remove ${title}`}
        icon="trash"
        look="icon"
        single
        act={() => tell("removeSolve", { id: solve.id, description })}
      />
    </li>
  );
}
