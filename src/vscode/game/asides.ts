import { hash } from "../../engine/random";
import type { PlayRecord } from "../../play/record";

type Aside = Pick<PlayRecord, "trials" | "locked">;

/** Trials and locks are not in the text, so undo knows nothing of them. This keeps those that a tool changed. */
export class Asides {
  private readonly byText = new Map<number, Aside>();

  /** Notes a change of the text. Returns what an undo or redo has to bring back with it. */
  follow(from: string, to: string, by: "tool" | "undo" | "other", { trials, locked }: Aside): Aside | undefined {
    const restored = by === "undo" ? this.byText.get(hash(to)) : undefined;
    if (by === "tool" || restored) this.byText.set(hash(from), { trials, locked });
    else if (this.byText.size > 0) this.byText.delete(hash(from));
    return restored;
  }
}
