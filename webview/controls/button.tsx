import type { ComponentChildren, JSX } from "preact";
import { focusBoard } from "../board/focus";
import { Icon } from "./icon";

interface ButtonProps {
  readonly label: string;
  /** The button shows this in place of a longer label. */
  readonly text?: string;
  readonly icon?: string;
  /** `quiet` has no background. `icon` shows the icon alone. */
  readonly look?: "primary" | "quiet" | "icon";
  readonly tip?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** A second press would do harm, so a double click counts as one. */
  readonly single?: boolean;
  act(): void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, text = label, icon, look, tip, pressed, disabled, single, act } = props;
  const onClick = (event: MouseEvent): void => {
    // After a click with the mouse, the keys should go on working on the board.
    if (event.detail > 0) focusBoard();
    if (!single || event.detail <= 1) act();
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
