import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { downloadAndUnzipVSCode } from "@vscode/test-electron";
import which from "which";
import { engines } from "../../package.json";
import { type Desktop, desktopAt, type Host, usualFolders } from "./desktop";

export type VsCode = Desktop | { readonly kind: "server"; readonly command: readonly string[] };

/** VS Code cannot be found or started. The message says why, and needs no stack. */
export class LaunchError extends Error {}

/**
 * These releases are installed when the machine has no VS Code. The API tests use internals of the web workbench, so
 * code-server is pinned.
 */
const RELEASES = {
  current: { server: "4.114.0", desktop: "stable" },
  oldest: { server: "4.99.4", desktop: "1.99.3" },
};
const LEAST_VERSION = engines.vscode.replace("^", "");
const THIS_HOST: Host = { platform: process.platform, env: process.env, home: homedir(), root: "/" };
const NO_DISPLAY = "Desktop VS Code needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set. Try xvfb-run.";

export const CACHE = join(homedir(), ".cache", "hitori-vscode");

export const onPath = (name: string, { PATH, Path } = process.env): string | undefined =>
  which.sync(name, { nothrow: true, path: PATH ?? Path }) ?? undefined;

const hasDisplay = ({ platform, env }: Host): boolean =>
  platform !== "linux" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

const server = (...command: string[]): VsCode => ({ kind: "server", command });

/**
 * Finds the VS Code that is named by a command, by a path, or as `oldest`. With no name, it takes the first that works
 * of `code`, `code-server`, code-server from conda-forge, and a download.
 */
export async function findVsCode(name = process.env.HITORI_VSCODE, host = THIS_HOST): Promise<VsCode> {
  if (name === "oldest") return installRelease(RELEASES.oldest, host);
  if (name) return findNamed(name, host);
  const desktop = desktopNamed("code", host);
  const objection = desktop && objectionTo(desktop, host);
  if (desktop && !objection) return desktop;
  if (objection) console.log(`Passing over the VS Code that is installed. ${objection}`);
  const codeServer = onPath("code-server", host.env);
  return codeServer ? server(codeServer) : installRelease(RELEASES.current, host);
}

function findNamed(name: string, host: Host): VsCode {
  const command = onPath(name, host.env);
  if (command && basename(command).startsWith("code-server")) return server(command);
  const desktop = desktopNamed(name, host);
  if (!desktop) {
    const places = placesOf(name, host).join("\n  ");
    throw new LaunchError(`HITORI_VSCODE is ${name}, but no VS Code is installed at:\n  ${places}`);
  }
  const objection = objectionTo(desktop, host);
  if (objection) throw new LaunchError(objection);
  return desktop;
}

function placesOf(name: string, host: Host): string[] {
  const command = onPath(name, host.env);
  const usual = usualFolders(name, host);
  // A snap's command leads to snapd, so the usual folders are tried as well.
  if (command) return [command, ...usualFolders(basename(command).replace(/\.cmd$/i, ""), host)];
  return usual.length > 0 ? usual : [resolve(name)];
}

const desktopNamed = (name: string, host: Host): Desktop | undefined =>
  placesOf(name, host)
    .map((place) => desktopAt(place, host.platform))
    .find(Boolean);

function objectionTo({ executable, version }: Desktop, host: Host): string | undefined {
  if (version.localeCompare(LEAST_VERSION, "en", { numeric: true }) < 0)
    return `${executable} is version ${version}, and the extension needs ${LEAST_VERSION} or later.`;
  return hasDisplay(host) ? undefined : NO_DISPLAY;
}

async function installRelease(release: (typeof RELEASES)["current"], host: Host): Promise<VsCode> {
  const prefix = join(CACHE, `code-server-${release.server}`);
  const command = [join(prefix, "bin", "node"), join(prefix, "share", "code-server", "out", "node", "entry.js")];
  if (command.every(existsSync) || condaInstall(`code-server=${release.server}`, prefix)) return server(...command);
  if (!hasDisplay(host)) throw new LaunchError(`${NO_DISPLAY} Or install micromamba, which fetches code-server.`);
  console.log(`Downloading VS Code (${release.desktop}) into ${CACHE}, unless it is there.`);
  const program = await downloadAndUnzipVSCode({ version: release.desktop, cachePath: CACHE }).catch((error) => {
    throw new LaunchError(`VS Code could not be downloaded: ${error.message ?? error}\nName one with HITORI_VSCODE.`);
  });
  // On macOS the downloader names a program that current builds lack, so only its folder is trusted.
  const desktop = desktopAt(dirname(program), host.platform);
  if (!desktop) throw new LaunchError(`The download at ${dirname(program)} is incomplete. Delete it, and try again.`);
  return desktop;
}

/** Returns false where there is no micromamba. */
export function condaInstall(name: string, prefix: string): boolean {
  const micromamba = onPath("micromamba");
  if (!micromamba || process.platform === "win32") return false;
  console.log(`Installing ${name} from conda-forge into ${prefix}.`);
  execFileSync(micromamba, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", name], { stdio: "inherit" });
  return true;
}

/** Ends a script with its error. A `LaunchError` is printed without its stack. */
export function exitOnFailure(error: unknown): never {
  console.error(error instanceof LaunchError ? error.message : error);
  process.exit(1);
}
