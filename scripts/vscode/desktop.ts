// This file finds desktop VS Code, Insiders, VSCodium and other builds of it, on macOS, Windows and Linux.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Desktop {
  readonly kind: "desktop";
  readonly version: string;
  /** Tests start this program directly, since the command line's script returns at once. */
  readonly executable: string;
  readonly cli: string;
}

/** A host describes the machine that is searched, so that tests can stand in for each platform. */
export interface Host {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
  /** Outside Windows, the file system begins at this folder. */
  readonly root: string;
}

/** Each build, known by its command, is installed in a folder of this name on macOS and on Windows. */
const FOLDERS = new Map([
  ["code", { mac: "Visual Studio Code.app", windows: "Microsoft VS Code" }],
  ["code-insiders", { mac: "Visual Studio Code - Insiders.app", windows: "Microsoft VS Code Insiders" }],
  ["codium", { mac: "VSCodium.app", windows: "VSCodium" }],
]);

/** Lists where installers put the build that has this command, since the command is often not on the PATH. */
export function usualFolders(command: string, { platform, env, home, root }: Host): string[] {
  const names = FOLDERS.get(command);
  if (!names) return [];
  if (platform === "darwin") return [root, home].map((top) => join(top, "Applications", names.mac));
  if (platform !== "win32")
    return [join(root, "usr", "share", command), join(root, "snap", command, "current", "usr", "share", command)];
  const programs = [env.LOCALAPPDATA && join(env.LOCALAPPDATA, "Programs"), env.ProgramFiles];
  return programs.flatMap((folder) => (folder ? join(folder, names.windows) : []));
}

/**
 * Finds the installation that a path belongs to, be it the folder, the program, the script or a link to one. In a
 * remote terminal, `code` belongs to none.
 */
export function desktopAt(path: string, platform: NodeJS.Platform): Desktop | undefined {
  if (!existsSync(path)) return undefined;
  for (let folder = realpathSync(path); folder !== dirname(folder); folder = dirname(folder)) {
    const app = appFolders(folder, platform).find((candidate) => isFile(join(candidate, "product.json")));
    if (app) return describe(folder, app, platform);
  }
  return undefined;
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function appFolders(folder: string, platform: NodeJS.Platform): string[] {
  if (platform === "darwin") return [join(folder, "Contents", "Resources", "app")];
  // Current Windows builds keep their resources in a folder named after the commit.
  const commits = platform === "win32" && existsSync(join(folder, "bin")) ? readdirSync(folder) : [];
  return [".", ...commits.filter((name) => /^[\da-f]{7,40}$/.test(name))].map((name) =>
    join(folder, name, "resources", "app"),
  );
}

function describe(folder: string, app: string, platform: NodeJS.Platform): Desktop | undefined {
  const read = (name: string): Record<string, string> => JSON.parse(readFileSync(join(app, name), "utf8"));
  const { nameShort, applicationName: command } = read("product.json");
  let programs = [join(folder, command)];
  let scripts = [join(folder, "bin", command)];
  if (platform === "darwin") {
    // Up to 1.109 the program was named Electron.
    programs = [nameShort, "Electron"].map((name) => join(folder, "Contents", "MacOS", name));
    scripts = [command, "code"].map((name) => join(app, "bin", name));
  } else if (platform === "win32") {
    programs = [join(folder, `${nameShort}.exe`)];
    scripts = [join(folder, "bin", `${command}.cmd`)];
  }
  const [executable, cli] = [programs.find(isFile), scripts.find(isFile)];
  return executable && cli ? { kind: "desktop", version: read("package.json").version, executable, cli } : undefined;
}
