import { Fragment, type JSX } from "preact";
import { clamp } from "../../src/engine/grid";
import { count } from "../../src/engine/phrases";
import type { ChainFrame } from "../../src/engine/reasoning/emphasis";
import type { Chain } from "../../src/engine/techniques/technique";
import { Button } from "./button";
import { Choice } from "./choice";
import { Icon } from "./icon";

/** The frame that is on the board, and the inner chains that are listed. */
export interface ChainPlace {
  readonly frame?: number;
  readonly opened?: readonly Chain[];
}

interface ChainListProps {
  readonly frames: readonly ChainFrame[];
  readonly place: ChainPlace;
  go(place: ChainPlace & { readonly frame: number }): void;
}

/** With no frame chosen, the board shows the end of the chain, and a step forward begins at its start. */
export function frameAfter(frames: readonly ChainFrame[], frame: number | undefined, by: number): number {
  const last = frames.length - 1;
  return clamp((frame ?? (by > 0 ? -1 : last)) + by, 0, last);
}

function placeName(frames: readonly ChainFrame[], chosen: number | undefined): string {
  if (chosen === undefined) return "Step through the chain";
  const { number, depth } = frames[chosen];
  if (depth > 0) return "In an inner chain";
  if (number === undefined) return "The broken rule";
  return `Step ${number} of ${frames.filter((frame) => frame.depth === 0).length - 1}`;
}

/** The steps of a chain, to walk through. */
export function ChainList({ frames, place: { frame: chosen, opened }, go }: ChainListProps): JSX.Element {
  const step = (by: number): void => go({ frame: frameAfter(frames, chosen, by), opened });
  return (
    <div class="chain">
      <div class="stepper">
        <Button label="Previous step" icon="previous" look="icon" tip="Previous step ([)" act={() => step(-1)} />
        <Button label="Next step" icon="forward" look="icon" tip="Next step (])" act={() => step(1)} />
        <span class="dim">{placeName(frames, chosen)}</span>
      </div>
      <ol class="choices">
        {frames.map(({ text, number, depth, inner }, frame) => (
          <Fragment key={frame}>
            <Choice kind={`depth-${Math.min(depth, 2)}`} chosen={frame === chosen} choose={() => go({ frame, opened })}>
              {number === undefined ? (
                <span class="bad">
                  <Icon name="error" />
                </span>
              ) : (
                <span class="link-number">{number}</span>
              )}
              <span>{text}</span>
            </Choice>
            {inner && <InnerChainToggle {...{ inner, frame, depth, opened, go }} />}
          </Fragment>
        ))}
      </ol>
    </div>
  );
}

interface ToggleProps extends Pick<ChainListProps, "go"> {
  readonly inner: Chain;
  readonly frame: number;
  readonly depth: number;
  readonly opened?: readonly Chain[];
}

/** It chooses its own step, since the steps after that one change their places. */
function InnerChainToggle({ inner, frame, depth, opened = [], go }: ToggleProps): JSX.Element {
  const open = opened.includes(inner);
  const toggle = (): void => go({ frame, opened: open ? opened.filter((one) => one !== inner) : [...opened, inner] });
  return (
    <li class={`inner-chain depth-${Math.min(depth, 2)}`}>
      <button type="button" class="link" aria-expanded={open} onClick={toggle}>
        {open ? "Hide" : "Show"} its {count(inner.steps.length, "step")}
      </button>
    </li>
  );
}
