import type { JSX } from "preact";
import { Button } from "../../controls/button";
import { Choice } from "../../controls/choice";
import { Icon } from "../../controls/icon";
import { stepChain } from "../input/keyboard";
import { framesOf } from "../scene";
import { change } from "../state";
import type { Shown } from "./shown";

/** The steps of the chain on the board, if there is one. */
export function ChainSteps({ scene: { chain }, state, puzzle }: Shown): JSX.Element | null {
  if (!chain) return null;
  const frames = framesOf(chain);
  return (
    <div class="chain">
      <div class="stepper">
        <Button
          label="Previous step"
          icon="previous"
          look="icon"
          tip="Previous step ([)"
          act={() => stepChain(puzzle, -1)}
        />
        <Button label="Next step" icon="forward" look="icon" tip="Next step (])" act={() => stepChain(puzzle, 1)} />
        <span class="dim">
          {state.frame === undefined ? "Step through the chain" : `${state.frame + 1} of ${frames.length}`}
        </span>
      </div>
      <ol class="choices">
        {frames.map(({ text, number, depth }, frame) => (
          <Choice
            key={frame}
            kind={`depth-${Math.min(depth, 2)}`}
            chosen={frame === state.frame}
            choose={() => change({ frame, announcement: text })}
          >
            {number === undefined ? (
              <span class="bad">
                <Icon name="error" />
              </span>
            ) : (
              <span class="link-number">{number}</span>
            )}
            <span>{text}</span>
          </Choice>
        ))}
      </ol>
    </div>
  );
}
