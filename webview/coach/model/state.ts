import { useEffect, useState } from "preact/hooks";
import type { Destination, Route } from "../../../src/coach/messages";
import { host, tell } from "./host";

/** VS Code destroys a hidden page, and gives this back to the next. */
interface Saved {
  route?: Route;
  /** Counts up with each page that is opened, so that opening the same one again begins it anew. */
  visit: number;
  /** What the open page keeps with `useSaved`. */
  values: Record<string, unknown>;
}

export const saved = (host.getState() as Saved | undefined) ?? { visit: 0, values: {} };

let draw = (): void => {};
export const redraw = (): void => draw();
export function onRedraw(listener: () => void): void {
  draw = listener;
}

export function go(destination: Destination): void {
  if (destination.page === "puzzle") {
    tell("newPuzzle", destination);
    return;
  }
  Object.assign(saved, { route: destination, visit: saved.visit + 1, values: {} });
  host.setState(saved);
  redraw();
}

/** Like `useState`, but the value outlives the page being hidden. A new key begins from the initial value. */
export function useSaved<T>(key: string, initial: () => T): [T, (value: T) => void] {
  if (!(key in saved.values)) saved.values[key] = initial();
  const set = (value: T): void => {
    saved.values[key] = value;
    host.setState(saved);
    redraw();
  };
  return [saved.values[key] as T, set];
}

/** Undefined until the first answer comes. It is asked again when one of `inputs` changes. */
export function useAnswer<T>(request: () => Promise<T>, inputs: unknown[]): T | Error | undefined {
  const [answer, setAnswer] = useState<T | Error>();
  useEffect(() => {
    let wanted = true;
    const take = (value: T | Error): unknown => wanted && setAnswer(value);
    request().then(take, take);
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer;
}

/** Their next use begins from the initial value. */
export function forget(...keys: string[]): void {
  for (const key of keys) delete saved.values[key];
}
