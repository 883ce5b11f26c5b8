import * as v from "valibot";
import { BLANK, MAX_NUMBER, MAX_SIDE, type Puzzle } from "./engine/grid";
import { TURNS } from "./engine/reshape";
import { TIERS } from "./engine/techniques/technique";
import type { Verdict } from "./engine/verdict";
import type { Advice } from "./play/advice";
import type { Origin } from "./play/origin";
import { type Settings, SWITCH_NAMES } from "./play/settings";

// The messages between the extension and a grid. The grid sends intentions, and never edits anything itself.

export type Content =
  | { readonly kind: "puzzle"; readonly puzzle: Puzzle; readonly origin: Origin; readonly timeToBeat?: number }
  | { readonly kind: "empty" }
  | {
      readonly kind: "unreadable";
      readonly problems: readonly { readonly message: string; readonly line?: number }[];
      readonly convertible: boolean;
    };

export interface Play {
  /** At the time of sending. */
  readonly elapsedMs: number;
  readonly running: boolean;
  readonly hints: number;
  readonly usedSolve: boolean;
  /** The player's own move has just solved it. */
  readonly celebrating: boolean;
  readonly trials: readonly string[];
  readonly editing: boolean;
  readonly locked: readonly number[];
}

export interface Snapshot {
  readonly content: Content;
  readonly verdict: Verdict | null;
  readonly advice: Advice | null;
  /** Which of the verdict's solutions lies over the grid. */
  readonly overlay: number | null;
  readonly play: Play;
  readonly settings: Settings;
  readonly readOnly: boolean;
  /** It lives in the extension's storage. */
  readonly stored: boolean;
  /** The serial number of this grid's last edit that the content reflects. */
  readonly acknowledged: number;
}

export type ToGrid =
  /** Whole in answer to `ready`, and after that only the parts that changed. */
  | { readonly type: "snapshot"; readonly parts: Partial<Snapshot> }
  /** Opens the rules, or a technique's explanation. */
  | { readonly type: "card"; readonly card: string }
  /** Only the grid knows where its cursor is. */
  | { readonly type: "askWhy" };

/** What a grid may ask for by name. Each is also the command `hitori.<name>`. */
const GRID_COMMANDS = [
  "hint",
  "nudge",
  "explainHint",
  "applyHint",
  "check",
  "solve",
  "grade",
  "allMoves",
  "clearMarks",
  "startTrial",
  "keepTrial",
  "dropTrial",
  "toggleEditing",
  "showSolution",
  "completeShading",
  "repair",
  "minimise",
  "convert",
  "openAsText",
  "openSideBySide",
  "saveAs",
  "challenge",
  "copyPuzzlink",
  "copySinglesId",
  "export",
  "print",
  "newPuzzle",
  "newBlankPuzzle",
  "importPuzzle",
  "daily",
  "randomPuzzle",
  "nextPuzzle",
  "goToPuzzle",
  "openSettings",
] as const;
export type GridCommand = (typeof GRID_COMMANDS)[number];

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const cell = whole(0, MAX_SIDE * MAX_SIDE - 1);
const side = whole(0, MAX_SIDE);

const Edit = v.variant("kind", [
  v.object({ kind: v.literal("marks"), moves: v.array(v.object({ cell, mark: v.picklist([0, 1, 2]) })) }),
  v.object({ kind: v.literal("numbers"), changes: v.array(v.object({ cell, to: whole(BLANK, MAX_NUMBER) })) }),
  v.object({ kind: v.literal("paste"), at: cell, text: v.string() }),
  v.object({
    kind: v.literal("header"),
    key: v.picklist(["title", "author"]),
    value: v.pipe(v.string(), v.maxLength(1000)),
  }),
  v.object({ kind: v.literal("turn"), turn: v.picklist(TURNS) }),
  v.object({ kind: v.literal("renumber") }),
  v.object({ kind: v.literal("splice"), axis: v.picklist(["rows", "columns"]), at: side, remove: side, insert: side }),
]);
export type Edit = v.InferOutput<typeof Edit>;

export const FromGrid = v.variant("type", [
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("window"), hidden: v.boolean() }),
  /** `width` is the width of the grid that the cells were counted on. */
  v.object({ type: v.literal("edit"), serial: v.number(), width: side, edit: Edit }),
  v.object({ type: v.literal("undo") }),
  v.object({ type: v.literal("redo") }),
  v.object({ type: v.literal("dismiss") }),
  v.object({ type: v.literal("command"), command: v.picklist(GRID_COMMANDS) }),
  v.object({ type: v.literal("why"), cell }),
  v.object({ type: v.literal("lock"), cells: v.array(cell) }),
  v.object({ type: v.literal("fill"), from: v.picklist(["shading", "blanks"]), tier: v.optional(v.picklist(TIERS)) }),
  v.object({ type: v.literal("switch"), name: v.picklist(SWITCH_NAMES), on: v.boolean() }),
  v.object({ type: v.literal("hintOrder"), order: v.picklist(["easiest", "classic"]) }),
]);
export type FromGrid = v.InferOutput<typeof FromGrid>;
