import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { _electron, type FrameLocator, type Page } from "playwright-core";
import { launchBrowser } from "../../scripts/vscode/browser";
import { findVsCode } from "../../scripts/vscode/find";
import { Profile, windowAddress } from "../../scripts/vscode/profile";
import { eventually } from "./eventually";
import { watchFaults } from "./faults";
import { gridOf } from "./grid";

const SETTINGS = {
  "files.simpleDialog.enable": true,
  "window.dialogStyle": "custom",
  "workbench.tips.enabled": false,
  "workbench.reduceMotion": "on",
  "editor.minimap.enabled": false,
  "git.enabled": false,
};

/** By their names in 1.99, which later releases still accept. */
export const THEMES = {
  light: "Default Light Modern",
  "high-contrast": "Default High Contrast",
  "high-contrast-light": "Default High Contrast Light",
  dark: "Default Dark Modern",
};

/** Calls a function of `probe/index.js` in the extension host. */
export async function callProbe(profile: Profile, name: string, ...args: unknown[]) {
  const port = readFileSync(join(profile.home, "probe-port"), "utf8");
  const response = await fetch(`http://127.0.0.1:${port}/${name}`, { method: "POST", body: JSON.stringify(args) });
  assert.ok(response.ok, `The probe failed to run ${name}.`);
  return response.json();
}

/** A real VS Code with the packaged extension installed, driven by mouse and keyboard. */
export class Workbench {
  private constructor(
    readonly profile: Profile,
    public page: Page,
    private readonly quit: () => Promise<void>,
    /** A test that expects one takes it out. */
    readonly faults: string[],
  ) {}

