// Plays in a real VS Code under the Orca screen reader, in Firefox and in WebKit. It needs Debian or Ubuntu.
// Usage: npm run browsers [orca] [firefox] [webkit]
import { execFileSync, spawnSync } from "node:child_process";
import { exitOnFailure, findVsCode, LaunchError, onPath } from "../../scripts/vscode/find";
import { Profile } from "../../scripts/vscode/profile";
import { playByEar } from "./by-ear";
import { playByEye } from "./by-eye";
import { Desktop } from "./desktop";
import { startFirefox, startWebKit } from "./drivers";
import { startSession } from "./session";

const DESKTOP_PACKAGES = ["xvfb", "xdotool", "openbox", "dbus-x11", "gsettings-desktop-schemas"];
const RUNS = {
  orca: { packages: ["orca", "at-spi2-core", "speech-dispatcher"], play: playByEar },
  firefox: { packages: ["firefox-esr", "poppler-utils", "imagemagick"], play: playByEye("firefox", startFirefox) },
  webkit: { packages: ["webkit2gtk-driver", "poppler-utils", "imagemagick"], play: playByEye("webkit", startWebKit) },
};

function install(packages: string[]): void {
  if (!onPath("apt-get")) throw new LaunchError("These checks need Debian or Ubuntu.");
  const missing = packages.filter((name) => !spawnSync("dpkg", ["--status", name]).stdout.includes("ok installed"));
  if (missing.length === 0) return;
  const args = ["install", "-y", "--no-install-recommends", ...missing];
  if (process.getuid() !== 0) throw new LaunchError(`First run: sudo apt-get ${args.join(" ")}`);
  execFileSync("apt-get", ["update", "-qq"], { stdio: "inherit" });
  execFileSync("apt-get", args, { stdio: "inherit" });
}

async function run(name: string): Promise<void> {
  install([...DESKTOP_PACKAGES, ...RUNS[name].packages]);
  const vscode = await findVsCode();
  if (vscode.kind !== "server") throw new LaunchError("A browser needs code-server. Name it with HITORI_VSCODE.");
  const desktop = new Desktop();
  const profile = new Profile(vscode, {
    "editor.accessibilitySupport": name === "orca" ? "on" : "off",
    "workbench.reduceMotion": "on",
    "git.enabled": false,
    "remote.autoForwardPorts": false,
  });
  const cleanUp = (): Promise<void> => {
    desktop.close();
    return profile.remove();
  };
  const interrupt = (): Promise<never> => cleanUp().then(() => process.exit(1));
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    await desktop.open();
    await RUNS[name].play(desktop, await startSession(profile));
    console.log(`${name}: passed`);
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    await cleanUp();
  }
}

async function main(names: string[]): Promise<void> {
  const known = Object.keys(RUNS);
  if (names.some((name) => !known.includes(name))) throw new LaunchError(`Choose from: ${known.join(", ")}.`);
  for (const name of names.length > 0 ? names : known) await run(name);
}

main(process.argv.slice(2)).catch(exitOnFailure);
