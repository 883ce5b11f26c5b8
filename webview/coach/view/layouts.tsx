import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { TIER_NAMES, type Tier } from "../../../src/engine/tiers";
import { Button } from "../../controls/button";
import { go, tell } from "../model/host";

const TABS = { course: "Course", drills: "Drills", progress: "Progress" } as const;
type Tab = keyof typeof TABS;

function useTitle(title: string): void {
  useEffect(() => tell("setTitle", title), [title]);
}

/** Gives an element the focus when it appears, unless the player is working elsewhere. */
export function useFirstFocus<Element extends HTMLElement>(): { current: Element | null } {
  const element = useRef<Element>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}

/** Lays out a page to read, under the three tabs. */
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
  /** This stands beside the title. */
  readonly extra?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Lays out a page around a board, with a way back. */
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

/** A notice stands in for a page that is being fetched, or that could not be. */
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

/** Shows one large number with its name, in a list of the class `statistics`. */
export const Statistic = ({ name, value }: { name: string; value: string | number }): JSX.Element => (
  <div>
    <dt>{name}</dt>
    <dd>{value.toLocaleString("en")}</dd>
  </div>
);
