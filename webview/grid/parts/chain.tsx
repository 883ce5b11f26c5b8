import type { JSX } from "preact";
import { ChainList } from "../../controls/chain-list";
import { framesOf } from "../model/scene";
import { change } from "../model/state";
import type { Shown } from "./shown";

/** The steps of the chain on the board, if there is one. */
export function ChainSteps({ scene: { chain }, state: { frame, opened } }: Shown): JSX.Element | null {
  if (!chain) return null;
  const frames = framesOf(chain, opened);
  return (
    <ChainList
      frames={frames}
      place={{ frame, opened }}
      go={(place) => change({ ...place, announcement: frames[place.frame].text })}
    />
  );
}
