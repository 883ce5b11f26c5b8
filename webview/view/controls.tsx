import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../src/engine/grid";
import { techniqueName } from "../../src/engine/techniques/ladder";
import type { Snapshot } from "../../src/protocol";
import { focusGrid } from "../input/keyboard";
import type { Scene } from "../scene";
import { change, type State } from "../state";

/** What most parts of the page draw from. */
export interface Shown {
  readonly state: State;
  readonly snapshot: Snapshot;
  readonly puzzle: Puzzle;
  readonly scene: Scene;
}

export const Icon = ({ name }: { name: string }): JSX.Element => (
  <span class={`icon icon-${name}`} aria-hidden="true" />
);

interface ButtonProps {
  readonly label: string;
  /** What the button shows, if that is shorter than its label. */
  readonly text?: string;
  readonly icon?: string;
  /** `quiet` has no background. `icon` shows the icon alone. */
  readonly look?: "primary" | "quiet" | "icon";
  readonly tip?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  act(): void;
}

export function Button({ label, text = label, icon, look, tip, pressed, disabled, act }: ButtonProps): JSX.Element {
  const onClick = (event: MouseEvent): void => {
    // After a click with the mouse, the keys should go on working on the grid.
    if (event.detail > 0) focusGrid();
    act();
  };
  return (
    <button
      type="button"
      class={look === "icon" ? "quiet bare" : look}
      title={tip ?? (look === "icon" ? label : undefined)}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {look !== "icon" && <span class="label">{text}</span>}
    </button>
  );
}

export const Actions = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class="actions">{children}</div>
);

/** A technique's name, which opens its explanation. */
export function TechniqueLink({ id }: { id: string }): JSX.Element {
  return (
    <button type="button" class="link" title="About this technique" onClick={() => change({ card: id })}>
      {techniqueName(id)}
    </button>
  );
}

/** One line of a list. The board shows the line that is chosen. */
export function Choice({
  chosen,
  choose,
  children,
  kind = "",
}: {
  chosen: boolean;
  choose(): void;
  children: ComponentChildren;
  kind?: string;
}): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (chosen) button.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <li>
      <button type="button" ref={button} class={`choice ${kind}`} aria-current={chosen} onClick={choose}>
        {children}
      </button>
    </li>
  );
}

export type MenuItem = readonly [label: string, act: () => void, key?: string];

/** `groups` are set apart by rules. */
export function Menu({
  label,
  icon,
  groups,
}: {
  label: string;
  icon: string;
  groups: readonly (readonly MenuItem[])[];
}): JSX.Element {
  const [open, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(holder.current?.querySelectorAll<HTMLElement>("[role=menuitem]") ?? [])];
  useEffect(() => {
    if (open) items()[0].focus();
  }, [open]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const all = items();
    const at = all.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) all.at(to)?.focus();
    if (event.key === "Escape") focusGrid();
    if (to !== undefined) event.preventDefault();
  };
  const onFocusOut = (event: FocusEvent): void =>
    setOpen(open && Boolean(holder.current?.contains(event.relatedTarget as Node)));

  return (
    <div class="menu-holder" ref={holder}>
      <button
        type="button"
        class="quiet bare"
        title={label}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={icon} />
      </button>
      {open && (
        <div role="menu" aria-label={label} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
          {groups
            .filter((group) => group.length > 0)
            .flatMap((group, index) => [
              index > 0 && <hr key={group[0][0].concat("rule")} />,
              ...group.map(([text, act, key]) => (
                <button
                  type="button"
                  role="menuitem"
                  key={text}
                  aria-keyshortcuts={key}
                  onClick={() => {
                    focusGrid();
                    act();
                  }}
                >
                  {text}
                  {key && <span aria-hidden="true">{key}</span>}
                </button>
              )),
            ])}
        </div>
      )}
    </div>
  );
}
