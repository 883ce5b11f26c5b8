import { FAMILIES, type Family } from "../src/engine/techniques/ladder";
import type { Technique } from "../src/engine/techniques/technique";
import { TIER_NAMES } from "../src/engine/tiers";

const INTRODUCTION = `# Techniques

<!-- Made by scripts/techniques-page.ts from the techniques' own definitions. -->

| Word | Meaning |
|---|---|
| Stays, is kept, is circled | Is unshaded in the solution |
| Line | A row or a column |
| Twins | Equal numbers in one line |
| Pair | Two twins side by side |
| Wall | Shaded cells that touch at corners. The border counts as a wall. A wall that closes into a loop cuts the board in two |
| Clash | Two undecided cells clash when they cannot both be shaded: they touch, or together they would close a wall |
| Bridge | Two undecided twins that both touch the same two walls. One twin is shaded, so the walls are joined either way |

Every shape holds in all eight rotations and reflections. None assumes that the solution is unique, since that would
hide an ambiguous puzzle from its setter. The classic names are those of the Hitori program at pzl.org.uk.

Each picture is a hint, frame by frame. Orange is the cell in question, and dashed marks are only supposed. A red bracket
joins twins, and a half-shaded cell is one of two that cannot both stay. A blue line is a wall, green cells need a way
out, and red cells break a rule. [Hints and grades](playing.md#hints) says how the techniques are used.
`;

function overview(): string {
  const rows = FAMILIES.map(({ name, tier, techniques }) => {
    const link = `[${name}](#${name.toLowerCase().replaceAll(" ", "-")})`;
    return `| ${tier} ${TIER_NAMES[tier]} | ${link} | ${techniques.map(({ id }) => `\`${id}\``).join(", ")} |\n`;
  });
  return `| Tier | Family | IDs |\n|---|---|---|\n${rows.join("")}`;
}

function entry(technique: Technique): string {
  const { id, name, classicName, summary, neverNeeded } = technique;
  return `**${name}** (\`${id}\`${classicName ? `, classic name ${classicName}` : ""}). ${summary}${neverNeeded ? ` ${neverNeeded}` : ""}

![${name}, frame by frame](techniques/${id}.svg)
`;
}

const section = ({ name, tier, summary, techniques }: Family): string =>
  [`## ${name}\n\nTier ${tier}, ${TIER_NAMES[tier]}. ${summary}\n`, ...techniques.map(entry)].join("\n");

export const techniquesPage = (): string => [INTRODUCTION, overview(), ...FAMILIES.map(section)].join("\n");
