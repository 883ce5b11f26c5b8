import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { focusBoard } from "../board/focus";
import { Icon } from "./icon";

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
    if (event.key === "Escape") focusBoard();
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
                    focusBoard();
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
