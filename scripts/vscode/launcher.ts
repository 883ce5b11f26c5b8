// This script takes the arguments that @vscode/test-electron gives desktop VS Code, and runs the suite in code-server.
import { EventEmitter, once } from "node:events";
import { launchBrowser } from "./browser";
import { findVsCode } from "./find";
import { Profile, windowAddress } from "./profile";

const LONGEST_RUN_MS = 180_000;

const option = (name: string): string =>
  process.argv.find((arg) => arg.startsWith(`--${name}=`))?.slice(name.length + 3) ?? "";

async function launch(): Promise<void> {
  const profile = new Profile(await findVsCode());
  const [origin, browser] = await Promise.all([
    profile.serve(["--auth", "none", "--disable-workspace-trust"], { HITORI_STORAGE: profile.storage }),
    launchBrowser(),
  ]);
  const page = await (await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })).newPage();
  const workbench = new EventEmitter();
  const ended = once(workbench, "exit", { signal: AbortSignal.timeout(LONGEST_RUN_MS) });
  await page.exposeFunction("codeAutomationExit", (code: number) => workbench.emit("exit", code));
  // Mocha indents its lines. The rest is the workbench's own chatter.
  await page.exposeFunction("codeAutomationLog", (type: string, args: unknown[]) => {
    if (type === "error" || /^\s/.test(String(args[0]))) console.log(...args);
  });
  const payload = ["extensionDevelopmentPath", "extensionTestsPath"].map((name) => [name, option(name)]);
  await page.goto(windowAddress(origin, profile.workspace, Object.fromEntries(payload)));
  const [code] = await ended;
  await browser.close();
  await profile.remove();
  process.exit(code);
}

launch();
