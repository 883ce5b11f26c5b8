import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { onPath } from "./find";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Nothing in the tests may reach past this machine. */
const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

function installed(): string | undefined {
  return (
    process.env.HITORI_BROWSER ??
    NAMES.map((name) => onPath(name)).find(Boolean) ??
    [chromium.executablePath()].find(existsSync)
  );
}

/** Takes HITORI_BROWSER, a Chromium on the PATH, Debian's if we may install it, or Playwright's. */
export function findBrowser(): string {
  if (!installed() && process.getuid?.() === 0 && onPath("apt-get")) {
    console.log("Installing Chromium with apt-get.");
    execFileSync("apt-get", ["update", "-qq"], { stdio: "inherit" });
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium"], { stdio: ["ignore", "ignore", "inherit"] });
  }
  if (!installed()) {
    console.log("Downloading Playwright's Chromium.");
    const cli = join(dirname(require.resolve("playwright-core/package.json")), "cli.js");
    execFileSync(process.execPath, [cli, "install", "chromium"], { stdio: "inherit" });
  }
  return installed() as string;
}

export const launchBrowser = (): Promise<Browser> => chromium.launch({ executablePath: findBrowser(), args: OFFLINE });
