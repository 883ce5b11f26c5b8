import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

/** Older messages stay for a while, since a screen reader may not have read them yet. */
const MOST_KEPT = 5;
/** Chromium reports changes this close together in any order, so such messages are added as one element. */
const LEAST_GAP_MS = 250;

const waiting: string[] = [];
let isResting = false;

/** Has a screen reader say the text, after whatever was announced before it. */
export function announce(text: string): void {
  if (text === "") return;
  waiting.push(text);
  if (!isResting) addWaiting();
}

/** Each batch of messages is a new element, since a region whose text stays the same is silent. */
function addWaiting(): void {
  const region = document.querySelector("#announcements");
  const texts = waiting.splice(0);
  isResting = false;
  if (!region || texts.length === 0) return;
  const batch = document.createElement("div");
  for (const text of texts) batch.appendChild(document.createElement("p")).append(text);
  // Orca drops a message that equals the one before it, so every second repeat differs by a space that is not spoken.
  if (region.lastElementChild?.textContent === batch.textContent) batch.lastElementChild?.append("\u00a0");
  region.append(batch);
  if (region.childElementCount > MOST_KEPT) region.firstElementChild?.remove();
  isResting = true;
  setTimeout(addWaiting, LEAST_GAP_MS);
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
