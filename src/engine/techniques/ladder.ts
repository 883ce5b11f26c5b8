import type { Tier } from "../tiers";
import { encircleShaded, shadeMatches } from "./basics";
import { bridgeGap, bridgeTwins, twinWall } from "./bridge-patterns";
import { chain, linkageChain, nestedChain, search } from "./chains";
import { corner0, corner1, corner2, corner3, corner4, corner5, corner6 } from "./corners";
import { edge0, edge1 } from "./edges";
import { FAMILY_DETAILS, type FamilyId } from "./families";
import { linkage0, linkage1, linkage2 } from "./linkage";
import { pairs0, pairs1, pairs2, pairs3, pairs4, triples0 } from "./pairs";
import type { Deduction, Technique } from "./technique";
import { twinGaps } from "./twin-gaps";
import { wallCrossfire, wallPair, wallPincer, wallSandwich } from "./wall-patterns";

export type Ladder = readonly Technique[];

/** The ladder lists every technique, easiest first. */
export const LADDER: Ladder = [
  encircleShaded,
  shadeMatches,
  triples0,
  pairs0,
  pairs1,
  linkage0,
  corner0,
  corner1,
  corner2,
  corner3,
  corner4,
  corner5,
  corner6,
  linkage1,
  linkage2,
  edge0,
  edge1,
  pairs2,
  pairs3,
  pairs4,
  wallSandwich,
  wallPair,
  wallCrossfire,
  wallPincer,
  twinGaps,
  bridgeGap,
  bridgeTwins,
  twinWall,
  chain,
  linkageChain,
  nestedChain,
  search,
];

export interface Family {
  readonly id: FamilyId;
  readonly name: string;
  readonly tier: Tier;
  readonly summary: string;
  readonly techniques: Ladder;
}

/** This lists every family, easiest first. */
export const FAMILIES: readonly Family[] = [...new Set(LADDER.map(({ family }) => family))].map((id) => ({
  id,
  ...FAMILY_DETAILS[id],
  techniques: LADDER.filter(({ family }) => family === id),
}));

export const familyById = (id: string): Family | undefined => FAMILIES.find((family) => family.id === id);

/** Finds the family of the technique with this ID. */
export const familyOf = (technique: string): Family | undefined => familyById(techniqueById(technique)?.family ?? "");

export const upToTier = (tier: Tier): Ladder => LADDER.filter((technique) => technique.tier <= tier);

export const WALL_PATTERNS: Ladder = LADDER.filter(({ family }) => family === "walls" || family === "far-walls");

export const before = (technique: Technique): Ladder => LADDER.slice(0, LADDER.indexOf(technique));

const LINKAGE = [linkage0, linkage1, linkage2];

export const HINT_ORDERS = {
  easiest: LADDER,
  classic: LADDER.filter((technique) => !LINKAGE.includes(technique)).flatMap((technique) =>
    technique === pairs4 ? [technique, ...LINKAGE] : technique,
  ),
} as const;
export type HintOrder = keyof typeof HINT_ORDERS;

export const techniqueById = (id: string): Technique | undefined => LADDER.find((technique) => technique.id === id);

export interface Finding {
  readonly technique: Technique;
  readonly deductions: readonly Deduction[];
}

export const techniqueName = (id: string): string => techniqueById(id)?.name ?? "";

/** Gives the heading of a hint. It always names the family, as the lesson and the drill do, but never says it twice. */
export function techniqueTitle(id: string): string {
  const [family, name] = [familyOf(id)?.name ?? "", techniqueName(id)];
  return name.includes(family.replace(/s$/, "")) ? name : `${family}: ${name}`;
}
