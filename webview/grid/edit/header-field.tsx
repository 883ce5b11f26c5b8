import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isCombination, keysOf } from "../../board/keys";
import { send } from "../input/moves";

/** Typing goes into the file after this pause, so that a word is not many undo steps. */
const PAUSE_MS = 400;

interface HeaderFieldProps {
  readonly label: string;
  readonly name: "title" | "author";
  readonly value: string;
}

/** A header of the file. It follows the file, but not while it is being typed in. */
export function HeaderField({ label, name, value }: HeaderFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const follow = (): void => {
    if (input.current && document.activeElement !== input.current) input.current.value = value;
  };
  useLayoutEffect(follow, [value]);

  const write = (): void => {
    if (timer.current === undefined) return;
    timer.current = void clearTimeout(timer.current);
    if (input.current) send({ kind: "header", key: name, value: input.current.value });
  };
  const onInput = (): void => {
    clearTimeout(timer.current);
    timer.current = setTimeout(write, PAUSE_MS);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const undoes = (event.ctrlKey || event.metaKey) && keysOf(event).some((key) => key === "z" || key === "y");
    // VS Code listens on the window, and would undo an edit of the grid in place of the typing.
    if (undoes) event.stopPropagation();
    // A key that saves or closes the file has to find the text in it.
    else if (isCombination(event) || /^(F\d+|Enter)$/.test(event.key)) write();
  };
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <input type="text" ref={input} maxLength={1000} onInput={onInput} onKeyDown={onKeyDown} onBlur={write} />
    </label>
  );
}
