import { hash } from "../../engine/random";
import type { PlayRecord } from "../../play/record";

type Aside = Partial<PlayRecord>;

/** A running clock never goes back. That of a finished attempt does, when Restart is undone. */
function asideOf({ trials, locked, finished, elapsedMs, hints, usedSolve, untimed }: PlayRecord): Aside {
  return { trials, locked, ...(finished && { finished, elapsedMs, hints, usedSolve, untimed }) };
}

/** The play record is not in the text, so undo knows nothing of it. This keeps what a tool changed there. */
export class Asides {
  private readonly byText = new Map<number, Aside>();

  /** Notes a change of the text. Returns what an undo or redo has to bring back with it. */
  follow(from: string, to: string, by: "tool" | "undo" | "other", record: PlayRecord): Aside | undefined {
    const restored = by === "undo" ? this.byText.get(hash(to)) : undefined;
    if (by === "tool" || restored) this.byText.set(hash(from), asideOf(record));
    else if (this.byText.size > 0) this.byText.delete(hash(from));
    return restored;
  }
}
