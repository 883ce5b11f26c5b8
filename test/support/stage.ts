import assert from "node:assert/strict";
import { join } from "node:path";
import { contributes } from "../../package.json";
import { launchBrowser } from "../../scripts/vscode/browser";
import { ROOT } from "../../scripts/vscode/profile";
import { detailVerdict } from "../../src/engine/reasoning/verdict";
import { solve } from "../../src/engine/solver/solve";
import { gridOf } from "./grid";

const COLOURS = contributes.colors.map(({ id, defaults }) => `--vscode-${id.replace(".", "-")}: ${defaults.light};`);
const VIEWPORT = { width: 1000, height: 700 };
const PLAY = {
  elapsedMs: 0,
  running: false,
  paused: false,
  replay: false,
  solved: false,
  spoilable: false,
  celebrating: false,
  trials: [],
  editing: false,
  automatic: [],
};

/** One of our pages alone in Chromium. The test takes the extension's part, and so decides when it answers. */
export function useStage() {
  let browser = null;
  let touch = false;
  const errors = [];
  const stage = {
    page: null,
    grid: null,

    /** What the grid has sent since this was last asked. */
    sent: () => stage.page.evaluate(() => window.sent.splice(0)),

    post: (message) => stage.page.evaluate((data) => dispatchEvent(new MessageEvent("message", { data })), message),
    send: (parts) => stage.post({ type: "snapshot", parts }),
    sendPlay: (play, parts = {}) => stage.send({ play: { ...PLAY, ...play }, ...parts }),

    /** A new page costs far more than a new document, so only a touch screen gets one. */
    async load(name, { viewport = VIEWPORT, hasTouch = false } = {}) {
      if (!stage.page || hasTouch !== touch) {
        await stage.page?.context().close();
        stage.page = await (await browser.newContext({ hasTouch })).newPage();
        stage.page.on("pageerror", (error) => errors.push(error.stack));
        stage.page.setDefaultTimeout(15_000);
        stage.grid = gridOf(stage.page);
        touch = hasTouch;
      }
      await stage.page.goto("about:blank");
      await stage.page.setViewportSize(viewport);
      await stage.page.setContent(`<!doctype html><html lang="en"><title>Hitori</title><style>:root { ${COLOURS.join("")} }</style>
        <script>sent = []; acquireVsCodeApi = () => ({ postMessage: (message) => (message.type !== "ping" ? sent.push(message) : window.silent || postMessage({ type: "pong" }, "*")), getState() {}, setState() {} })</script>`);
      await stage.page.addStyleTag({ path: join(ROOT, "dist", `${name}.css`) });
      await stage.page.addScriptTag({ path: join(ROOT, "dist", `${name}.js`) });
      await stage.sent();
    },

    async show(puzzle, { play = {}, settings = {}, ...parts } = {}, screen = {}) {
      await stage.load("grid", screen);
      await stage.send({
        content: { kind: "puzzle", puzzle },
        verdict: detailVerdict(puzzle.grid, solve(puzzle.grid)),
        unreadable: null,
        standing: null,
        advice: null,
        overlay: null,
        play: { ...PLAY, ...play },
        settings: { hintOrder: "easiest", ...settings },
        acknowledged: 0,
        ...parts,
      });
    },
  };
  before(async function () {
    this.timeout(300_000);
    browser = await launchBrowser();
  });
  afterEach(() => assert.deepEqual(errors.splice(0), []));
  after(() => browser.close());
  return stage;
}
