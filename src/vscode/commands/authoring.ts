import * as vscode from "vscode";
import { NO_SOLUTION } from "../../engine/reasoning/hints";
import { changesAny, NO_REPAIR, type Repair } from "../../engine/repair/repair";
import { FAMILIES, type Family } from "../../engine/techniques/ladder";
import { TIER_NAMES, type Tier } from "../../engine/tiers";
import { wholeTextFix } from "../../language/fixes";
import { revealGrid } from "../game/editors";
import { agreesToSpoil } from "../text/answers";
import { afterEdits, type GameCommand, onPuzzle } from "./command";
import { FILLING } from "./filling";
import { askTier } from "./prompts";

async function askFamily(tier: Tier): Promise<Family | undefined> {
  const items = FAMILIES.map((family) => ({
    family,
    label: family.name,
    description: TIER_NAMES[family.tier] + (family.tier > tier ? ", above your tier" : ""),
    detail: family.summary,
  }));
  return (
    await vscode.window.showQuickPick(items, { title: "Continue With", placeHolder: "The family of the next step" })
  )?.family;
}

export const AUTHORING = {
  toggleEditing: afterEdits(async (game) => {
    const editing = !game.editing;
    await game.setEditing(editing);
    if (editing) await revealGrid(game);
  }),

  /** Steps through no overlay, the first solution and, if there is one, the second. */
  showSolution: onPuzzle(async (game, { grid }, ask) => {
    const solutions = game.verdict?.solutions ?? (await ask("Solving", "solve", grid));
    if (solutions.length === 0) return game.note("bad", NO_SOLUTION);
    const isPlayer = !game.editing && !game.state.record.hasSetterWork && solutions.length === 1;
    if (isPlayer && !(await agreesToSpoil(game, "This shows the whole solution.", "Show It"))) return;
    const next = (game.state.overlay ?? -1) + 1;
    game.dispatch({ type: "overlay", overlay: next < solutions.length ? next : null });
  }),

  repair: onPuzzle(async (game, { grid, locked = [] }, ask) => {
    if ((await ask("Solving", "solve", grid)).length === 1)
      return game.note("good", "The solution is unique. There is nothing to repair.");
    const repairs = await ask("Looking for repairs", "repairs", grid);
    if (repairs.length === 0) return game.note("bad", NO_REPAIR);
    const unlocks = (repair: Repair): number => Number(changesAny(repair, locked));
    game.advise({ kind: "repairs", repairs: repairs.toSorted((a, b) => unlocks(a) - unlocks(b)) });
  }),

  continueWith: onPuzzle(async (game, { grid }, ask) => {
    const family = await askFamily(game.draftJobs.view.tier);
    if (!family) return;
    if ((await ask("Solving", "solve", grid)).length === 0) return game.note("bad", NO_SOLUTION);
    const { tier, cell } = game.draftJobs.view;
    const continuations = await ask("Looking for numbers", "continuations", { grid, family: family.id, tier, cell });
    if (continuations.length === 0)
      return game.note(
        "plain",
        `Found no numbers for the blanks that make ${family.name} the next step. Type numbers that force some shading first, or move the cursor.`,
      );
    game.advise({ kind: "continuations", family: family.name, continuations });
  }),

  /** Draws in the text what Edit mode draws in the grid. */
  showForced: afterEdits(async ({ draftJobs, state }) => {
    if (draftJobs.view.inText) return draftJobs.choose({ inText: false });
    const tier = await askTier("Show What Is Forced", state.record.setterOptions?.tier ?? "any", true);
    if (tier) draftJobs.choose({ inText: true, tier: tier === "any" ? 5 : tier });
  }),

  ...FILLING,

  convert: (game) => game.change(() => ({ edits: wholeTextFix(game.analysis)?.edits ?? [], cause: "setter" })),
} satisfies Record<string, GameCommand>;
