import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { name, version } from "../../package.json";
import type { VsCode } from "./find";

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

/** A throwaway VS Code profile with a workspace folder, which leaves the user's own untouched. */
export class Profile {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "hitori-")));
  readonly userData = join(this.home, "data");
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
    execFileSync(quoted(program), [...args, "--install-extension", VSIX].map(quoted), {
      env: this.environment(),
      shell,
    });
  }

  /** Starts code-server on this machine alone, and returns its address. */
  async serve(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
    const [program, ...rest] = this.serverCommand();
    const server = spawn(
      program,
      [...rest, "--bind-addr", "127.0.0.1:0", "--disable-proxy", "--ignore-last-opened", ...args],
      {
        env: { ...this.environment(), ...env },
        stdio: ["ignore", "pipe", "ignore"],
        // Its own process group, so that the extension hosts end with it.
        detached: true,
      },
    );
    this.server = server;
    process.once("exit", () => this.stopServer());
    return new Promise((found, fail) => {
      let log = "";
      server.stdout.on("data", (chunk) => {
        log = (log + chunk).slice(-10_000);
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\/)/.exec(log);
        if (address) found(address[0]);
      });
      server.on("exit", () => fail(new Error(`code-server ended:\n${log}`)));
    });
  }

  async remove(): Promise<void> {
    const ended = this.server?.exitCode === null ? once(this.server, "exit") : undefined;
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

  private environment(): NodeJS.ProcessEnv {
    // Inside a VS Code terminal, the hook would send the command to that window instead.
    return { ...process.env, EXTENSIONS_GALLERY: "{}", VSCODE_IPC_HOOK_CLI: undefined, NODE_OPTIONS: undefined };
  }
}

/** The address of a code-server window. */
export function windowAddress(origin: string, folder: string, payload: Record<string, string> = {}): string {
  const remote = Object.entries(payload).map(([key, path]) => [key, `vscode-remote://${new URL(origin).host}${path}`]);
  return `${origin}/?${new URLSearchParams({ folder, payload: JSON.stringify(remote) })}`;
}
