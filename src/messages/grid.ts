import * as v from "valibot";
import type { Recommendation } from "../coach/recommendation";
import type { Cell, Puzzle } from "../engine/grid";
import type { Verdict } from "../engine/reasoning/verdict";
import type { NumberAdvice } from "../engine/setting/number-advice";
import type { Path } from "../engine/setting/path";
import type { SoFar } from "../engine/setting/so-far";
import { TIERS } from "../engine/tiers";
import type { Advice } from "../play/advice";
import { cell, Edit, side } from "../play/edits";
import type { Play } from "../play/queries";
import { SetterOptions } from "../play/record";
import { type Settings, SWITCH_NAMES } from "../play/settings";

// The extension and a grid exchange these messages. The grid sends requests, and never edits anything itself.

/** While the text cannot be read, the content is the last puzzle that could be. */
export type Content = { readonly kind: "puzzle"; readonly puzzle: Puzzle } | { readonly kind: "none" };

export interface Unreadable {
  readonly problems: readonly { readonly message: string; readonly line?: number }[];
  /** This command would make the text readable. */
  readonly remedy?: "convert" | "merge" | "split";
}

/** The grid shows these facts about the player's other solves. */
export interface Standing {
  /** The player has solved no puzzle yet. */
  readonly newcomer: boolean;
  /** Once this game is solved, this is the player's usual time for its size and tier before it. */
  readonly usualMs?: number;
  readonly recommendation?: Recommendation;
}

/** Edit mode shows this analysis of the numbers. Each part is null until it is asked for and known. */
export interface DraftAnalysis {
  readonly soFar: SoFar | null;
  readonly path: Path | null;
  readonly numberAdvice: NumberAdvice | null;
}

export interface Snapshot extends DraftAnalysis {
  readonly draftShown: boolean;
  readonly content: Content;
  readonly unreadable: Unreadable | null;
  readonly standing: Standing | null;
  readonly verdict: Verdict | null;
  readonly advice: Advice | null;
  /** The verdict's solution with this index lies over the grid. */
  readonly overlay: number | null;
  readonly play: Play;
  readonly settings: Settings;
  readonly readOnly: boolean;
  /** The file lives in the extension's storage. */
  readonly stored: boolean;
  /** The file is a draft, or a file of the user's that others may be given. */
  readonly ownFile: boolean;
  /** The content reflects this grid's edits up to this serial number. */
  readonly acknowledged: number;
}

export type ToGrid =
  /** The answer to `ready` is a whole snapshot. Later ones have only the parts that changed. */
  | { readonly type: "snapshot"; readonly parts: Partial<Snapshot> }
  | { readonly type: "pong" }
  /** Opens the rules, or a technique's explanation. */
  | { readonly type: "card"; readonly card: string }
  /** Moves the cursor to a cell, and brings that cell into view. */
  | { readonly type: "reveal"; readonly cell: Cell }
  /** Makes the grid ask Why? about its cursor, whose place only the grid knows. */
  | { readonly type: "askWhy" };

/**
 * A grid may ask for these commands, and each value says what its command waits for. Each is the command `hitori.<name>`.
 * - `edit` keeps its place among the moves: it waits for earlier ones, and later ones wait for it.
 * - `question` waits for earlier moves, and holds up none.
 * - `window` is not about the text, and waits for nothing.
 */
export const GRID_COMMANDS = {
  clearMarks: "edit",
  startTrial: "edit",
  keepTrial: "edit",
  dropTrial: "edit",
  toggleEditing: "edit",
  hint: "question",
  check: "question",
  rewind: "question",
  nudge: "question",
  explainHint: "question",
  applyHint: "question",
  solve: "question",
  grade: "question",
  allMoves: "question",
  showSolution: "question",
  fillBlanks: "question",
  fillFromShading: "question",
  completeShading: "question",
  repair: "question",
  continueWith: "question",
  minimise: "question",
  convert: "question",
  split: "question",
  openAsText: "question",
  saveAs: "question",
  review: "question",
  challenge: "question",
  export: "question",
  print: "question",
  nextPuzzle: "question",
  newPuzzle: "window",
  newBlankPuzzle: "window",
  importPuzzle: "window",
  openSettings: "window",
} as const satisfies Record<string, "edit" | "question" | "window">;
export type GridCommand = keyof typeof GRID_COMMANDS;

export const FromGrid = v.variant("type", [
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("ping") }),
  v.object({ type: v.literal("followRecommendation") }),
  v.object({ type: v.literal("window"), hidden: v.boolean() }),
  /** `width` is the width of the grid that the cells were counted on. */
  v.object({ type: v.literal("edit"), serial: v.number(), width: side, edit: Edit }),
  v.object({ type: v.literal("undo") }),
  v.object({ type: v.literal("redo") }),
  v.object({ type: v.literal("dismiss") }),
  v.object({ type: v.literal("command"), command: v.picklist(Object.keys(GRID_COMMANDS) as GridCommand[]) }),
  v.object({ type: v.literal("why"), cell }),
  /** The grid is about to show the solution, or the steps to it. */
  v.object({ type: v.literal("solutionShown") }),
  v.object({ type: v.literal("pause"), paused: v.boolean() }),
  v.object({ type: v.literal("setterOptions"), options: SetterOptions }),
  v.object({ type: v.literal("draftView"), tier: v.optional(v.picklist(TIERS)), cell }),
  v.object({ type: v.literal("showDraft"), shown: v.boolean() }),
  v.object({ type: v.literal("switch"), name: v.picklist(SWITCH_NAMES), on: v.boolean() }),
]);
export type FromGrid = v.InferOutput<typeof FromGrid>;
