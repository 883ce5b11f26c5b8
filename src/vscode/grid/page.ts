import * as vscode from "vscode";

export function gridPage(webview: vscode.Webview, dist: vscode.Uri): string {
  const nonce = crypto.randomUUID();
  const address = (name: string): vscode.Uri => webview.asWebviewUri(vscode.Uri.joinPath(dist, name));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hitori</title>
<link rel="stylesheet" href="${address("grid.css")}">
</head>
<body><script nonce="${nonce}" src="${address("grid.js")}"></script></body>
</html>`;
}
