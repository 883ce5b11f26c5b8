import * as v from "valibot";
import { BLANK, CIRCLED, MAX_NUMBER, MAX_SIDE, MIN_SIDE, SHADED, UNDECIDED } from "../engine/grid";
import type { Entry, Finding } from "../picture/judge";
import { whole } from "../play/edits";

export const MOST_PICTURE_MEGABYTES = 20;
export const PICTURE_FILE_TOO_LARGE = `That file is over ${MOST_PICTURE_MEGABYTES} MB. Take a screenshot of just the puzzle.`;

const side = whole(MIN_SIDE, MAX_SIDE);

export const ENTRY: v.GenericSchema<Entry> = v.pipe(
  v.object({
    grid: v.object({ width: side, height: side, numbers: v.array(whole(BLANK, MAX_NUMBER)) }),
    marks: v.array(v.picklist([UNDECIDED, SHADED, CIRCLED])),
    doubts: v.array(whole(0, MAX_SIDE * MAX_SIDE)),
  }),
  v.check(
    ({ grid, marks }) => grid.numbers.length === grid.width * grid.height && marks.length === grid.numbers.length,
  ),
);

/** The page shows Enter a Puzzle after an `entry`. Only a page can draw, so after a `draw` it makes a PNG for Export. */
export type ToEntry =
  | { readonly type: "entry"; readonly entry?: Entry }
  | { readonly type: "picture"; readonly bytes: Uint8Array<ArrayBuffer> }
  | { readonly type: "readClipboard" }
  /** A page that is still there answers with `ready`. */
  | { readonly type: "ping" }
  | { readonly type: "refusal"; readonly text: string }
  /** `serial` is that of the change that was judged. */
  | { readonly type: "finding"; readonly serial: number; readonly finding: Finding }
  | { readonly type: "draw"; readonly svg: string; readonly copy: boolean };

export const FROM_ENTRY = v.variant("type", [
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("change"), serial: v.number(), entry: ENTRY }),
  /** A file was dragged from VS Code's Explorer, which gives only its address. */
  v.object({ type: v.literal("open"), uri: v.string() }),
  /** Unless it is `anyway`, the game starts only if the numbers have one solution. */
  v.object({ type: v.literal("start"), anyway: v.boolean() }),
  v.object({ type: v.literal("drawn"), png: v.instance(Uint8Array) }),
]);

export type FromEntry = v.InferOutput<typeof FROM_ENTRY>;
