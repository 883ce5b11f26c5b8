import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { _electron, type FrameLocator, type Page } from "playwright-core";
import { launchBrowser } from "../../scripts/vscode/browser";
import { findVsCode } from "../../scripts/vscode/find";
import { Profile, windowAddress } from "../../scripts/vscode/profile";
import { gridOf } from "./grid";

const SETTINGS = {
  "files.simpleDialog.enable": true,
  "window.dialogStyle": "custom",
  "workbench.tips.enabled": false,
  "workbench.reduceMotion": "on",
  "editor.minimap.enabled": false,
  "git.enabled": false,
};

/** Retries an assertion until it holds, since the workbench answers in its own time. */
export async function eventually<T>(check: () => T | Promise<T>, timeout = 15_000): Promise<T> {
  for (const deadline = Date.now() + timeout; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** A real VS Code with the packaged extension installed, driven by mouse and keyboard. */
export class Workbench {
  private constructor(
    readonly profile: Profile,
    public page: Page,
    private readonly quit: () => Promise<void>,
    readonly origin?: string,
  ) {}

  static async launch({
    files = {},
    settings = {},
    folder = true,
    restricted = false,
    scale = 1,
    prepare = (_: Profile) => {},
  } = {}) {
    const vscode = await findVsCode();
    const profile = new Profile(vscode, { ...SETTINGS, ...settings });
    for (const [name, text] of Object.entries<string>(files)) writeFileSync(join(profile.workspace, name), text);
    profile.install();
    prepare(profile);
    const trust = restricted ? [] : ["--disable-workspace-trust"];
    let workbench: Workbench;
    if (vscode.kind === "desktop") {
      const app = await _electron.launch({
        executablePath: vscode.executable,
        args: [...profile.args, ...trust, ...(folder ? [profile.workspace] : [])],
      });
      workbench = new Workbench(profile, await app.firstWindow(), () =>
        app.evaluate(({ app }) => app.exit()).catch(() => {}),
      );
    } else {
      const [origin, browser] = await Promise.all([profile.serve(["--auth", "none", ...trust]), launchBrowser()]);
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        deviceScaleFactor: scale,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      workbench = new Workbench(profile, await context.newPage(), () => browser.close(), origin);
      workbench.page.on("dialog", (dialog) => dialog.accept());
      await workbench.page.goto(windowAddress(origin, folder ? profile.workspace : undefined));
    }
    workbench.page.setDefaultTimeout(20_000);
    await workbench.ready();
    return workbench;
  }

  async ready() {
    await this.page.locator('.activitybar [aria-label^="Hitori"]').first().waitFor({ timeout: 60_000 });
  }

  async close() {
    await this.quit();
    await this.profile.remove();
  }

  get frame(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready:visible").first().frameLocator("#active-frame");
  }

  get grid() {
    return gridOf(this.frame);
  }

  path = (name: string) => join(this.profile.workspace, name);
  read = (name: string) => readFileSync(this.path(name), "utf8");
  write = (name: string, text: string) => writeFileSync(this.path(name), text);
  storage = (...parts: string[]) => join(this.profile.userData, "User", "globalStorage", "hitori.hitori", ...parts);

  /** Chooses the item of the open quick pick that has this label. */
  async pick(label: string, typed = label) {
    await this.page.locator(".quick-input-box input").fill(typed);
    await this.page
      .locator(".quick-input-list .monaco-list-row .label-name")
      .getByText(label, { exact: true })
      .first()
      .click();
  }

  async answer(text: string) {
    const input = this.page.locator(".quick-input-box input");
    await eventually(async () => {
      await input.fill(text);
      await this.page.waitForTimeout(150);
      assert.equal(await input.inputValue(), text);
    });
    await input.press("Enter");
  }

  private async quickAccess(key: string) {
    await eventually(async () => {
      await this.page.keyboard.press(key);
      await this.page.locator(".quick-input-box input:focus").waitFor({ timeout: 2000 });
    });
  }

  async command(title: string) {
    await this.quickAccess("F1");
    await this.pick(title, `>${title}`);
  }

  /** Opens a file of the workspace in its default editor, first writing it if a text is given. */
  async open(name: string, text?: string) {
    if (text !== undefined) this.write(name, text);
    await this.quickAccess("F1");
    await this.pick(name, this.path(name));
    await this.page.locator(".tab.active", { hasText: name }).first().waitFor();
  }

  async openGrid(name: string, text?: string) {
    await this.open(name, text);
    await this.grid.cells.first().waitFor();
  }

  async save() {
    await this.command("File: Save");
    await this.page.locator(".tab.active.dirty").waitFor({ state: "detached" });
  }

  /** Closes every editor, dropping unsaved changes. */
  async reset() {
    await this.page.keyboard.press("Escape");
    while ((await this.page.locator(".tab").count()) > 0) {
      const open = await this.page.locator(".tab").count();
      const dirty = await this.page.locator(".tab.dirty").count();
      await this.command(dirty > 0 ? "View: Revert and Close Editor" : "View: Close All Editors");
      await eventually(async () => assert.ok((await this.page.locator(".tab").count()) < open));
    }
  }

  /** The text editor's lines in view. */
  async text() {
    const lines = await this.page
      .locator(".editor-instance .view-lines .view-line")
      .evaluateAll((elements) =>
        elements.sort((a, b) => a.offsetTop - b.offsetTop).map((element) => element.textContent),
      );
    return lines.join("\n").replaceAll("\u00a0", " ");
  }

  /** The errors and warnings that the status bar counts. */
  async problems() {
    const [errors, warnings] = (await this.page.locator('[id="status.problems"]').innerText())
      .match(/\d+/g)
      .map(Number);
    return { errors, warnings };
  }

  notification = (text: string | RegExp) => this.page.locator(".notification-list-item", { hasText: text }).first();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  copy = (text: string) => this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
}
