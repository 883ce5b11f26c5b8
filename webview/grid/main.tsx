import { render } from "preact";
import { focusBoard } from "../board/focus";
import { listenForKeys } from "../board/keys";
import { copySelection, pasteAtCursor } from "./edit/selection";
import { commitTyped } from "./edit/typing";
import { host } from "./host";
import { onKeyDown } from "./input/keyboard";
import { receive } from "./receive";
import { onChange, state } from "./state";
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
