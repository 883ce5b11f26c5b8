import * as vscode from "vscode";
import { NewerData } from "../storage/files";
import { isCancellation } from "./workers";

/** A notification turns `[text](target)` into a link, which may run a command. Users' text must not. */
const inert = (text: string): string => text.replaceAll("](", "]\u200b(");

export const tell = (text: string, ...buttons: string[]): Thenable<string | undefined> =>
  vscode.window.showInformationMessage(inert(text), ...buttons);
export const caution = (text: string, ...buttons: string[]): Thenable<string | undefined> =>
  vscode.window.showWarningMessage(inert(text), ...buttons);

/** A pick or a tree shows `$(name)` as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll("$(", "$\u200b(");

const firstLine = (error: unknown): string => (error instanceof Error ? error.message.split("\n")[0] : String(error));

/** A storage that cannot be written would otherwise be reported at every move. */
const QUIET_AFTER_FAILURE_MS = 10 * 60_000;
let quietUntil = -Infinity;
let toldOfNewerData = false;

export function reportStorageFailure(error: unknown): void {
  if (error instanceof NewerData) {
    if (!toldOfNewerData) caution(`Hitori: ${error.message}`);
    toldOfNewerData = true;
  } else if (performance.now() >= quietUntil) {
    quietUntil = performance.now() + QUIET_AFTER_FAILURE_MS;
    reportFailure(new Error(`Your progress could not be stored, and will be tried again. ${firstLine(error)}`));
  }
}

/** Reports the failure of work that nobody awaits. */
export function reportFailure(error: unknown): void {
  if (isCancellation(error)) return;
  console.error(error);
  vscode.window.showErrorMessage(inert(`Hitori: ${firstLine(error)}`));
}
