import { once } from "node:events";
import type { Progress } from "../engine/reasoning/grade";

const COLOURS = { error: 31, warning: 33, good: 32, shaded: 7, heading: 1 } as const;
const QUIET_MS = 1000;
const PROGRESS_EVERY_MS = 200;

export function coloured(text: string, colour: keyof typeof COLOURS): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;
}

/** Output cannot be written, so there is no use in going on. */
export class CannotWrite extends Error {}

/** Gives a reason such as "no space left on device", without the code and the path. */
export const reasonOf = ({ message }: Error): string => /^\w+: ([^,]*)/.exec(message)?.[1] ?? message;

let progressShown = false;

function clearProgress(): void {
  if (progressShown && process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  progressShown = false;
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function warn(text: string): void {
  clearProgress();
  process.stderr.write(`${text}\n`);
}

/** Reports on standard error once the work has proved long: in place on a terminal, else seldom. */
export function progressOf(label: string): Progress {
  let due = performance.now() + QUIET_MS;
  return (fraction) => {
    if (performance.now() < due) return;
    const { isTTY } = process.stderr;
    due = performance.now() + (isTTY ? PROGRESS_EVERY_MS : 5 * QUIET_MS);
    process.stderr.write(`${isTTY ? "\r" : ""}${label}: ${Math.floor(fraction * 100)}%${isTTY ? "\x1b[K" : "\n"}`);
    progressShown = true;
  };
}
