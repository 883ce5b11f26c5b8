import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTests } from "@vscode/test-electron";
import { bundle, bundleTests } from "../bundle";
import type { Tally } from "../mocha";
import { findVsCode } from "./find";
import { Profile, ROOT } from "./profile";

/** On Windows, @vscode/test-electron hands its arguments to a shell as they are. */
const quoted = (path: string): string => (process.platform === "win32" ? `"${path}"` : path);

/** Runs `test/api` inside the extension host. For code-server, a launcher stands in for the executable. */
export async function runApiSuite(): Promise<Tally> {
  const vscode = await findVsCode();
  const profile = new Profile(vscode);
  const suite = bundle("test/api/index.ts", "api");
  bundleTests("test/api", "api-tests");
  const launcher = join(profile.home, "launcher");
  if (vscode.kind === "server") {
    const script = bundle("scripts/vscode/launcher.ts", "launcher");
    writeFileSync(launcher, `#!/usr/bin/env node\nrequire(${JSON.stringify(script)});\n`, { mode: 0o755 });
  }
  const tally = join(profile.home, "tally.json");
  try {
    await runTests({
      vscodeExecutablePath: vscode.kind === "server" ? launcher : vscode.executable,
      extensionDevelopmentPath: quoted(ROOT),
      extensionTestsPath: quoted(suite),
      extensionTestsEnv: { HITORI_TALLY: tally, HITORI_STORAGE: profile.storage },
      launchArgs: [profile.workspace, ...profile.args].map((arg) => (arg.startsWith("--") ? arg : quoted(arg))),
    });
    return JSON.parse(readFileSync(tally, "utf8"));
  } finally {
    await profile.remove();
  }
}
