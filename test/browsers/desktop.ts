import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

/** A program may take this long to start on a busy machine. */
export const START_MS = 120_000;

/** Every window fills the screen and has no frame, so that a page's lower left corner is the screen's. */
const WINDOW_RULES = `<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
  <application type="normal"><decor>no</decor><maximized>yes</maximized></application>
</applications></openbox_config>`;

async function firstLine(child: ChildProcess): Promise<string> {
  const [chunk] = await once(child.stdout, "data", { signal: AbortSignal.timeout(START_MS) });
  return String(chunk).trim();
}

/** A Linux desktop of our own, with a virtual screen, a real keyboard and mouse, and an empty home folder. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "hitori-desktop-"));
  readonly env: Record<string, string> = {
    PATH: process.env.PATH,
    HOME: this.home,
    TMPDIR: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    GSETTINGS_BACKEND: "memory",
  };
  /** Browsers call their makers whatever their settings say, so they get a proxy that refuses everything. */
  readonly proxy = createServer((socket) => socket.destroy()).unref();
  private readonly children: ChildProcess[] = [];

  async open(): Promise<void> {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    const proxy = `http://127.0.0.1:${this.proxyPort}`;
    Object.assign(this.env, { http_proxy: proxy, https_proxy: proxy, no_proxy: "127.0.0.1" });
    const screen = this.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
    this.env.DISPLAY = `:${await firstLine(screen)}`;
    const bus = this.start("dbus-daemon", ["--session", "--print-address", `--address=unix:dir=${this.home}`]);
    this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);
    const rules = this.write("openbox.xml", WINDOW_RULES);
    await firstLine(this.start("openbox", ["--config-file", rules, "--startup", "echo ready"]));
  }

  get proxyPort(): number {
    return (this.proxy.address() as AddressInfo).port;
  }

  /** Starts a program in a process group of its own, so that whatever it starts ends with it. */
  start(program: string, args: string[], env = {}): ChildProcess {
    const child = spawn(program, args, {
      cwd: this.home,
      env: { ...this.env, ...env },
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
    });
    child.stdout.resume();
    this.children.push(child);
    return child;
  }

  /** Writes a file in the home folder, and returns its path. */
  write(name: string, text: string): string {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  private async run(program: string, args: (string | number)[]): Promise<void> {
    await promisify(execFile)(program, args.map(String), { env: this.env, timeout: START_MS });
  }

  xdotool = (...args: (string | number)[]) => this.run("xdotool", args);
  saveScreenshot = (path: string) => this.run("import", ["-silent", "-window", "root", path]);

  /** Takes the names that X gives to keys, such as "Down s ctrl+z". */
  press = (keys: string) => this.xdotool("key", "--delay", 100, ...keys.split(" "));

  close(): void {
    // Xvfb removes its socket only if it is asked to end.
    for (const { pid, exitCode, signalCode, spawnfile } of this.children.splice(0).reverse())
      if (pid && exitCode === null && !signalCode) process.kill(-pid, spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
    this.proxy.close();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
