import * as vscode from "vscode";
import { MAX_SIDE, type Size } from "../../engine/grid";
import { FAMILIES } from "../../engine/techniques/ladder";
import { TIER_NAMES, TIERS, type Tier } from "../../engine/tiers";
import { readSize } from "../../format/size";

const familiesOf = (tier: Tier): string =>
  FAMILIES.filter((family) => family.tier === tier)
    .map(({ name }) => name)
    .join(", ");

/** Asks for a size, and offers the last answer again. */
export async function askSize(memory: vscode.Memento, title: string, least: number): Promise<Size | undefined> {
  const text = await vscode.window.showInputBox({
    title,
    prompt: "Size: one number, or columns x rows",
    value: memory.get(`size for ${title}`, "9"),
    validateInput: (value) =>
      readSize(value, least) ? undefined : `Give a size such as 9 or 12x8, from ${least} to ${MAX_SIDE} a side.`,
  });
  if (text === undefined) return undefined;
  await memory.update(`size for ${title}`, text);
  return readSize(text, least);
}

/** Asks for a tier, starting on `usual`. */
export async function askTier(
  title: string,
  usual: Tier | "any",
  offerAny: boolean,
): Promise<Tier | "any" | undefined> {
  const items: (vscode.QuickPickItem & { tier: Tier | "any" })[] = TIERS.map((tier) => ({
    tier,
    label: `${tier} ${TIER_NAMES[tier]}`,
    description: familiesOf(tier),
  }));
  if (offerAny) items.unshift({ tier: "any", label: "Any tier" });
  const pick = vscode.window.createQuickPick<(typeof items)[number]>();
  Object.assign(pick, { title, placeholder: "Tier", items });
  pick.activeItems = items.filter(({ tier }) => tier === usual);
  const tier = await new Promise<Tier | "any" | undefined>((resolve) => {
    pick.onDidAccept(() => resolve(pick.activeItems[0]?.tier));
    pick.onDidHide(() => resolve(undefined));
    pick.show();
  });
  pick.dispose();
  return tier;
}
