// This opens the examples in VS Code. Its arguments go to desktop VS Code.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { exitOnFailure, findVsCode } from "./vscode/find";
import { Profile, ROOT, windowAddress } from "./vscode/profile";

async function open(profile: Profile, interruption: AbortSignal): Promise<void> {
  const interrupted = once(interruption, "abort");
  cpSync(join(ROOT, "examples"), profile.workspace, { recursive: true });
  console.log(
    `Installing the extension into a throwaway profile, ${profile.home}.\nIt is deleted at the end, so save what you want to keep elsewhere.`,
  );
  profile.install("scripts/vscode/opener");

  if (profile.vscode.kind === "desktop") {
    const args = ["--disable-workspace-trust", ...process.argv.slice(2)];
    return profile.openWindow(profile.vscode.executable, args, interruption);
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
  const vscode = await findVsCode();
  // From before the profile exists until it is deleted, a signal must not end the process. npm may pass one on twice.
  const interruption = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interruption.abort());
  const profile = new Profile(vscode);
  await open(profile, interruption.signal).finally(() => profile.remove());
}

start().catch(exitOnFailure);
