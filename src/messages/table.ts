import * as v from "valibot";
import type { Summary } from "../format/collection/survey";

export interface TableFile {
  /** The path within the folder identifies the file in messages both ways. */
  readonly path: string;
  readonly summaries: readonly Summary[];
}

/** A message says what changed in the folder since the last one. The first message to a page has it all. */
export interface ToTable {
  readonly name: string;
  /** The page keeps the folders' URIs, so that it can be restored. */
  readonly roots: readonly string[];
  readonly changed: readonly TableFile[];
  readonly removed: readonly string[];
  /** This many files are yet to be checked. It is null until the folder has been listed. */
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
