import { render } from "preact";
import { focusBoard } from "../board/focus";
import { listenForKeys } from "../board/keys";
import { MIDDLE_BUTTON } from "../board/pointing";
import { connect } from "./connection";
import { onKeyDown } from "./input/keyboard";
import { copySelection, pasteAtCursor } from "./input/selection";
import { onChange, state } from "./model/state";
import { App } from "./view/app";
import "./styles/main.css";

onChange(() => render(<App state={state} />, document.body));

addEventListener("focus", () => document.activeElement === document.body && focusBoard());
listenForKeys(onKeyDown);
document.addEventListener("copy", copySelection);
document.addEventListener("cut", copySelection);
document.addEventListener("paste", pasteAtCursor);
// On Linux, releasing the middle button pastes the last selection. Only a text field should take that.
for (const type of ["mouseup", "auxclick"] as const) {
  document.addEventListener(type, (event) => {
    if (event.button === MIDDLE_BUTTON && !(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}
// Ctrl+A reaches the workbench too, which would select all the text of the page.
document.addEventListener("selectstart", (event) => event.target === document.body && event.preventDefault());

connect();
