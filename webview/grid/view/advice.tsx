import type { JSX } from "preact";
import { cellNames } from "../../../src/engine/phrases";
import { changesAny, describeRepair } from "../../../src/engine/repair/repair";
import { familyOf, techniqueName } from "../../../src/engine/techniques/ladder";
import { type Advice, hintText, reasoningHeading, skippedText } from "../../../src/play/advice";
import { Actions, Button } from "../../controls/button";
import { Choice } from "../../controls/choice";
import { Icon } from "../../controls/icon";
import { Continuations } from "../edit/continuations";
import { askWhy, check, dismiss, play, send } from "../input/moves";
import { run } from "../model/host";
import { change } from "../model/state";
import { ChainSteps } from "../parts/chain";
import type { Shown } from "../parts/shown";
import { TechniqueLink } from "../parts/technique-link";
import { Report } from "./report";

type Props<Kind> = Shown & { readonly advice: Extract<Advice, { kind: Kind }> };

const TONE_ICONS = { good: "pass", bad: "error", plain: "info" } as const;
const choose = (item: number, announcement: string) => (): void => change({ item, frame: undefined, announcement });

export function AdvicePanel(props: Shown & { readonly advice: Advice }): JSX.Element {
  return (
    <div class={`card advice ${props.advice.kind}`}>
      <div class="close">
        <Button label="Dismiss" icon="close" look="icon" tip="Dismiss (Escape)" act={dismiss} />
      </div>
      {body(props, props.advice)}
    </div>
  );
}

function body(shown: Shown, advice: Advice): JSX.Element {
  const note = (tone: keyof typeof TONE_ICONS, text: string, action?: JSX.Element): JSX.Element => (
    <>
      <p class={`message ${tone}`}>
        <Icon name={TONE_ICONS[tone]} />
        {text}
      </p>
      {action && <Actions>{action}</Actions>}
    </>
  );
  switch (advice.kind) {
    case "note":
      return note(advice.tone, advice.text);
    case "mistakes":
      return note(
        "bad",
        advice.text,
        <>
          <Button label={advice.rewinds ? "Rewind" : "Clear the wrong marks"} look="primary" single act={check} />
          <Button label="Why?" act={() => askWhy(advice.cells[0])} />
        </>,
      );
    case "incomplete":
      return note(
        "plain",
        advice.text,
        <Button label="Complete the shading" look="primary" act={() => run("completeShading")} />,
      );
    case "hint":
      return <Hint {...shown} advice={advice} />;
    case "reasoning":
      return <Reasoning {...shown} advice={advice} />;
    case "moves":
      return <Moves {...shown} advice={advice} />;
    case "repairs":
      return <Repairs {...shown} advice={advice} />;
    case "continuations":
      return <Continuations {...shown} advice={advice} />;
    case "report":
      return <Report {...shown} report={advice.report} />;
  }
}

function Hint(props: Props<"hint">): JSX.Element {
  const { step, stage } = props.advice;
  return (
    <>
      <h2>
        <TechniqueLink id={step.technique} />
      </h2>
      <p>{hintText(props.puzzle.grid, step, stage)}</p>
      <Actions>
        <Button
          label={stage === "nudge" ? "Show the cell" : "Make the move"}
          look="primary"
          tip="H"
          single
          act={() => run("hint")}
        />
        {stage === "cell" && <Button label="Explain" tip="E" act={() => run("explainHint")} />}
      </Actions>
      {stage === "reason" && <ChainSteps {...props} />}
    </>
  );
}

function Reasoning(props: Props<"reasoning">): JSX.Element {
  const { advice, state, puzzle } = props;
  const chosen = state.item ?? advice.steps.length - 1;
  const step = advice.steps[chosen];
  return (
    <>
      <h2>{reasoningHeading(puzzle.grid, advice)}</h2>
      {advice.skipped > 0 && <p class="dim">{skippedText(advice.skipped)}</p>}
      {advice.steps.length > 1 && (
        <ol class="choices">
          {advice.steps.map(({ text }, index) => (
            <Choice key={index} chosen={index === chosen} choose={choose(index, text)}>
              {text}
            </Choice>
          ))}
        </ol>
      )}
      <p>
        <TechniqueLink id={step.technique} />
        {advice.steps.length === 1 && `: ${step.text}`}
      </p>
      <ChainSteps {...props} />
    </>
  );
}

/** Only the first group starts open: the later ones can run to thousands of lines. */
function Moves({ advice: { steps }, state, puzzle }: Props<"moves">): JSX.Element {
  const groups = Map.groupBy(steps.keys(), (index) => techniqueName(steps[index].technique));
  const chosen = state.item === undefined ? undefined : steps[state.item];
  return (
    <>
      <h2>All moves from here</h2>
      {[...groups].map(([name, indexes], position) => (
        <details key={name} open={position === 0}>
          <summary>
            {name} <span class="dim">({indexes.length})</span>
          </summary>
          <ul class="choices">
            {indexes.map((index) => (
              <Choice key={index} chosen={index === state.item} choose={choose(index, steps[index].text)}>
                {index === state.item
                  ? steps[index].text
                  : cellNames(
                      puzzle.grid,
                      steps[index].moves.map(({ cell }) => cell),
                    )}
              </Choice>
            ))}
          </ul>
        </details>
      ))}
      {chosen && (
        <div class="actions pinned">
          <Button label="Make the move" look="primary" act={() => play(chosen.moves)} />
          {familyOf(chosen.technique)?.id === "chains" && (
            <Button label="Step through" act={() => askWhy(chosen.moves[0].cell)} />
          )}
          <TechniqueLink id={chosen.technique} />
        </div>
      )}
    </>
  );
}

function Repairs({ advice: { repairs }, state: { item = 0 }, puzzle }: Props<"repairs">): JSX.Element {
  return (
    <>
      <h2>Repairs</h2>
      <ul class="choices">
        {repairs
          .map(
            (repair) =>
              describeRepair(puzzle.grid, repair) +
              (changesAny(repair, puzzle.locked ?? []) ? ". It changes a locked number." : ""),
          )
          .map((text, index) => (
            <Choice key={index} chosen={index === item} choose={choose(index, text)}>
              {text}
            </Choice>
          ))}
      </ul>
      <Actions>
        <Button
          label="Apply"
          look="primary"
          act={() => send({ kind: "numbers", changes: [...repairs[item].changes] })}
        />
      </Actions>
    </>
  );
}
