// Mock installations, laid out as the installers lay them out. Their programs are shell scripts.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findVsCode } from "../../../scripts/vscode/find";
import { Profile } from "../../../scripts/vscode/profile";

const CODE = { nameShort: "Code", applicationName: "code" };
const INSIDERS = { nameShort: "Code - Insiders", applicationName: "code-insiders" };
const CODIUM = { nameShort: "VSCodium", applicationName: "codium" };

const mac = (program, script = "code") => ({
  platform: "darwin",
  app: "Contents/Resources/app",
  executable: `Contents/MacOS/${program}`,
  cli: `Contents/Resources/app/bin/${script}`,
});
const windows = (program, script, commit = ".") => ({
  platform: "win32",
  app: `${commit}/resources/app`,
  executable: `${program}.exe`,
  cli: `bin/${script}.cmd`,
});
const linux = (program) => ({ platform: "linux", app: "resources/app", executable: program, cli: `bin/${program}` });

const INSTALLATIONS = [
  [CODE, "Applications/Visual Studio Code.app", mac("Code")],
  [CODE, "home/Applications/Visual Studio Code.app", mac("Electron")],
  [INSIDERS, "Applications/Visual Studio Code - Insiders.app", mac("Code - Insiders")],
  [CODIUM, "Applications/VSCodium.app", mac("VSCodium", "codium")],
  [CODE, "Local/Programs/Microsoft VS Code", windows("Code", "code", "0f0d87fa9e")],
  [CODE, "Program Files/Microsoft VS Code", windows("Code", "code")],
  [INSIDERS, "Local/Programs/Microsoft VS Code Insiders", windows("Code - Insiders", "code-insiders", "ab12cd34ef")],
  [CODIUM, "Program Files/VSCodium", windows("VSCodium", "codium")],
  [CODE, "usr/share/code", linux("code")],
  [CODE, "snap/code/current/usr/share/code", linux("code")],
  [CODIUM, "usr/share/codium", linux("codium")],
];

(process.platform === "win32" ? describe.skip : describe)("finding and starting VS Code", () => {
  let root = "";
  beforeEach(() => {
    root = realpathSync(mkdtempSync(join(tmpdir(), "hitori-mock-")));
    mkdirSync(join(root, "path"));
  });
  afterEach(() => rmSync(root, { recursive: true }));

  function write(path, text = "#!/bin/sh\n") {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
    return join(root, path);
  }

  function install(product, folder, { app, executable, cli }, version = "1.114.0") {
    write(join(folder, app, "product.json"), JSON.stringify(product));
    write(join(folder, app, "package.json"), JSON.stringify({ version }));
    return { kind: "desktop", version, executable: write(join(folder, executable)), cli: write(join(folder, cli)) };
  }

  const find = (name, platform = "linux", display = ":0") =>
    findVsCode(name, {
      platform,
      root,
      home: join(root, "home"),
      env: {
        PATH: join(root, "path"),
        LOCALAPPDATA: join(root, "Local"),
        ProgramFiles: join(root, "Program Files"),
        DISPLAY: display,
      },
    });

  for (const [product, folder, layout] of INSTALLATIONS) {
    it(`finds ${folder}/${layout.executable} in its usual place, and elsewhere by its path or its command`, async () => {
      const command = product.applicationName;
      const usual = install(product, folder, layout);
      assert.deepEqual(await find(product === CODE ? "" : command, layout.platform), usual);
      const moved = install(product, "other place/Editor", layout);
      symlinkSync(moved.cli, join(root, "path", command));
      for (const name of [command, moved.executable, moved.cli, join(root, "other place/Editor")])
        assert.deepEqual(await find(name, layout.platform), moved);
    });
  }

  it("takes neither a remote terminal's script nor, under WSL, the Windows program for a desktop", async () => {
    const server = { kind: "server", command: [write("path/code-server")] };
    write("path/code");
    assert.deepEqual(await find(""), server);
    rmSync(join(root, "path/code"));
    install(CODE, "mnt/c/VS Code", windows("Code", "code"));
    symlinkSync(write("mnt/c/VS Code/bin/code"), join(root, "path/code"));
    assert.deepEqual(await find(""), server);
  });

  it("says why the one that is named will not do", async () => {
    await assert.rejects(find("codium", "darwin"), /no VS Code is installed at:\n.*Applications\/VSCodium.app/);
    install(CODIUM, "usr/share/codium", linux("codium"), "1.98.2");
    await assert.rejects(find("codium"), /is version 1.98.2, and the extension needs 1.99.0/);
    install(INSIDERS, "usr/share/code-insiders", linux("code-insiders"), "1.100.0-insider");
    await assert.rejects(find("code-insiders", "linux", ""), /needs a display/);
  });

  it("says why a launch failed, in the program's own words", async () => {
    const failing = (name, words) => write(name, `#!/bin/sh\necho '${words}' >&2\nexit 3\n`);
    const desktop = new Profile({ kind: "desktop", cli: failing("cli", "Not compatible") });
    const server = new Profile({ kind: "server", command: [failing("server", "Address in use")] });
    const open = (program) => desktop.openWindow(program, [], new AbortController().signal);
    try {
      assert.throws(() => desktop.install("scripts/vscode/opener"), /could not install.*\nNot compatible/);
      await assert.rejects(open(failing("code", "The SUID sandbox")), /ended with 3:\nThe SUID.*\n.*--no-sandbox/);
      await assert.rejects(open(join(root, "gone")), /could not be started:\n.*ENOENT/);
      await open(write("closes"));
      await assert.rejects(server.serve([]), /ended with 3:\nAddress in use/);
    } finally {
      await Promise.all([desktop.remove(), server.remove()]);
    }
  });
});
