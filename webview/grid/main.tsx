import { render } from "preact";
import { focusBoard } from "../board/focus";
import { listenForKeys } from "../board/keys";
import { onKeyDown } from "./input/keyboard";
import { copySelection, pasteAtCursor } from "./input/selection";
import { commitTyped } from "./input/typing";
import { host } from "./model/host";
import { onChange, state } from "./model/state";
import { receive } from "./receive";
import { App } from "./view/app";
import "./styles/main.css";

onChange(() => render(<App state={state} />, document.body));

addEventListener("message", ({ data }) => receive(data));
addEventListener("focus", () => document.activeElement === document.body && focusBoard());
document.addEventListener("visibilitychange", () => host.postMessage({ type: "window", hidden: document.hidden }));
listenForKeys(onKeyDown);
for (const type of ["copy", "cut"] as const) {
  document.addEventListener(type, commitTyped);
  document.addEventListener(type, copySelection);
}
// Ctrl+A reaches the workbench too, which would select all the text of the page.
document.addEventListener("selectstart", (event) => event.target === document.body && event.preventDefault());
document.addEventListener("paste", pasteAtCursor);

host.postMessage({ type: "ready" });
