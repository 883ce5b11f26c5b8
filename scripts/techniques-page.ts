import { techniqueExample } from "../src/engine/reasoning/examples";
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

Every shape holds in all eight rotations and reflections. None assumes that the solution is unique, since that would
hide an ambiguous puzzle from its setter. The classic names are those of the Hitori program at pzl.org.uk.

In the pictures, orange is the cell decided, pink its matching numbers, and green the cells that need a way out.
A blue line is a wall, dotted where it would close. A chain's tentative marks are numbered, and end on the broken rule
in red. [Hints and grades](playing.md#hints) says how the techniques are used.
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

![An example of ${name}](techniques/${id}.svg)

> ${techniqueExample(technique).text}
`;
}

const section = ({ name, tier, summary, techniques }: Family): string =>
  [`## ${name}\n\nTier ${tier}, ${TIER_NAMES[tier]}. ${summary}\n`, ...techniques.map(entry)].join("\n");

export const techniquesPage = (): string => [INTRODUCTION, overview(), ...FAMILIES.map(section)].join("\n");
