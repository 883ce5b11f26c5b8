import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { chainFrames, type Emphasis } from "../../../src/engine/emphasis";
import type { Chain } from "../../../src/engine/techniques/technique";
import { Choice } from "../../controls/choice";
import { Icon } from "../../controls/icon";
import { act, useKeys } from "../keys";

/** A chain's steps to walk through, and the emphasis of the one that is chosen. */
export function useChain(chain: Chain | undefined): { list?: JSX.Element; emphasis?: Emphasis } {
  const frames = useMemo(() => (chain ? chainFrames(chain) : []), [chain]);
  const [choice, setChoice] = useState<{ chain?: Chain; index: number }>();
  const chosen = choice && choice.chain === chain ? choice.index : undefined;
  const choose = (index: number): void => setChoice({ chain, index: Math.max(0, Math.min(frames.length - 1, index)) });
  const keys = { "[": () => choose((chosen ?? frames.length) - 1), "]": () => choose((chosen ?? -1) + 1) };
  useKeys((event) => chain !== undefined && act(event, keys));
  if (!chain) return {};
  const list = (
    <div>
      <ol class="choices" aria-label="The chain, step by step with [ and ]">
        {frames.map(({ text, number }, index) => (
          <Choice key={index} chosen={index === chosen} choose={() => choose(index)}>
            {number === undefined ? <Icon name="error" /> : <span class="link-number">{number}</span>}
            <span>{text}</span>
          </Choice>
        ))}
      </ol>
      <p class="unseen" role="status">
        {chosen !== undefined && frames[chosen].text}
      </p>
    </div>
  );
  return { list, emphasis: chosen === undefined ? undefined : frames[chosen].emphasis };
}
