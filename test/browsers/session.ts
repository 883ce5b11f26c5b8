import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Profile, windowAddress } from "../../scripts/vscode/profile";
import { example } from "../support/boards";
import { eventually } from "../support/eventually";
import { callProbe } from "../support/workbench";
import { START_MS } from "./desktop";

/** Starts code-server with the packaged extension. Commands run in whichever browser opens its address. */
export async function startSession(profile: Profile) {
  profile.install("test/support/probe");
  const origin = await profile.serve(["--auth", "none", "--disable-workspace-trust"]);
  const ask = (name: string, ...args: string[]) => eventually(() => callProbe(profile, name, ...args), START_MS);
  return {
    address: windowAddress(origin, profile.workspace),
    run: (command: string, ...args: string[]) => ask("runAt", command, ...args),
    openExample(name: string) {
      const path = join(profile.workspace, `${name}.hitori`);
      writeFileSync(path, example(name));
      return ask("runOn", "hitori.openAsGrid", path);
    },
  };
}
export type Session = Awaited<ReturnType<typeof startSession>>;
