import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keysOf } from "../../board/keys";
import { send } from "../input/moves";

interface HeaderFieldProps {
  readonly label: string;
  readonly name: "title" | "author";
  readonly value: string;
  readonly readOnly: boolean;
}

/** VS Code listens on the window, and would undo an edit of the file as well as the typing. */
function keepUndoInField(event: KeyboardEvent): void {
  if ((event.ctrlKey || event.metaKey) && keysOf(event).some((key) => key === "z" || key === "y"))
    event.stopPropagation();
}

/** Edits a header of the file, a keystroke at a time. The field follows the file, except while it has the focus. */
export function HeaderField({ label, name, value, readOnly }: HeaderFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && !(document.hasFocus() && document.activeElement === input.current))
      input.current.value = value;
  }, [value]);
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <input
        type="text"
        ref={input}
        maxLength={1000}
        readOnly={readOnly}
        onInput={(event) => send({ kind: "header", key: name, value: event.currentTarget.value })}
        onKeyDown={keepUndoInField}
      />
    </label>
  );
}
