import { render } from "preact";
import type { ToCoach } from "../../src/coach/messages";
import type { Overview } from "../../src/coach/overview";
import { focusBoard } from "../board/focus";
import { host, receiveResult } from "./model/host";
import { setOneButton } from "./model/one-button";
import { go, onRedraw, redraw, saved } from "./model/state";
import { App } from "./view/app";
import "./styles/main.css";

let overview: Overview | undefined;

onRedraw(() => {
  if (overview)
    render(<App key={saved.visit} route={saved.route ?? { page: "course" }} overview={overview} />, document.body);
});

addEventListener("message", ({ data }: MessageEvent<ToCoach>) => {
  if (data.type === "show") {
    go(data.route);
    host.postMessage({ type: "shown", route: data.route });
  }
  if (data.type === "settings") setOneButton(data.settings.oneButton);
  if (data.type === "result") receiveResult(data);
  if (data.type === "overview") {
    overview = data.overview;
    redraw();
  }
});
addEventListener("focus", () => document.activeElement === document.body && focusBoard());

host.postMessage({ type: "ready" });
