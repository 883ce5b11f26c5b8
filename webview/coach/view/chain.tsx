import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chainFrames, type Emphasis } from "../../../src/engine/reasoning/emphasis";
import type { Chain } from "../../../src/engine/techniques/technique";
import { ChainList, type ChainPlace, frameAfter } from "../../controls/chain-list";
import { act, useKeys } from "../model/keys";

/** A chain's steps to walk through, and the emphasis of the one that is chosen. */
export function useChain(chain: Chain | undefined): { list?: JSX.Element; emphasis?: Emphasis } {
  const [last, setLast] = useState<ChainPlace & { readonly chain?: Chain }>({});
  const place = last.chain === chain ? last : {};
  const frames = chain ? chainFrames(chain, place.opened) : [];
  const go = (to: ChainPlace): void => setLast({ ...to, chain });
  const step = (by: number): void => go({ ...place, frame: frameAfter(frames, place.frame, by) });
  useKeys((event) => chain !== undefined && act(event, { "[": () => step(-1), "]": () => step(1) }));
  if (!chain) return {};
  const chosen = place.frame === undefined ? undefined : frames[place.frame];
  const list = (
    <div>
      <ChainList frames={frames} place={place} go={go} />
      <p class="unseen" role="status">
        {chosen?.text}
      </p>
    </div>
  );
  return { list, emphasis: chosen?.emphasis };
}
