import type { JSX } from "preact";
import { BLANK, UNDECIDED } from "../../../src/engine/grid";
import { describeVerdict, overlayAction } from "../../../src/engine/reasoning/verdict";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { SentenceView } from "../../controls/sentence";
import { run } from "../model/host";
import { change } from "../model/state";
import { Reason } from "../parts/reason";
import type { Shown } from "../parts/shown";

/** The index is the number of solutions. */
const VERDICT_STYLES = [
  { tone: "bad", icon: "error" },
  { tone: "good", icon: "pass" },
  { tone: "warn", icon: "warning" },
];

export function VerdictCard(props: Shown): JSX.Element {
  const { state, snapshot, puzzle } = props;
  const { verdict, overlay, soFar } = snapshot;
  const conflict = verdict?.conflict;
  // An unfinished draft is bound to have several solutions, so it gets no warning.
  const blanks = puzzle.grid.numbers.filter((number) => number === BLANK).length;
  const solutions = verdict?.solutions.length ?? (soFar?.forced.includes(UNDECIDED) ? 2 : undefined);
  if (blanks * 2 > puzzle.marks.length && (solutions ?? 2) === 2) return <Progress {...props} />;
  return (
    <div class="card verdict">
      {verdict ? (
        <p class={`message ${VERDICT_STYLES[verdict.solutions.length].tone}`}>
          <Icon name={VERDICT_STYLES[verdict.solutions.length].icon} />
          <b>{describeVerdict(verdict)}</b>
        </p>
      ) : (
        <p class="message dim">Solving…</p>
      )}
      {conflict && !state.conflictShown && (
        <p>
          <SentenceView {...puzzle} frame={conflict.frames[0]} />
        </p>
      )}
      <Actions>
        {solutions === 1 ? (
          <Button
            label="Minimise"
            tip="Blank every number that the puzzle can do without"
            act={() => run("minimise")}
          />
        ) : (
          <Button
            label="Repair"
            tip="Change as few numbers as it takes to make the solution unique"
            act={() => run("repair")}
          />
        )}
        {(Boolean(solutions) || overlay !== null) && (
          <Button label={overlayAction(solutions ?? 1, overlay)} act={() => run("showSolution")} />
        )}
        {conflict && conflict.frames.length > 1 && (
          <Button
            label="Show why"
            pressed={Boolean(state.conflictShown)}
            act={() => change({ conflictShown: !state.conflictShown, frame: undefined })}
          />
        )}
      </Actions>
      {state.conflictShown && !snapshot.advice && <Reason scene={props.scene} />}
    </div>
  );
}

function Progress({ snapshot: { soFar }, puzzle: { marks } }: Shown): JSX.Element {
  const forced = soFar?.forced.filter((mark) => mark !== UNDECIDED).length;
  return <p class="dim progress">{forced !== undefined && `${forced} of ${marks.length} cells forced so far.`}</p>;
}
