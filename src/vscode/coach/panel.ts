import * as v from "valibot";
import * as vscode from "vscode";
import { type Route, WorkKeeper } from "../../coach/work";
import { FromCoach, type ToCoach } from "../../messages/coach";
import type { Services } from "../game/services";
import { reportFailure } from "../notices";
import { loadPageWithIcon } from "../page";
import { onSettingsChange, settings } from "../settings";
import type { PlayerProgress } from "./progress";
import { handleRequest } from "./requests";

const VIEW_TYPE = "hitori.coach";
const WORK_KEY = "coachWork";
/** A reload comes with no warning, so a drill's clock is stored this often. */
const CLOCK_STORED_MS = 2000;

/** This one tab holds the course, the drills, the reviews and the progress page. */
export class CoachPanel {
  private panel: vscode.WebviewPanel | undefined;
  /** This cancels the requests of a page that is gone. VS Code destroys the page of a hidden tab, and loads another later. */
  private page = new AbortController();
  private readonly keeper: WorkKeeper;

  constructor(
    private readonly services: Services,
    private readonly progress: PlayerProgress,
  ) {
    const { workspaceState } = services.context;
    this.keeper = new WorkKeeper(workspaceState.get(WORK_KEY), (value) => workspaceState.update(WORK_KEY, value));
  }

  show(route: Route): void {
    this.keeper.open(route);
    this.postRoute();
    if (this.panel) this.panel.reveal();
    else this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Hitori", vscode.ViewColumn.Active));
    // The thread can start while the page loads.
    if (route.page === "drill" || route.page === "review") this.services.workers.requests.warmUp().catch(() => {});
  }

  watch(): vscode.Disposable {
    return vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (panel) => (this.panel ? panel.dispose() : this.adopt(panel)),
      }),
      this.progress.watchWalkthrough(),
      this.progress.onDidChange(() => this.update()),
      onSettingsChange(() => this.update()),
      // Another window may have played.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.update()),
    );
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.webview.onDidReceiveMessage((message) => this.receive(panel, message).catch(reportFailure));
    // A tab that was hidden only for a moment keeps its page.
    panel.onDidChangeViewState(() => this.update());
    const timer = setInterval(() => {
      if (panel.visible && this.keeper.showing.route.page === "drill") this.keeper.save();
    }, CLOCK_STORED_MS);
    panel.onDidDispose(() => {
      this.endPage();
      clearInterval(timer);
      this.keeper.setInView(false);
      this.panel = undefined;
    });
    loadPageWithIcon(panel, this.services.context.extensionUri, "coach");
  }

  private endPage(): void {
    this.page.abort();
    this.page = new AbortController();
  }

  private async receive(panel: vscode.WebviewPanel, data: unknown): Promise<void> {
    const message = v.parse(FromCoach, data);
    if (message.type === "keep") return this.keeper.keep(message.work);
    if (message.type === "open") return this.show(message.route);
    if (message.type === "ready") {
      this.endPage();
      return this.update();
    }
    const { serial, name, input } = message;
    const context = { services: this.services, progress: this.progress, panel, signal: this.page.signal };
    try {
      this.post({ type: "result", serial, result: await handleRequest(name, input, context) });
    } catch (error) {
      this.post({ type: "result", serial, error: "That did not work. Go back and try again." });
      throw error;
    }
  }

  private update(): void {
    if (!this.panel) return;
    this.keeper.setInView(this.panel.visible);
    if (!this.panel.visible) return;
    this.post({ type: "settings", settings: settings() });
    this.postRoute();
    this.progress.overview().then((overview) => this.post({ type: "overview", overview }), reportFailure);
  }

  private postRoute(): void {
    if (this.panel?.visible) this.post({ type: "show", ...this.keeper.showing });
  }

  private post(message: ToCoach): void {
    this.panel?.webview.postMessage(message);
  }
}