  static async launch({ settings = {}, restricted = false, release = undefined } = {}) {
    const vscode = await findVsCode(release);
    const profile = new Profile(vscode, { ...SETTINGS, ...settings });
    profile.install("test/support/probe");
    const trust = restricted ? [] : ["--disable-workspace-trust"];
    let workbench: Workbench;
    if (vscode.kind === "desktop") {
      const app = await _electron.launch({
        executablePath: vscode.executable,
        args: [...profile.args, ...trust, profile.workspace],
        env: profile.environment(),
      });
      const quit = () => app.evaluate(({ app }) => app.exit()).catch(() => {});
      workbench = new Workbench(profile, await app.firstWindow(), quit, await watchFaults(app.context()));
    } else {
      const [origin, browser] = await Promise.all([profile.serve(["--auth", "none", ...trust]), launchBrowser()]);
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        permissions: ["clipboard-read", "clipboard-write"],
      });
      const faults = await watchFaults(context);
      workbench = new Workbench(profile, await context.newPage(), () => browser.close(), faults);
      workbench.page.on("dialog", (dialog) => dialog.accept());
      await workbench.page.goto(windowAddress(origin, profile.workspace));
    }
    workbench.page.setDefaultTimeout(60_000);
    await workbench.ready();
    return workbench;
  }

  async ready() {
    await this.page.locator('.activitybar [aria-label^="Hitori"]').first().waitFor({ timeout: 60_000 });
    await eventually(() => this.probe("documents"), 60_000);
  }

  probe = (name: string, ...args: unknown[]) => callProbe(this.profile, name, ...args);

  /** The text and the diagnostics of the open document whose name ends so. */
  async document(name = "") {
    return (await this.probe("documents")).findLast(({ path }) => path.endsWith(name));
  }

  /** With a grid open. */
  async setTheme(kind: keyof typeof THEMES) {
    await this.probe("configure", "workbench.colorTheme", THEMES[kind]);
    await this.frame.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
  }

  async reload() {
    await Promise.all([this.page.waitForEvent("load"), this.command("Developer: Reload Window")]);
    await this.ready();
  }

  /** Another window of the same profile, with no folder. */
  async newWindow() {
    const [page] = await Promise.all([this.page.context().waitForEvent("page"), this.command("New Window")]);
    const window = new Workbench(this.profile, page, () => page.close(), this.faults);
    await window.ready();
    return window;
  }

  async close() {
    await this.quit();
    await this.profile.remove();
    assert.deepEqual(this.faults, []);
  }

  get frame(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready:visible").first().frameLocator("#active-frame");
  }

  get input() {
    return this.page.locator(".quick-input-box input");
  }

  get grid() {
    return gridOf(this.frame);
  }

  path = (name: string) => join(this.profile.workspace, name);
  read = (name: string) => readFileSync(this.path(name), "utf8");
  write = (name: string, text: string) => writeFileSync(this.path(name), text);
  storage = (...parts: string[]) => join(this.profile.storage, ...parts);

  /** Chooses the item of the open quick pick that has this label. */
  async pick(label: string, typed = label, timeout = 40_000) {
    await this.input.fill(typed, { timeout });
    await this.page
      .locator(".quick-input-list .monaco-list-row .label-name")
      .getByText(label, { exact: true })
      .first()
      .click({ timeout });
  }

  async answer(text: string) {
    const { input } = this;
    await eventually(async () => {
      await input.fill(text);
      await this.page.waitForTimeout(150);
      assert.equal(await input.inputValue(), text);
    });
    await input.press("Enter");
  }

  /** The palette may open before its commands are there, or close again when an editor takes the focus. */
  async command(title: string) {
    await eventually(async () => {
      if (!(await this.input.isVisible())) await this.page.keyboard.press("F1");
      await this.input.fill("", { timeout: 2000 });
      await this.pick(title, `>${title}`, 3000);
    });
  }

  /** Opens a file of the workspace in its default editor, first writing it if a text is given. */
  async open(name: string, text?: string) {
    if (text !== undefined) this.write(name, text);
    await this.probe("open", this.path(name));
    await this.page.locator(".tab.active", { hasText: name }).first().waitFor();
  }

  async openGrid(name: string, text?: string) {
    await this.open(name, text);
    await this.grid.cells.first().waitFor();
  }

  async playLibrary(number: number) {
    await this.probe("runAt", "hitori.goToPuzzle", number);
    await this.showing(`Library ${number}`);
  }

  showing = (title: string | RegExp) =>
    this.frame.getByRole("heading", { level: 1, name: title, exact: true }).waitFor();

  async save() {
    await this.probe("run", "workbench.action.files.save");
    await this.page.locator(".tab.active.dirty").first().waitFor({ state: "detached" });
  }

  /** Closes every editor, dropping unsaved changes. */
  async reset() {
    await this.page.keyboard.press("Escape");
    const closing = this.probe("closeAll");
    await eventually(async () => {
      // A move that was still on its way can land between the revert and the close.
      const discard = this.page.getByRole("button", { name: "Don't Save" });
      if (await discard.isVisible()) await discard.click();
      assert.equal(await this.page.locator(".tab").count(), 0);
    });
    await closing;
  }

  notification = (text: string | RegExp) => this.page.locator(".notification-list-item", { hasText: text }).first();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  copy = (text: string) =>
    this.page.evaluate((value) => {
      window.focus();
      return navigator.clipboard.writeText(value);
    }, text);
}

/** One VS Code for all the test files, with its editors closed after each test. */
export function useWorkbench(): () => Workbench {
  before(async function () {
    this.timeout(600_000);
    if (globalThis.workbench) return;
    globalThis.workbench = await Workbench.launch();
    this.test.parent.parent.afterAll(() => globalThis.workbench.close());
  });
  afterEach(async function () {
    if (this.currentTest.state === "failed") {
      const path = join(tmpdir(), `hitori-failure-${this.currentTest.title.replace(/\W+/g, "-").slice(0, 40)}.png`);
      await globalThis.workbench.page.screenshot({ path });
      console.log(`      Screenshot: ${path}`);
    }
    await globalThis.workbench.reset();
    assert.deepEqual(globalThis.workbench.faults.splice(0), []);
  });
  return () => globalThis.workbench;
}
