import { count, list } from "../engine/phrases";

export interface HelpTaken {
  /** Why? and All Moves count as hints. */
  readonly hints: number;
  readonly checks: number;
}

/** Returns words such as "no help", "2 hints" or "1 hint and 3 checks". */
export function describeHelp({ hints, checks }: HelpTaken): string {
  return (
    list([...(hints > 0 ? [count(hints, "hint")] : []), ...(checks > 0 ? [count(checks, "check")] : [])]) || "no help"
  );
}
