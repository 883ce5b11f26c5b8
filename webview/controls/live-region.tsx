import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

/** Older messages stay for a while, since a screen reader may not have read them yet. */
const MOST_KEPT = 5;

const region = (): HTMLElement | null => document.querySelector("#announcements");

/**
 * Has a screen reader say the text. Each message is a new element, since a region whose text stays the same is silent.
 */
export function announce(text: string): void {
  const messages = region();
  if (!messages || text === "") return;
  const message = document.createElement("p");
  // Orca drops a message that equals the one before it, so every second repeat differs by a space that is not spoken.
  message.textContent = messages.lastElementChild?.textContent === text ? `${text}\u00a0` : text;
  messages.append(message);
  if (messages.childElementCount > MOST_KEPT) messages.firstElementChild?.remove();
}

/** Announces the text when it first shows, and whenever it changes. */
export function useAnnouncement(text: string): void {
  useEffect(() => announce(text), [text]);
}

/**
 * Each page has one, outside any button, where it would be silent. While a modal dialog is open, it must be in the
 * dialog: a region behind it is silent too, and Orca says all its old messages again when the dialog closes.
 */
export const LiveRegion = (): JSX.Element => <div id="announcements" class="unseen" aria-live="polite" />;
