import type { FamilyId } from "../engine/techniques/families";

// The boards are diagrams, as `parseDiagram` reads them. The moves and their reasons come from the engine.

/** A board to solve. `after` is said once it is. */
export interface Task {
  readonly heading: string;
  readonly board: string;
  readonly text: string;
  readonly after: string;
}

/** A board on which one technique is pointed out, for the player to make its moves. */
export interface Idea {
  readonly technique: string;
  readonly board: string;
  readonly text: string;
}

export const RULE_TASKS: readonly Task[] = [
  {
    heading: "No repeats",
    board: "1 2 3 4 / 3 5 1 5 / 4 3 2 1 / 2 1 4 3",
    text: "No number may show twice in a row or column. Shading a cell takes its number away. Row 2 has two 5s: click one to shade it, or go there with the arrow keys and press S.",
    after:
      "Now no number repeats. Equal numbers in one row or column are called twins. Cells go by row and column: r2c4 is row 2, column 4.",
  },
  {
    heading: "Shaded cells never touch",
    board: "1 2 3 4 / 3 [2] 5 1 / 4 3 1 2 / 2 1 5 3",
    text: "Two shaded cells may not share an edge, though they may meet at a corner. Column 3 has two 5s. Shade the one that you can.",
    after: "The other 5 lies beside a shaded cell, so it had to stay.",
  },
  {
    heading: "The rest stays in one piece",
    board: "1 [4] 3 4 / 5 2 1 5 / 4 3 2 1 / 2 1 4 3",
    text: "The unshaded cells must all be joined by their edges. Row 2 has two 5s. Shade the one that cuts nothing off.",
    after: "Shading the other 5 would have shut in the corner.",
  },
  {
    heading: "Your first puzzle",
    board: "3 4 2 4 / 1 1 1 4 / 4 3 1 2 / 1 1 3 2",
    text: "Use all three rules. Start with the three 1s in row 2: two of them must go, and those two may not touch. A wrong mark costs nothing here.",
    after: "That is all there is to Hitori. A good puzzle has one solution, and you never have to guess.",
  },
];

