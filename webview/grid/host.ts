import type { FromGrid, GridCommand } from "../../src/protocol";

interface HostApi {
  postMessage(message: FromGrid): void;
  getState(): unknown;
  setState(state: unknown): void;
}

declare function acquireVsCodeApi(): HostApi;

export const host = acquireVsCodeApi();

export const run = (command: GridCommand): void => host.postMessage({ type: "command", command });
