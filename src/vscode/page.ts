import * as vscode from "vscode";

/** Shows one of the pages that `esbuild.js` bundles, as NAME.js and NAME.css. */
export function loadPage({ webview }: vscode.WebviewPanel, extensionUri: vscode.Uri, name: string): void {
  const dist = vscode.Uri.joinPath(extensionUri, "dist");
  const nonce = crypto.randomUUID();
  const address = (type: string): vscode.Uri => webview.asWebviewUri(vscode.Uri.joinPath(dist, `${name}.${type}`));
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data: blob:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hitori</title>
<link rel="stylesheet" href="${address("css")}">
</head>
<body><script nonce="${nonce}" src="${address("js")}"></script></body>
</html>`;
}

/** Shows a page in a tab that has no file, and so no icon of its own. */
export function loadPageWithIcon(panel: vscode.WebviewPanel, extensionUri: vscode.Uri, name: string): void {
  const icon = (theme: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, "media", `file-${theme}.svg`);
  panel.iconPath = { light: icon("light"), dark: icon("dark") };
  loadPage(panel, extensionUri, name);
}
