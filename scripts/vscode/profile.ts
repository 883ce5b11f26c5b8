import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { name, version } from "../../package.json";
import { LaunchError, type VsCode } from "./find";

export const ROOT = resolve(__dirname, "..", "..");
export const VSIX = join(ROOT, `${name}-${version}.vsix`);

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
};

const KEPT_LOG_LENGTH = 4000;

/** Returns a function that gives the end of what a process has written so far. */
function logOf(child: ChildProcess): () => string {
  let log = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.on("data", (chunk) => {
      log = (log + chunk).slice(-KEPT_LOG_LENGTH);
    });
  return () => log;
}

function failure(what: string, output: string): LaunchError {
  // Ubuntu 24.04 denies the sandbox to a build that was only unpacked.
  const advice = /sandbox/i.test(output) ? "\nInstall VS Code from its package, or run: npm start -- --no-sandbox" : "";
  return new LaunchError(`${what}:\n${output.trim() || "It gave no reason."}${advice}`);
}

/** A profile is a throwaway set of VS Code's folders, with a workspace. The user's own folders stay untouched. */
export class Profile {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "hitori-")));
  readonly userData = join(this.home, "data");
  readonly storage = join(this.userData, "User", "globalStorage", "hitori.hitori");
  readonly workspace = join(this.home, "puzzles");
  readonly args = ["--user-data-dir", this.userData, "--extensions-dir", join(this.home, "extensions")];
  private server: ChildProcess | undefined;

  constructor(
    readonly vscode: VsCode,
    settings: object = {},
  ) {
    mkdirSync(join(this.userData, "User"), { recursive: true });
    mkdirSync(this.workspace);

    writeFileSync(join(this.userData, "User", "settings.json"), JSON.stringify({ ...SETTINGS, ...settings }));
  }

  /** Installs the package, and one of our helper extensions from its folder. */
  install(helper: string): void {
    // The first installation lists the extensions that are there already.
    cpSync(join(ROOT, helper), join(this.home, "extensions", `test.${basename(helper)}-1.0.0`), { recursive: true });
    const [program, ...args] = this.vscode.kind === "server" ? this.serverCommand() : [this.vscode.cli, ...this.args];
    const shell = /\.cmd$/i.test(program);
    const quoted = (text: string): string => (shell ? `"${text}"` : text);
    const { status, error, stdout, stderr } = spawnSync(
      quoted(program),
      [...args, "--install-extension", VSIX].map(quoted),
      { env: this.environment(), shell, encoding: "utf8" },
    );
    if (status !== 0) throw failure(`${program} could not install the extension`, error?.message ?? stdout + stderr);
  }

  /** Opens the workspace in desktop VS Code, until its window is closed or the signal is given. */
  async openWindow(executable: string, args: readonly string[], signal: AbortSignal): Promise<void> {
    const window = spawn(executable, [...this.args, ...args, this.workspace], { env: this.environment() });
    signal.addEventListener("abort", () => window.kill());
    const log = logOf(window);
    const [status, killedBy] = await once(window, "close").catch((error) => {
      throw failure(`${executable} could not be started`, error.message);
    });
    if (status !== 0 && !signal.aborted) throw failure(`${executable} ended with ${killedBy ?? status}`, log());
  }

  /** Starts code-server on this machine alone, and returns its address. */
  async serve(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
    const [program, ...rest] = this.serverCommand();
    const server = spawn(
      program,
      [...rest, "--bind-addr", "127.0.0.1:0", "--disable-proxy", "--ignore-last-opened", ...args],
      {
        env: { ...this.environment(), ...env },
        stdio: ["ignore", "pipe", "pipe"],
        // The server gets a process group of its own, so that the extension hosts end with it.
        detached: true,
      },
    );
    this.server = server;
    process.once("exit", () => this.stopServer());
    const log = logOf(server);
    return new Promise((found, fail) => {
      server.stdout.on("data", () => {
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\/)/.exec(log());
        if (address) found(address[0]);
      });
      server.on("error", ({ message }) => fail(failure("code-server could not be started", message)));
      server.on("close", (status) => fail(failure(`code-server ended with ${status}`, log())));
    });
  }

  async remove(): Promise<void> {
    const ended = this.server?.pid && this.server.exitCode === null ? once(this.server, "exit") : undefined;
    this.stopServer();
    await ended;
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private stopServer(): void {
    if (this.server?.pid && this.server.exitCode === null) process.kill(-this.server.pid, "SIGKILL");
    this.server = undefined;
  }

  private serverCommand(): string[] {
    const command = this.vscode.kind === "server" ? this.vscode.command : [];
    return [
      ...command,
      "--config",
      join(this.home, "config.yaml"),
      ...this.args,
      "--disable-telemetry",
      "--disable-update-check",
    ];
  }

  environment(): NodeJS.ProcessEnv {
    // Inside VS Code, the hook would send the command to that window, and Electron would start as plain Node.
    const { VSCODE_IPC_HOOK_CLI, ELECTRON_RUN_AS_NODE, NODE_OPTIONS, ...inherited } = process.env;
    return { ...inherited, EXTENSIONS_GALLERY: "{}" };
  }
}

/** Returns the address of a code-server window. */
export function windowAddress(origin: string, folder: string, payload: Record<string, string> = {}): string {
  const remote = Object.entries(payload).map(([key, path]) => [key, `vscode-remote://${new URL(origin).host}${path}`]);
  return `${origin}/?${new URLSearchParams({ folder, payload: JSON.stringify(remote) })}`;
}
