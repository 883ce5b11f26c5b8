import * as v from "valibot";
import type { Summary } from "../format/collection/survey";

export interface TableFile {
  /** From the folder down. It identifies the file in both directions. */
  readonly path: string;
  readonly summaries: readonly Summary[];
}

/** What changed in the folder since the last message. The first message to a page has it all. */
export interface ToTable {
  readonly name: string;
  /** The URIs of the folders, which the page keeps so that it can be restored. */
  readonly roots: readonly string[];
  readonly changed: readonly TableFile[];
  readonly removed: readonly string[];
  /** How many files are yet to be checked. Null until the folder has been listed. */
  readonly waiting: number | null;
}

export const FROM_TABLE = v.variant("type", [
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("open"), path: v.string(), index: v.number() }),
  v.object({ type: v.literal("print") }),
  v.object({ type: v.literal("import") }),
  v.object({ type: v.literal("chooseFolder") }),
]);

export type FromTable = v.InferOutput<typeof FROM_TABLE>;
