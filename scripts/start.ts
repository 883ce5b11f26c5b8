// Arguments go to desktop VS Code.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { exitOnFailure, findVsCode } from "./vscode/find";
import { Profile, ROOT, windowAddress } from "./vscode/profile";

async function open(profile: Profile): Promise<void> {
  cpSync(join(ROOT, "examples"), profile.workspace, { recursive: true });
  console.log(
    `Installing the extension into a throwaway profile, ${profile.home}.\nIt is deleted at the end, so save what you want to keep elsewhere.`,
  );
  profile.install("scripts/vscode/opener");

  const interruption = new AbortController();
  const interrupted = once(interruption.signal, "abort");
  // npm and tsx pass a signal on, so it may come twice.
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interruption.abort());
  if (profile.vscode.kind === "desktop") {
    const args = ["--disable-workspace-trust", ...process.argv.slice(2)];
    return profile.openWindow(profile.vscode.executable, args, interruption.signal);
  }
  // The server has a terminal in it, so it keeps a password even on this machine.
  const password = randomBytes(9).toString("base64url");
  const origin = await profile.serve(["--auth", "password", "--disable-workspace-trust"], { PASSWORD: password });
  console.log(
    `\nOpen this in a browser:\n  ${windowAddress(origin, profile.workspace)}\nPassword: ${password}\nCtrl+C stops it.`,
  );
  await interrupted;
}

async function start(): Promise<void> {
  const profile = new Profile(await findVsCode());
  await open(profile).finally(() => profile.remove());
}

start().catch(exitOnFailure);
