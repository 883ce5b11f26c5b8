import { clockText } from "../format/time";

/** Who won a challenge. A link holds whole seconds, so those are what count. */
export function raceResult(elapsedMs: number, toBeatMs: number): string {
  const lead = toBeatMs - Math.floor(elapsedMs / 1000) * 1000;
  if (lead === 0) return `A tie: your friend took ${clockText(toBeatMs)} too.`;
  return `${lead > 0 ? "You were" : "Your friend was"} faster, by ${clockText(Math.abs(lead))}. The time to beat was ${clockText(toBeatMs)}.`;
}
