import { render } from "preact";
import type { ToEntry } from "../../src/messages/entry";
import type { Entry } from "../../src/picture/judge";
import { focusBoard } from "../board/focus";
import { listenForKeys } from "../board/keys";
import { onKey } from "./editing";
import { drawPng } from "./png";
import { takeClipboard, takePicture, takeTransfer } from "./sources";
import { host, onRedraw, receiveFinding, state, update } from "./state";
import { EntryPage } from "./view";
import "./entry.css";

let opened = false;

function open(entry: Entry = state.entry): void {
  opened = true;
  onRedraw(() => render(<EntryPage />, document.body));
  update({ entry, cursor: Math.min(state.cursor, entry.marks.length - 1) });
  listenForKeys(onKey);
  addEventListener("focus", () => document.activeElement === document.body && focusBoard());
  document.addEventListener("paste", ({ target, clipboardData }) => {
    // Text that is pasted into a size's field is that size.
    if (clipboardData && (clipboardData.files.length > 0 || !(target instanceof HTMLInputElement)))
      takeTransfer(clipboardData);
  });
  // VS Code opens a dropped file as an editor unless the page claims the drag.
  for (const type of ["dragenter", "dragover"]) document.addEventListener(type, (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) takeTransfer(event.dataTransfer);
  });
}

addEventListener("message", ({ data }: MessageEvent<ToEntry>) => {
  // A page that is open already has the newest entry itself.
  if (data.type === "entry" && !opened) open(data.entry);
  else if (data.type === "ping") host.postMessage({ type: "ready" });
  else if (data.type === "finding") receiveFinding(data.serial, data.finding);
  else if (data.type === "picture") void takePicture(new Blob([data.bytes]));
  else if (data.type === "readClipboard") void takeClipboard();
  else if (data.type === "refusal") update({ refusal: data.text });
  else if (data.type === "draw") void drawPng(data.svg, data.copy);
});

host.postMessage({ type: "ready" });
