import { useEffect, useState } from "preact/hooks";
import type { Overview } from "../../../src/coach/overview";
import type { Destination } from "../../../src/coach/recommendation";
import type { Showing, Work } from "../../../src/coach/work";
import type { FromCoach, InputOf, RequestName, ResultOf, ToCoach } from "../../../src/messages/coach";

const host = acquireVsCodeApi<FromCoach>();

/** This is the page's copy of what the extension holds. Nothing is drawn until it is complete. */
export const state = { oneButton: false } as Showing & { readonly overview: Overview; readonly oneButton: boolean };

let redraw = (): void => {};
/** The extension's clock read zero at this time of `performance.now()`. */
let clockStart = 0;
export const readClock = (): number => Math.round(performance.now() - clockStart);

const waiting = new Map<number, (result: Extract<ToCoach, { type: "result" }>) => void>();
// The page is loaded anew each time that its tab is shown, and an answer to the page before must not fit.
let serial = Date.now();

export function connect(draw: () => void): void {
  // An effect may change the work, and Preact cannot begin a render from inside one.
  redraw = () => state.overview && state.work && queueMicrotask(draw);
  addEventListener("message", ({ data }: MessageEvent<ToCoach>) => {
    if (data.type === "result") {
      waiting.get(data.serial)?.(data);
      waiting.delete(data.serial);
      return;
    }
    if (data.type === "settings") Object.assign(state, { oneButton: data.settings.oneButton });
    if (data.type === "overview") Object.assign(state, { overview: data.overview });
    if (data.type === "show") {
      // The page's own copy of the same work may have a change that is still on its way to the extension.
      Object.assign(state, data, data.work.seed === state.work?.seed && { work: state.work });
      clockStart = performance.now() - data.clockMs;
    }
    redraw();
  });
  host.postMessage({ type: "ready" });
}

/** Changes the work of the open page, and sends it to the extension at once. */
export function keep(changes: Partial<Work>): void {
  Object.assign(state, { work: { ...state.work, ...changes } });
  host.postMessage({ type: "keep", work: state.work });
  redraw();
}

export function go(destination: Destination): void {
  if (destination.page === "puzzle") tell("newPuzzle", destination);
  else host.postMessage({ type: "open", route: destination });
}

export function ask<Name extends RequestName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
  return new Promise((resolve, reject) => {
    waiting.set(++serial, ({ result, error }) =>
      error ? reject(new Error(error)) : resolve(result as ResultOf<Name>),
    );
    host.postMessage({ type: "request", serial, name, input });
  });
}

/** Sends a request whose answer does not matter. The extension reports any failure itself. */
export function tell<Name extends RequestName>(name: Name, input: InputOf<Name>): void {
  host.postMessage({ type: "request", serial: ++serial, name, input });
}

/** Gives the answer to a request, or undefined until it comes. The request is made again when one of `inputs` changes. */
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