export const FAMILY_LESSONS: Readonly<Record<FamilyId, { readonly ideas: readonly Idea[]; readonly puzzle: string }>> =
  {
    basics: {
      ideas: [
        {
          technique: "encircle-shaded",
          board: "4 1 2 2 / [4] 2 4 3 / 1 3 2 4 / 4 4 4 1",
          text: "A circle notes that a cell stays unshaded. Shaded cells never touch, so the three cells beside the shaded 4 all stay. Circle each with a right click, or with C.",
        },
        {
          technique: "shade-matches",
          board: "(4) 1 2 2 / [4] (2) 4 3 / (1) 3 2 4 / 4 4 4 1",
          text: "The circled 4 stays, so no other 4 in its row or column can. Shade its twin. Each shading gives new circles, and each circle may give a new shading.",
        },
      ],
      puzzle: "1 3 4 1 / 3 4 [4] 2 / 3 2 1 4 / 3 1 3 2",
    },
    sandwich: {
      ideas: [
        {
          technique: "pairs-0",
          board: "4 3 1 2 / 2 4 4 2 / 1 1 3 4 / 3 4 2 3",
          text: "One of the two underlined 4s must be shaded. Whichever it is, it touches the cell between them. Circle that cell, then shade its twin.",
        },
        {
          technique: "triples-0",
          board: "1 1 4 2 / 4 2 3 3 / 1 4 3 2 / 4 3 3 1",
          text: "Three 3s in a line are a sandwich too. Circle the one that stays, then shade its twins.",
        },
      ],
      puzzle: "3 4 5 1 3 / 5 1 1 2 4 / 1 2 5 3 1 / 2 1 4 5 2 / 3 5 3 1 5",
    },
    pair: {
      ideas: [
        {
          technique: "pairs-1",
          board: "1 4 3 2 / 1 2 1 1 / 4 3 4 1 / 2 1 2 3",
          text: "Two twins side by side are a pair. They cannot both be shaded, so one of the underlined 1s stays. That is the only 1 that their row may keep. Shade the third.",
        },
        {
          technique: "pairs-1",
          board: "5 1 2 2 4 / 2 3 4 5 5 / 1 5 1 3 2 / 4 3 2 4 4 / 3 4 3 1 5",
          text: "You need not know which cell of the pair stays. Look along the line of the underlined 4s, and shade what cannot.",
        },
      ],
      puzzle: "5 1 4 2 1 / 2 3 4 1 5 / 2 2 1 5 2 / 5 4 1 3 2 / 4 5 5 4 4",
    },
    "way-out": {
      ideas: [
        {
          technique: "linkage-0",
          board: "3 3 4 (1) / 4 4 (3) [4] / 1 4 2 (3) / 2 1 4 2",
          text: "The green cell must stay joined to the rest, and it has one way out left. Circle that way out, then shade its twin.",
        },
        {
          technique: "linkage-0",
          board: "5 3 2 5 3 / 2 5 (1) 3 (4) / (3) (4) [5] (1) [3] / (4) [1] (3) 5 (1) / [4] (2) (5) (4) [4]",
          text: "Along an edge, two shaded cells are enough to leave only one way out. Circle the last way out of the green cell, then shade its twin.",
        },
      ],
      puzzle: "2 4 1 1 4 / 1 5 4 2 3 / 1 3 1 4 2 / 4 1 5 3 2 / 4 2 4 1 3",
    },
    corners: {
      ideas: [
        {
          technique: "corner-1",
          board: "1 1 4 3 2 / 1 3 3 4 4 / 3 2 5 4 1 / 5 3 4 1 2 / 5 4 2 3 5",
          text: "A corner has only two neighbours, so they are never both shaded. If the 1 in the green corner stayed, both would be. Give that corner its mark.",
        },
        {
          technique: "corner-5",
          board: "5 1 4 5 3 / 3 4 2 1 5 / 4 5 1 4 2 / 1 4 3 2 5 / 2 1 5 2 4",
          text: "Suppose the 5 above the green corner were shaded. The 2 beside it would stay, and the other 2 would be shaded, shutting the corner in. Circle that 5, then shade its twin.",
        },
        {
          technique: "corner-2",
          board: "4 1 4 3 3 / 1 4 3 2 2 / 3 2 1 5 4 / 4 3 1 2 5 / 5 4 5 3 1",
          text: "The top right corner has a pair of 3s and a pair of 2s. Each pair loses one cell, and those two lie on a diagonal. The underlined diagonal would shut the corner in. Shade the other.",
        },
      ],
      puzzle: "3 4 5 2 2 / 5 2 4 3 2 / 2 5 3 4 1 / 3 4 2 4 5 / 3 2 1 3 5",
    },
    "wall-gap": {
      ideas: [
        {
          technique: "linkage-1",
          board: "3 5 5 (4) (1) / 5 2 (3) [4] (4) / 1 1 2 (5) [1] / 1 5 4 1 (2) / 5 4 1 3 5",
          text: "Shaded cells that meet at corners form a wall. This one starts at the right edge, and one more cell would take it to the top. Circle that gap, then shade its twin.",
        },
        {
          technique: "linkage-2",
          board: "3 (2) [1] (1) 3 / (1) (5) (4) 2 2 / [3] (3) [3] (4) 1 / (4) [2] (5) 3 1 / (2) (1) 3 5 4",
          text: "Watch the walls, not the cells behind them. Two walls each touch the border here. Circle the cell that would join them, then shade its twin.",
        },
      ],
      puzzle: "1 5 2 3 6 5 / 2 1 1 6 2 4 / 2 4 3 3 5 1 / 5 6 6 4 4 2 / 4 3 1 1 2 6 / 5 2 4 1 1 6",
    },
    "stacked-pairs": {
      ideas: [
        {
          technique: "edge-0",
          board: "5 2 2 3 4 / 4 5 5 2 2 / 2 3 4 4 1 / 1 4 3 5 4 / 5 5 1 1 2",
          text: "Two pairs lie side by side on the top edge, so they are shaded on a diagonal. Shading the cell at their left end would then shut in the green cell. Circle that end, then shade its twin.",
        },
        {
          technique: "edge-1",
          board: "5 2 4 1 5 3 / 3 4 4 1 5 6 / 6 5 3 2 4 5 / 5 6 2 4 3 1 / 3 5 5 6 1 4 / 4 3 6 2 1 2",
          text: "Away from an edge it takes three pairs, which are shaded in a zigzag. Circle the cell at the end of the middle pair, then shade its twin.",
        },
      ],
      puzzle: "5 2 5 3 1 5 / 3 6 1 4 3 2 / 1 4 6 1 2 5 / 2 5 4 6 5 3 / 2 5 3 5 4 2 / 5 6 1 2 3 1",
    },
    crossfire: {
      ideas: [
        {
          technique: "pairs-2",
          board: "1 2 4 3 2 / 3 5 4 2 1 / 4 1 3 4 5 / 1 4 2 5 2 / 5 5 3 1 4",
          text: "The underlined 5 and 3 in the bottom row touch, so one of them stays, and its twin above is shaded. Either twin touches the 4 in row 2. Circle that 4, then shade its twin.",
        },
        {
          technique: "pairs-2",
          board: "6 4 2 3 1 5 / 2 5 3 4 3 6 / 3 2 4 2 5 1 / 3 3 1 6 4 5 / 2 1 3 5 6 3 / 5 2 1 6 3 4",
          text: "Two of the underlined cells touch, so at least one of the other two is shaded. Both of those touch the 3 at r4c2. Circle it, then shade its twin.",
        },
      ],
      puzzle: "5 4 1 4 3 5 / 5 6 5 3 5 2 / 6 3 5 6 4 4 / 1 2 6 5 6 1 / 4 1 2 6 5 3 / 2 5 1 1 2 3",
    },
    pincer: {
      ideas: [
        {
          technique: "pairs-4",
          board: "4 6 6 3 2 1 / 2 4 5 5 3 6 / 3 4 1 2 6 3 / 6 6 4 3 1 5 / 5 1 3 6 2 4 / 1 6 2 1 5 1",
          text: "One of the underlined 4s is shaded, so the 6 beside it stays. Either way their column has its 6. Shade the third 6 in that column.",
        },
        {
          technique: "pairs-3",
          board:
            "3 5 2 4 6 7 5 / 6 2 7 1 5 6 3 / 2 3 1 2 7 3 2 / 6 7 4 2 3 5 4 / 3 4 5 6 4 2 6 / 1 6 6 5 2 4 7 / 6 3 2 4 6 1 2",
          text: "The twins need not be a pair. One of the underlined 3s is shaded, so the underlined 2 beside it stays. Shade the 2 that is left over.",
        },
      ],
      puzzle: "3 6 2 4 5 1 / 3 2 2 3 4 3 / 2 1 5 3 6 3 / 5 5 3 2 3 1 / 1 3 4 1 2 6 / 3 4 2 5 1 4",
    },
    walls: {
      ideas: [
        {
          technique: "wall-sandwich",
          board: "1 3 4 2 5 / 3 4 2 3 1 / 5 4 3 1 2 / (4) 1 1 5 5 / [4] (5) 2 (4) 1",
          text: "Two cells clash if they cannot both be shaded: they touch, or together they would close a wall. The 2 in the bottom row clashes with each underlined 1, like the middle of a sandwich. Circle it, then shade its twin.",
        },
        {
          technique: "wall-pair",
          board: "1 4 3 5 4 / 3 2 4 1 2 / 2 (1) 2 4 (3) / (4) [3] (1) (3) 2 / 1 (5) 2 4 1",
          text: "Together the two underlined 2s would close a wall, so one of them stays, as in a pair. Shade the 2 that is a twin of both.",
        },
      ],
      puzzle:
        "3 7 4 2 7 1 2 / 1 3 2 5 4 3 6 / 5 2 7 1 6 4 5 / 4 5 3 1 2 6 7 / 5 3 5 6 2 5 4 / 2 2 1 5 3 7 6 / 3 5 6 4 5 2 1",
    },
    "far-walls": {
      ideas: [
        {
          technique: "wall-crossfire",
          board:
            "[6] (2) (4) [2] (5) (6) / (5) (6) (2) (3) (4) [2] / (1) (5) [3] (2) 6 (3) / (3) [2] (6) 5 (2) 4 / [6] (1) (5) (6) (3) 4 / (2) (4) 1 5 6 1",
          text: "This is Crossfire with a wall. Shading the bottom right corner would keep its two neighbours, and their twins would shut in the green cell. Circle the corner, then shade its twin.",
        },
        {
          technique: "wall-pincer",
          board:
            "4 (6) [1] (5) (1) [2] / 6 2 (3) (1) 6 (5) / (5) 2 4 6 (3) 4 / 2 (1) 6 2 4 6 / (1) [6] (5) (3) 6 (2) / 6 (4) (1) 6 (5) [1]",
          text: "This is Pincer with a wall. One of the underlined 2s is shaded, and each clashes with an underlined 6. So one of those 6s stays. Shade the 6 that is a twin of both.",
        },
        {
          technique: "twin-gaps",
          board:
            "5 4 3 6 (2) 4 / (4) 5 6 (3) [4] (2) / 6 1 (4) 6 (5) 3 / 5 (3) [2] (2) (1) (6) / (1) 4 (2) [3] (3) [1] / [4] (6) 3 (1) (4) (5)",
          text: "If the 4s at r1c6 and r5c2 were both shaded, each 6 in column 4 would be the last gap in a wall. Both would stay, which twins cannot. So one of those 4s stays. Shade the 4 that is a twin of both.",
        },
      ],
      puzzle:
        "5 4 4 1 3 7 1 / 4 7 3 5 1 4 6 / 7 3 1 5 6 2 7 / 1 2 4 3 7 6 4 / 4 5 2 7 3 6 5 / 7 1 6 2 1 5 2 / 2 6 4 3 5 1 3",
    },
    bridges: {
      ideas: [
        {
          technique: "bridge-gap",
          board:
            "1 4 (2) 4 (3) 1 / 4 (5) [2] (3) [3] (2) / (5) [4] (4) 1 (2) 3 / (6) (3) [6] (2) [2] (5) / 2 6 (3) 6 (5) 4 / 3 2 6 5 6 1",
          text: "One of the 4s in the top row is shaded, and either joins the wall below them to the border: they are a bridge. One more cell would let the 6s in the bottom row close the loop. Circle that cell, then shade its twin.",
        },
      ],
      puzzle:
        "3 2 6 2 5 7 2 / 7 3 1 1 4 6 4 / 2 5 1 4 3 3 6 / 7 1 2 4 4 3 5 / 5 5 4 6 1 5 3 / 6 7 4 3 2 1 7 / 5 4 3 3 6 5 7",
    },
    chains: {
      ideas: [
        {
          technique: "chain",
          board:
            "5 3 (4) 5 (1) 5 / 3 2 6 (1) 4 6 / 6 (4) 5 5 (3) (2) / (4) [3] (1) (6) [5] (3) / 2 (1) 6 2 (5) [1] / 1 2 (3) 5 (6) (4)",
          text: "When no pattern is left, suppose a mark and follow it with the Basics. This one ends in a broken rule. Step through it, give its first cell the other mark, and shade any twin that must go.",
        },
        {
          technique: "linkage-chain",
          board:
            "6 (3) (2) 6 (5) 1 / 6 2 (4) 6 (3) 2 / 3 (1) [5] (2) [6] (5) / (1) (5) (6) 4 (2) 4 / (4) [6] (3) (5) 1 (6) / 3 (4) (5) [2] (6) 1",
          text: "Good cells to try lie near a wall, where each shading leaves a way out to keep. Follow this chain, give its first cell the other mark, and shade any twin that must go.",
        },
      ],
      puzzle:
        "7 2 5 1 7 6 4 / 5 6 7 3 1 4 2 / 3 5 6 2 6 7 5 / 2 1 3 1 4 5 7 / 6 5 5 7 2 6 4 / 5 4 2 5 7 1 6 / 3 7 4 4 1 3 5",
    },
  };
