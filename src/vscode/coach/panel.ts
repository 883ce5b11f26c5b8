import * as v from "valibot";
import * as vscode from "vscode";
import { FromCoach, type Route, type ToCoach } from "../../coach/messages";
import { reportFailure } from "../notices";
import { loadPage } from "../page";
import type { Services } from "../services";
import type { Progress } from "./progress";
import { handleRequest } from "./requests";

const VIEW_TYPE = "hitori.coach";

/** The one tab that holds the course, the drills, the reviews and the progress page. */
export class CoachPanel {
  private panel: vscode.WebviewPanel | undefined;
  /** Set while a page is loaded and listening. VS Code destroys the page of a hidden tab. */
  private page: AbortController | undefined;
  /** What the next page to be ready has to show. */
  private wanted: Route | undefined;

  constructor(
    private readonly services: Services,
    private readonly progress: Progress,
  ) {}

  show(route: Route): void {
    if (this.page) this.post({ type: "show", route });
    else this.wanted = route;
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
      this.progress.onDidChange(() => this.sendOverview()),
      // Another window may have played.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.sendOverview()),
    );
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const { extensionUri } = this.services.context;
    const icon = (theme: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, "media", `file-${theme}.svg`);
    this.panel = panel;
    panel.iconPath = { light: icon("light"), dark: icon("dark") };
    panel.webview.onDidReceiveMessage((message) => this.receive(panel, message).catch(reportFailure));
    panel.onDidChangeViewState(() => panel.visible || this.endPage());
    panel.onDidDispose(() => {
      this.endPage();
      this.panel = this.wanted = undefined;
    });
    loadPage(panel.webview, extensionUri, "coach");
  }

  private endPage(): void {
    this.page?.abort();
    this.page = undefined;
  }

  private async receive(panel: vscode.WebviewPanel, data: unknown): Promise<void> {
    const message = v.parse(FromCoach, data);
    if (message.type === "ready") {
      this.endPage();
      this.page = new AbortController();
      if (this.wanted) this.post({ type: "show", route: this.wanted });
      this.wanted = undefined;
      return this.sendOverview();
    }
    const { serial, name, input } = message;
    const context = { services: this.services, progress: this.progress, panel, signal: this.page?.signal };
    try {
      this.post({ type: "result", serial, result: await handleRequest(name, input, context) });
    } catch (error) {
      this.post({ type: "result", serial, error: "That did not work. Go back and try again." });
      throw error;
    }
  }

  private sendOverview(): void {
    if (this.page)
      this.progress.overview().then((overview) => this.post({ type: "overview", overview }), reportFailure);
  }

  private post(message: ToCoach): void {
    if (this.page) this.panel?.webview.postMessage(message);
  }
}
