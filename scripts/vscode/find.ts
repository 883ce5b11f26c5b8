import { execFileSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from "@vscode/test-electron";
import which from "which";

export type VsCode =
  | { readonly kind: "desktop"; readonly executable: string; readonly cli: string }
  | { readonly kind: "server"; readonly command: readonly string[] };

/** The API tests use internals of the web workbench, so this version is pinned. */
const CODE_SERVER = "code-server=4.114.0";
export const CACHE = join(homedir(), ".cache", "hitori-vscode");

export const onPath = (name: string): string | undefined => which.sync(name, { nothrow: true }) ?? undefined;

/** In this order: HITORI_VSCODE, `code`, `code-server`, code-server from conda-forge, a download. */
export async function findVsCode(): Promise<VsCode> {
  const named = process.env.HITORI_VSCODE;
  if (named) {
    const path = which.sync(named);
    return basename(path).startsWith("code-server") ? server(path) : (desktopBehind(path) ?? desktop(path));
  }
  const [code, codeServer] = [onPath("code"), onPath("code-server")];
  return (
    (code && desktopBehind(code)) || (codeServer && server(codeServer)) || fromCondaForge() || (await downloaded())
  );
}

const server = (...command: string[]): VsCode => ({ kind: "server", command });
const desktop = (executable: string, cli = resolveCliPathFromVSCodeExecutablePath(executable)): VsCode => ({
  kind: "desktop",
  executable,
  cli,
});

/** `code` is a script, and tests need the program that it starts. In a remote terminal there is none. */
function desktopBehind(cli: string): VsCode | undefined {
  const bin = dirname(realpathSync(cli));
  const places = [
    "../code",
    "../Code.exe",
    "../../../MacOS/Code",
    "../../../MacOS/Electron",
    "/snap/code/current/usr/share/code/code",
  ];
  const executable = places
    .map((place) => (place.startsWith("/") ? place : join(bin, place)))
    .find(
      (path) =>
        existsSync(path) && existsSync(join(path, "..", process.platform === "darwin" ? "../Resources" : "locales")),
    );
  return executable ? desktop(executable, cli) : undefined;
}

function fromCondaForge(): VsCode | undefined {
  const prefix = join(CACHE, "code-server");
  const command = [join(prefix, "bin", "node"), join(prefix, "share", "code-server", "out", "node", "entry.js")];
  return command.every(existsSync) || condaInstall(CODE_SERVER, prefix) ? server(...command) : undefined;
}

/** False where there is no micromamba. */
export function condaInstall(name: string, prefix: string): boolean {
  const micromamba = onPath("micromamba");
  if (!micromamba || process.platform === "win32") return false;
  console.log(`Installing ${name} from conda-forge into ${prefix}.`);
  execFileSync(micromamba, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", name], { stdio: "inherit" });
  return true;
}

async function downloaded(): Promise<VsCode> {
  console.log(`Downloading VS Code into ${CACHE}, unless it is there.`);
  return desktop(await downloadAndUnzipVSCode({ cachePath: CACHE }));
}
