import * as vscode from "vscode";
import { isCancellation } from "./workers";

/** A notification turns `[text](target)` into a link, which may run a command. Users' text must not. */
const inert = (text: string): string => text.replaceAll("](", "]\u200b(");

export const tell = (text: string, ...buttons: string[]): Thenable<string | undefined> =>
  vscode.window.showInformationMessage(inert(text), ...buttons);
export const caution = (text: string, ...buttons: string[]): Thenable<string | undefined> =>
  vscode.window.showWarningMessage(inert(text), ...buttons);

/**
 * A notification that lasts until `done` resolves. Only one that shows progress can be closed from here, and
 * it has no buttons but Cancel, so its commands are links.
 */
export function tellUntil(
  done: Promise<void>,
  text: string,
  links: readonly vscode.Command[],
  onCancel: () => void,
): void {
  const link = ({ title, command, arguments: args }: vscode.Command): string =>
    `[${title}](command:${command}?${encodeURIComponent(JSON.stringify(args))})`;
  const title = `${inert(text)} ${links.map(link).join(" · ")}`;
  vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (progress, token) => {
      // A full bar stands still.
      progress.report({ increment: 100 });
      token.onCancellationRequested(onCancel);
      return done;
    },
  );
}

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
