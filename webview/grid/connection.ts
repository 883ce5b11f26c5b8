import { host } from "./model/host";
import { change, state } from "./model/state";

// VS Code does not tell a page that the extension host has stopped, so the page keeps asking whether it is there.

const CHECK_MS = 500;
const CHECKS_BEFORE_PING = 2;
const CHECKS_BEFORE_LOST = 5;

/** Silence is counted in checks and not in time, so that a page that was itself frozen does not blame the host. */
let silentChecks = 0;

export function watchConnection(): void {
  addEventListener("message", () => {
    silentChecks = 0;
    if (state.disconnected) change({ disconnected: false });
  });
  setInterval(() => {
    silentChecks++;
    if (silentChecks === CHECKS_BEFORE_PING) host.postMessage({ type: "ping" });
    if (silentChecks === CHECKS_BEFORE_LOST) change({ disconnected: true });
  }, CHECK_MS);
}
