import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { findVsCode } from "./vscode/find";
import { Profile, ROOT, windowAddress } from "./vscode/profile";

async function start(): Promise<void> {
  const vscode = await findVsCode();
  const profile = new Profile(vscode);

  cpSync(join(ROOT, "examples"), profile.workspace, { recursive: true });
  console.log(
    `Installing the extension into a throwaway profile, ${profile.home}.\nIt is deleted at the end, so save what you want to keep elsewhere.`,
  );
  profile.install("scripts/vscode/opener");

  const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  if (vscode.kind === "desktop") {
    const window = spawn(vscode.executable, [...profile.args, "--disable-workspace-trust", profile.workspace], {
      stdio: "ignore",
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    });
    await Promise.race([once(window, "exit"), interrupted]);
    window.kill();
  } else {
    // The server has a terminal in it, so it keeps a password even on this machine.
    const password = randomBytes(9).toString("base64url");
    const origin = await profile.serve(["--auth", "password", "--disable-workspace-trust"], { PASSWORD: password });
    console.log(
      `\nOpen this in a browser:\n  ${windowAddress(origin, profile.workspace)}\nPassword: ${password}\nCtrl+C stops it.`,
    );
    await interrupted;
  }
  await profile.remove();
}

start();
