import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ChoiceProps {
  readonly chosen: boolean;
  readonly children: ComponentChildren;
  readonly kind?: string;
  choose(): void;
}

/** Shows one line of a list with the class `choices`. The board shows the line that is chosen. */
export function Choice({ chosen, choose, children, kind = "" }: ChoiceProps): JSX.Element {
  const line = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (chosen && line.current) scrollListTo(line.current);
  }, [chosen]);
  return (
    <li ref={line}>
      <button type="button" class={`choice ${kind}`} aria-current={chosen} onClick={choose}>
        {children}
      </button>
    </li>
  );
}

/** `scrollIntoView` would scroll the panel too, and take its buttons away from under the pointer. */
function scrollListTo(line: HTMLElement): void {
  const list = line.closest(".choices");
  if (!list) return;
  const [outer, inner] = [list.getBoundingClientRect(), line.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}
