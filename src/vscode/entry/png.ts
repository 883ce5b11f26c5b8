import * as v from "valibot";
import * as vscode from "vscode";
import { FROM_ENTRY, type ToEntry } from "../../messages/entry";
import { loadPage } from "../page";

/**
 * Turns an SVG into a PNG, and puts that on the clipboard if asked to. Only a page can do either, so one opens for a
 * moment. It stays with a button where the browser wants a click before it copies. Closing it returns nothing.
 */
export function drawPng(extensionUri: vscode.Uri, svg: string, copy: boolean): Promise<Uint8Array | undefined> {
  const panel = vscode.window.createWebviewPanel("hitori.png", "Picture", vscode.ViewColumn.Beside);
  return new Promise((resolve) => {
    panel.onDidDispose(() => resolve(undefined));
    panel.webview.onDidReceiveMessage((data) => {
      const message = v.parse(FROM_ENTRY, data);
      if (message.type === "ready") panel.webview.postMessage({ type: "draw", svg, copy } satisfies ToEntry);
      if (message.type !== "drawn") return;
      resolve(message.png);
      panel.dispose();
    });
    loadPage(panel, extensionUri, "entry");
  });
}
