import * as vscode from "vscode";
import { isCancellation } from "./workers";

/** A notification turns `[text](target)` into a link, which may run a command. Users' text must not. */
const inert = (text: string): string => text.replaceAll("](", "]\u200b(");

export const tell = (text: string, ...buttons: string[]): Thenable<string | undefined> =>
  vscode.window.showInformationMessage(inert(text), ...buttons);
export const caution = (text: string, ...buttons: string[]): Thenable<string | undefined> =>
  vscode.window.showWarningMessage(inert(text), ...buttons);

/** A pick or a tree shows `$(name)` as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll("$(", "$\u200b(");

/** The last stop for work that nobody awaits. */
export function reportFailure(error: unknown): void {
  if (isCancellation(error)) return;
  console.error(error);
  vscode.window.showErrorMessage(
    inert(`Hitori: ${error instanceof Error ? error.message.split("\n")[0] : String(error)}`),
  );
}
