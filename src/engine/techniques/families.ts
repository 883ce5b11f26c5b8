import type { Tier } from "../tiers";

/**
 * A family is the techniques that rest on one idea. Hints, lessons, drills and reports go by its name. Stored progress
 * goes by its ID, so an ID never changes, even where the name has.
 */
export const FAMILY_DETAILS = {
  basics: {
    name: "Basics",
    tier: 1,
    summary: "The neighbours of a shaded cell stay, and the twins of a cell that stays are shaded.",
  },
  sandwich: { name: "Sandwich", tier: 1, summary: "A cell between two equal numbers stays." },
  pair: {
    name: "Pair and Twin",
    tier: 1,
    summary: "One cell of a pair stays, so that number is shaded elsewhere in its line.",
  },
  "way-out": { name: "Last Way Out", tier: 1, summary: "The last way out of an unshaded cell stays open." },
  corners: { name: "Corners", tier: 2, summary: "The two neighbours of a corner cell are never both shaded." },
  "wall-gap": {
    name: "Wall Gap",
    tier: 2,
    summary: "Shaded cells that touch at corners form a wall. A single cell that would close one stays.",
  },
  "stacked-pairs": {
    name: "Stacked Pairs",
    tier: 3,
    summary: "Pairs side by side are shaded in a zigzag, so a cell at their end could wall one in.",
  },
  crossfire: { name: "Crossfire", tier: 3, summary: "A cell stays if two of its neighbours have twins that touch." },
  pincer: {
    name: "Pincer",
    tier: 3,
    summary: "Keeping a cell shades its twins, and their neighbours stay. If that repeats a number, shade the cell.",
  },
  walls: {
    name: "Clash",
    tier: 3,
    summary:
      "Two cells clash if together they would close a wall. Treat them as touching, to find new sandwiches and pairs.",
  },
  "far-walls": {
    name: "Far Twins",
    tier: 4,
    summary:
      "A mark shades twins far along its row or column. If those twins have no room together, the mark is wrong.",
  },
  bridges: {
    name: "Bridges",
    tier: 5,
    summary:
      "Twins that both touch the same two walls join them, whichever is shaded. Walls and bridges never form a loop.",
  },
  chains: { name: "Chains", tier: 5, summary: "Suppose a mark, and follow it until a rule breaks." },
} as const satisfies Record<string, { name: string; tier: Tier; summary: string }>;

export type FamilyId = keyof typeof FAMILY_DETAILS;

/** Gives the part of a technique's definition that its family settles. */
export const inFamily = (family: FamilyId): { family: FamilyId; tier: Tier } => ({
  family,
  tier: FAMILY_DETAILS[family].tier,
});
