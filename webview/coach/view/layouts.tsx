import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { TIER_NAMES, type Tier } from "../../../src/engine/tiers";
import { Button } from "../../controls/button";
import { tell } from "../model/host";
import { go } from "../model/state";

const TABS = { course: "Course", drills: "Drills", progress: "Progress" } as const;
type Tab = keyof typeof TABS;

function useTitle(title: string): void {
  useEffect(() => tell("setTitle", title), [title]);
}

/** For an element that takes the focus when it appears, unless the player is working elsewhere. */
export function useFirstFocus<Element extends HTMLElement>(): { current: Element | null } {
  const element = useRef<Element>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}

/** A page to read, under the three tabs. */
export function TabPage({ tab, children }: { tab: Tab; children: ComponentChildren }): JSX.Element {
  useTitle(`Hitori ${TABS[tab]}`);
  const main = useFirstFocus<HTMLElement>();
  return (
    <div class="page">
      <nav class="tabs" aria-label="Coach">
        {(Object.keys(TABS) as Tab[]).map((page) => (
          <button
            key={page}
            type="button"
            aria-current={page === tab ? "page" : undefined}
            onClick={() => go({ page })}
          >
            {TABS[page]}
          </button>
        ))}
      </nav>
      <main class="scrolling" ref={main} tabIndex={-1} aria-label={TABS[tab]}>
        <div class="column">{children}</div>
      </main>
    </div>
  );
}

interface BoardPageProps {
  readonly title: string;
  readonly parent: Tab;
  /** Beside the title. */
  readonly extra?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A page around a board, with a way back. */
export function BoardPage({ title, parent, extra, children }: BoardPageProps): JSX.Element {
  useTitle(title);
  return (
    <div class="page">
      <header class="heading">
        <Button label={`Back to ${TABS[parent]}`} icon="previous" look="icon" act={() => go({ page: parent })} />
        <h1>{title}</h1>
        {extra}
      </header>
      <main>{children}</main>
    </div>
  );
}

/** What stands in for a page while it is fetched, or if that failed. */
export const Notice = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <p class="notice dim" role="status">
    {children}
  </p>
);

export const TierName = ({ tier }: { tier: Tier }): JSX.Element => (
  <span class="tier-name">
    <span class="pips" style={{ "--tier": tier }} aria-hidden="true" />
    {TIER_NAMES[tier]}
  </span>
);
