import { Fragment, type JSX } from "preact";
import { count } from "../../../src/engine/phrases";
import type { Chain } from "../../../src/engine/techniques/technique";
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
  const frames = framesOf(chain, state.opened);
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
        {frames.map(({ text, number, depth, inner }, frame) => (
          <Fragment key={frame}>
            {" "}
            <Choice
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
            {inner && <InnerChainToggle {...{ inner, frame, depth }} opened={state.opened} />}
          </Fragment>
        ))}
      </ol>
    </div>
  );
}

interface ToggleProps {
  readonly inner: Chain;
  readonly frame: number;
  readonly depth: number;
  readonly opened?: readonly Chain[];
}

/** It chooses its own step, since the steps after that one change their places. */
function InnerChainToggle({ inner, frame, depth, opened = [] }: ToggleProps): JSX.Element {
  const open = opened.includes(inner);
  const toggle = (): void =>
    change({ frame, opened: open ? opened.filter((one) => one !== inner) : [...opened, inner] });
  return (
    <li class={`inner-chain depth-${Math.min(depth, 2)}`}>
      <button type="button" class="link" aria-expanded={open} onClick={toggle}>
        {open ? "Hide" : "Show"} its {count(inner.steps.length - 1, "step")}
      </button>
    </li>
  );
}
