import type { FromCoach, InputOf, RequestName, ResultOf, ToCoach } from "../../../src/coach/messages";

export const host = acquireVsCodeApi<FromCoach>();

type Result = Extract<ToCoach, { type: "result" }>;

const waiting = new Map<number, (result: Result) => void>();
// The page is loaded anew each time that its tab is shown, and an answer to the page before must not fit.
let serial = Date.now();

export function ask<Name extends RequestName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
  return new Promise((resolve, reject) => {
    waiting.set(++serial, ({ result, error }) =>
      error ? reject(new Error(error)) : resolve(result as ResultOf<Name>),
    );
    host.postMessage({ type: "request", serial, name, input });
  });
}

/** For a request whose answer does not matter. The extension reports any failure itself. */
export function tell<Name extends RequestName>(name: Name, input: InputOf<Name>): void {
  host.postMessage({ type: "request", serial: ++serial, name, input });
}

export function receiveResult(result: Result): void {
  waiting.get(result.serial)?.(result);
  waiting.delete(result.serial);
}
