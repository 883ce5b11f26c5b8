import type { Attempt } from "./attempt";

/** Earlier attempts are kept so that undoing a Restart, or an edit of the numbers, takes one up again. */
const MOST_ATTEMPTS = 4;

const playerMoves = ({ entries }: Attempt): number =>
  entries.filter((entry) => entry.kind === "change" && entry.cause !== "setter").length;

const wasPlayed = ({ elapsedMs, entries }: Attempt): boolean =>
  elapsedMs > 0 || entries.some((entry) => entry.kind !== "change" || entry.cause !== "setter");

/**
 * The latest two and the most played of the rest, in the same order. Each edit of the numbers begins an attempt,
 * so keeping only the latest would soon lose the game that was being played.
 */
export function keptAttempts(attempts: readonly Attempt[]): Attempt[] {
  const latest = attempts.slice(0, 2);
  const mostPlayed = attempts
    .slice(latest.length)
    .filter(wasPlayed)
    .sort((a, b) => playerMoves(b) - playerMoves(a) || b.elapsedMs - a.elapsedMs);
  const kept = [...latest, ...mostPlayed].slice(0, MOST_ATTEMPTS);
  return attempts.filter((attempt) => kept.includes(attempt));
}
