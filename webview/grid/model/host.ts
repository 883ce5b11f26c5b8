import type { FromGrid, GridCommand } from "../../../src/messages/grid";

export const host = acquireVsCodeApi<FromGrid>();

export const run = (command: GridCommand): void => host.postMessage({ type: "command", command });
