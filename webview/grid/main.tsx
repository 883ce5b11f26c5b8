import { render } from "preact";
import { focusBoard } from "../board/focus";
import { listenForKeys } from "../board/keys";
import { host } from "./host";
import { copySelection, pasteAtCursor } from "./input/editing";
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
document.addEventListener("copy", copySelection);
document.addEventListener("cut", copySelection);
document.addEventListener("paste", pasteAtCursor);

host.postMessage({ type: "ready" });
