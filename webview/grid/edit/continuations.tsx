import type { JSX } from "preact";
import { cellName, list } from "../../../src/engine/phrases";
import type { Advice } from "../../../src/play/advice";
import { Actions, Button } from "../../controls/button";
import { Choice } from "../../controls/choice";
import { sendTyped } from "../input/selection";
import { change } from "../model/state";
import type { Shown } from "../parts/shown";
import { TechniqueLink } from "../parts/technique-link";

type Props = Shown & { readonly advice: Extract<Advice, { kind: "continuations" }> };

export function Continuations({ advice, state: { item = 0 }, puzzle: { grid } }: Props): JSX.Element {
  const { changes, step } = advice.continuations[item];
  const place = (): void => {
    sendTyped(changes);
    change({ cursor: step.moves[0].cell, anchor: undefined });
  };
  return (
    <>
      <h2>Continue with {advice.family}</h2>
      <ul class="choices">
        {advice.continuations.map((continuation, index) => (
          <Choice
            key={index}
            chosen={index === item}
            choose={() => change({ item: index, announcement: continuation.step.text })}
          >
            {list(continuation.changes.map(({ cell, to }) => `${to} at ${cellName(grid, cell)}`))}
            {continuation.opens && <span class="dim">new opening</span>}
          </Choice>
        ))}
      </ul>
      <Actions>
        <Button label="Place" look="primary" single act={place} />
      </Actions>
      <p>
        <TechniqueLink id={step.technique} />: {step.text}
      </p>
    </>
  );
}
