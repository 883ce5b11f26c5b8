import { useLayoutEffect } from "preact/hooks";
import { isCombination, keysOf, listenForKeys } from "../../board/keys";

/** A handler returns true if it took the key. */
type KeyHandler = (event: KeyboardEvent) => boolean;

const handlers = new Set<KeyHandler>();

listenForKeys((event) => {
  if ([...handlers].some((handler) => handler(event))) event.preventDefault();
});

/** Offers each key to the handler while its component is shown. */
export function useKeys(handler: KeyHandler): void {
  useLayoutEffect(() => {
    handlers.add(handler);
    return () => void handlers.delete(handler);
  });
}

/** Runs the action that the key is named for, if there is one. */
export function act(event: KeyboardEvent, actions: Readonly<Record<string, (() => void) | undefined>>): boolean {
  const action = isCombination(event)
    ? undefined
    : keysOf(event)
        .map((key) => actions[key])
        .find(Boolean);
  action?.();
  return action !== undefined;
}
