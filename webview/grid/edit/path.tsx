import type { JSX } from "preact";
import { plainText, say } from "../../../src/engine/argument";
import { clamp } from "../../../src/engine/grid";
import { count } from "../../../src/engine/phrases";
import type { Path as SolvingPath } from "../../../src/engine/setting/path";
import { familyOf } from "../../../src/engine/techniques/ladder";
import { Actions, Button } from "../../controls/button";
import { Choice } from "../../controls/choice";
import { SentenceView } from "../../controls/sentence";
import { host } from "../model/host";
import { change } from "../model/state";
import { Reason, TechniqueLink } from "../parts/reason";
import type { Shown } from "../parts/shown";

/** A long path lists only so many steps, around the chosen one. The slider reaches them all. */
const MOST_LISTED = 120;

const show = (shown: boolean) => (): void => host.postMessage({ type: "showDraft", shown });

export function Path(props: Shown): JSX.Element {
  const { draftShown, path, verdict } = props.snapshot;
  if (!draftShown)
    return (
      <Actions>
        <Button
          label="Show the path"
          icon="eye"
          tip="Show what the numbers force. That gives away the solution"
          act={show(true)}
        />
      </Actions>
    );
  const openings = path?.steps.filter(({ opening }) => opening).length ?? 0;
  return (
    <div class="group path">
      <div class="heading">
        <h2>Path</h2>
        <span class="dim">
          {path?.steps.length ? `${count(path.steps.length, "step")}, ${count(openings, "opening")}` : ""}
        </span>
        <Button label="Hide the path" icon="eye-closed" look="icon" act={show(false)} />
      </div>
      {verdict?.solutions.length === 0 && <p class="dim">There is none without a solution.</p>}
      {path?.steps.length === 0 && <p class="dim">No step yet. Type a few equal numbers, such as 3 1 3.</p>}
      {path && path.steps.length > 0 && <Steps {...props} path={path} />}
    </div>
  );
}

function Steps(props: Shown & { readonly path: SolvingPath }): JSX.Element {
  const { state, puzzle, snapshot } = props;
  const { steps, standstill } = props.path;
  const at = Math.min(state.pathStep ?? steps.length, steps.length);
  const harder = snapshot.soFar?.forced.filter((mark, cell) => mark !== snapshot.soFar?.marks[cell]).length;
  const ending =
    standstill.length === 0 ? ["Solved"] : say`Stands still at ${{ cells: standstill, words: "these cells" }}`;
  const textAt = (index: number): string => steps[index]?.step.text ?? plainText(puzzle.grid, ending);
  const choose = (index: number): void => change({ pathStep: index, frame: undefined });
  const first = clamp(at - MOST_LISTED / 2, 0, steps.length - MOST_LISTED);
  return (
    <>
      <input
        type="range"
        aria-label="Step of the path"
        aria-valuetext={textAt(at)}
        min={0}
        max={steps.length}
        value={at}
        onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      />
      <ol class="choices">
        {steps.slice(first, first + MOST_LISTED).map(({ step, opening }, index) => (
          <Choice key={first + index} chosen={first + index === at} choose={() => choose(first + index)}>
            <span class={`swatch tier-${familyOf(step.technique)?.tier}`} />
            <span class="step-name">{familyOf(step.technique)?.name}</span>
            {opening && <span class="dim">opening</span>}
            <SentenceView {...puzzle} frame={{ sentence: say`${step.moves[0].cell}`, known: step.moves }} />
          </Choice>
        ))}
        <Choice chosen={at === steps.length} choose={() => choose(steps.length)}>
          <SentenceView
            {...puzzle}
            frame={{ sentence: [...ending, harder ? `. A higher tier forces ${count(harder, "more cell")}.` : ""] }}
          />
        </Choice>
      </ol>
      {at < steps.length && !snapshot.advice && (
        <Reason scene={props.scene}>
          <TechniqueLink id={steps[at].step.technique} />
        </Reason>
      )}
    </>
  );
}
