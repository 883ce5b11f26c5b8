declare module "*.css";

/** VS Code gives a page this, once. The state outlives the page, which is destroyed whenever its tab is hidden. */
declare function acquireVsCodeApi<Message, State = unknown>(): {
  postMessage(message: Message): void;
  getState(): State | undefined;
  setState(state: State): void;
};
