import { type Argument, say } from "../engine/argument";
import type { Cell } from "../engine/grid";
import type { FamilyId } from "../engine/techniques/families";

// The boards are diagrams, as `parseDiagram` reads them. A text teaches an idea in general terms, and the engine gives
// the argument for the board beside it. No text names a colour or a coordinate.

/** A task is a board to solve. `after` is said once it is solved. */
export interface Task {
  readonly heading: string;
  readonly board: string;
  readonly text: string;
  readonly frames?: Argument;
  readonly spokenHelp?: string;
  readonly after: string;
}

/** An idea is a board on which one technique is argued up to its last step, which is left to the player. */
export interface Idea {
  readonly technique: string;
  readonly board: string;
  readonly text: string;
}

const pointAt = (cells: Cell[], words: string, before: string, after: string): Argument => [
  { sentence: say`${before} ${{ cells, words }}${after}`, twins: [cells] },
];

export const RULE_TASKS: readonly Task[] = [
  {
    heading: "No repeats",
    board: "1 2 3 4 / 3 5 1 5 / 4 3 2 1 / 2 1 4 3",
    text: "No number may show twice in a row or column. Shading a cell takes its number away. To shade one, click it, or go there with the arrow keys and press S.",
    frames: pointAt([5, 7], "two 5s", "Shade either of the", "."),
    spokenHelp:
      "A cell is named by its row and column, so r2c4 is row 2, column 4. R reads out the row, V the column, and A the cells around.",
    after: "Now no number repeats. Equal numbers in one row or column are called twins.",
  },
  {
    heading: "Shaded cells never touch",
    board: "1 2 3 4 / 3 [2] 5 1 / 4 3 1 2 / 2 1 5 3",
    text: "Two shaded cells may not share an edge, though they may meet at a corner.",
    frames: pointAt([6, 14], "two 5s", "Only one of the", " can be shaded. Shade it."),
    after: "The other 5 lies beside a shaded cell, so it had to stay.",
  },
  {
    heading: "The rest stays in one piece",
    board: "1 [4] 3 4 / 5 2 1 5 / 4 3 2 1 / 2 1 4 3",
    text: "The unshaded cells must all be joined by their edges.",
    frames: pointAt([4, 7], "two 5s", "Of the", ", shade the one that cuts nothing off."),
    after: "Shading the other 5 would have shut in the corner.",
  },
  {
    heading: "Your first puzzle",
    board: "3 4 2 4 / 1 1 1 4 / 4 3 1 2 / 1 1 3 2",
    text: "Use all three rules, until no number repeats. A wrong mark costs nothing here. If you are stuck, press Nudge or N.",
    frames: pointAt([4, 5, 6], "three 1s", "Start with the", ": two of them must go, and those two may not touch."),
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
          text: "A circle notes that a cell stays unshaded. Circle each cell beside the shaded one, with a right click or with C.",
        },
        {
          technique: "shade-matches",
          board: "(4) 1 2 2 / [4] (2) 4 3 / (1) 3 2 4 / 4 4 4 1",
          text: "A number that stays can have no twin that stays. Shade the twin. Each shading gives new circles, and each circle may give a new shading.",
        },
      ],
      puzzle: "1 3 4 1 / 3 4 [4] 2 / 3 2 1 4 / 3 1 3 2",
    },
    sandwich: {
      ideas: [
        {
          technique: "pairs-0",
          board: "4 3 1 2 / 2 4 4 2 / 1 1 3 4 / 3 4 2 3",
          text: "Look for a cell between two twins. Circle it, then shade its own twin.",
        },
        {
          technique: "triples-0",
          board: "1 1 4 2 / 4 2 3 3 / 1 4 3 2 / 4 3 3 1",
          text: "Three equal numbers in a line are a sandwich too. Circle the one that stays, then shade its twins.",
        },
      ],
      puzzle: "3 4 5 1 3 / 5 1 1 2 4 / 1 2 5 3 1 / 2 1 4 5 2 / 3 5 3 1 5",
    },
    pair: {
      ideas: [
        {
          technique: "pairs-1",
          board: "1 4 3 2 / 1 2 1 1 / 4 3 4 1 / 2 1 2 3",
          text: "Two twins side by side are a pair. A line keeps only one of each number, and the pair has it. Shade the third twin.",
        },
        {
          technique: "pairs-1",
          board: "5 1 2 2 4 / 2 3 4 5 5 / 1 5 1 3 2 / 4 3 2 4 4 / 3 4 3 1 5",
          text: "You need not know which cell of the pair stays. Look along its line, and shade what cannot.",
        },
      ],
      puzzle: "5 1 4 2 1 / 2 3 4 1 5 / 2 2 1 5 2 / 5 4 1 3 2 / 4 5 5 4 4",
    },
    "way-out": {
      ideas: [
        {
          technique: "linkage-0",
          board: "3 3 4 (1) / 4 4 (3) [4] / 1 4 2 (3) / 2 1 4 2",
          text: "Every unshaded cell must stay joined to the rest. When it has one way out left, circle that way out, then shade its twin.",
        },
        {
          technique: "linkage-0",
          board: "5 3 2 5 3 / 2 5 (1) 3 (4) / (3) (4) [5] (1) [3] / (4) [1] (3) 5 (1) / [4] (2) (5) (4) [4]",
          text: "Along an edge, two shaded cells are enough to leave only one way out. Circle it, then shade its twin.",
        },
      ],
      puzzle: "2 4 1 1 4 / 1 5 4 2 3 / 1 3 1 4 2 / 4 1 5 3 2 / 4 2 4 1 3",
    },
    corners: {
      ideas: [
        {
          technique: "corner-1",
          board: "1 1 4 3 2 / 1 3 3 4 4 / 3 2 5 4 1 / 5 3 4 1 2 / 5 4 2 3 5",
          text: "A corner has only two neighbours, so they are never both shaded. A dashed mark is only supposed, to see what would follow. Give the corner the other mark.",
        },
        {
          technique: "corner-5",
          board: "5 1 4 5 3 / 3 4 2 1 5 / 4 5 1 4 2 / 1 4 3 2 5 / 2 1 5 2 4",
          text: "With a pair beside a corner, shading one neighbour of the corner can shade the other too. Circle that neighbour, then shade its twin.",
        },
        {
          technique: "corner-2",
          board: "4 1 4 3 3 / 1 4 3 2 2 / 3 2 1 5 4 / 4 3 1 2 5 / 5 4 5 3 1",
          text: "When two pairs fill a corner, each loses one cell, and those two lie on a diagonal. Shade the diagonal that leaves the corner a way out.",
        },
      ],
      puzzle: "3 4 5 2 2 / 5 2 4 3 2 / 2 5 3 4 1 / 3 4 2 4 5 / 3 2 1 3 5",
    },
    "wall-gap": {
      ideas: [
        {
          technique: "linkage-1",
          board: "3 5 5 (4) (1) / 5 2 (3) [4] (4) / 1 1 2 (5) [1] / 1 5 4 1 (2) / 5 4 1 3 5",
          text: "Shaded cells that meet at corners form a wall. A wall must never run from border to border. Circle its last gap, then shade that cell's twin.",
        },
        {
          technique: "linkage-2",
          board: "3 (2) [1] (1) 3 / (1) (5) (4) 2 2 / [3] (3) [3] (4) 1 / (4) [2] (5) 3 1 / (2) (1) 3 5 4",
          text: "Watch the walls, not the cells behind them. Two walls that each touch the border must stay apart. Circle the gap between them, then shade its twin.",
        },
      ],
      puzzle: "1 5 2 3 6 5 / 2 1 1 6 2 4 / 2 4 3 3 5 1 / 5 6 6 4 4 2 / 4 3 1 1 2 6 / 5 2 4 1 1 6",
    },
    "stacked-pairs": {
      ideas: [
        {
          technique: "edge-0",
          board: "5 2 2 3 4 / 4 5 5 2 2 / 2 3 4 4 1 / 1 4 3 5 4 / 5 5 1 1 2",
          text: "Two pairs side by side on an edge are shaded on a diagonal, so a shading at their end can shut a cell in. Step through the reason with its arrows. Then circle that end, and shade its twin.",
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
          text: "Shading a cell keeps its neighbours, and so shades their twins. If two of those twins touch, the cell stays. Circle it, then shade its twin.",
        },
        {
          technique: "pairs-2",
          board: "6 4 2 3 1 5 / 2 5 3 4 3 6 / 3 2 4 2 5 1 / 3 3 1 6 4 5 / 2 1 3 5 6 3 / 5 2 1 6 3 4",
          text: "To find a crossfire, start from two cells that touch, and look for a cell that lies beside a twin of each. Circle it, then shade its twin.",
        },
      ],
      puzzle: "5 4 1 4 3 5 / 5 6 5 3 5 2 / 6 3 5 6 4 4 / 1 2 6 5 6 1 / 4 1 2 6 5 3 / 2 5 1 1 2 3",
    },
    pincer: {
      ideas: [
        {
          technique: "pairs-4",
          board: "4 6 6 3 2 1 / 2 4 5 5 3 6 / 3 4 1 2 6 3 / 6 6 4 3 1 5 / 5 1 3 6 2 4 / 1 6 2 1 5 1",
          text: "Look for a pair with equal numbers beside both of its cells. One of those two numbers stays, so a third in their line cannot. Shade it.",
        },
        {
          technique: "pairs-3",
          board:
            "3 5 2 4 6 7 5 / 6 2 7 1 5 6 3 / 2 3 1 2 7 3 2 / 6 7 4 2 3 5 4 / 3 4 5 6 4 2 6 / 1 6 6 5 2 4 7 / 6 3 2 4 6 1 2",
          text: "The twins need not be a pair. It is enough that equal numbers lie beside both, with a third in their line. Shade the third.",
        },
      ],
      puzzle: "3 6 2 4 5 1 / 3 2 2 3 4 3 / 2 1 5 3 6 3 / 5 5 3 2 3 1 / 1 3 4 1 2 6 / 3 4 2 5 1 4",
    },
    walls: {
      ideas: [
        {
          technique: "wall-sandwich",
          board: "1 3 4 2 5 / 3 4 2 3 1 / 5 4 3 1 2 / (4) 1 1 5 5 / [4] (5) 2 (4) 1",
          text: "Two cells clash if they cannot both be shaded: they touch, or together they would close a wall. A cell that clashes with both of two twins stays, like the middle of a sandwich. Circle it, then shade its twin.",
        },
        {
          technique: "wall-pair",
          board: "1 4 3 5 4 / 3 2 4 1 2 / 2 (1) 2 4 (3) / (4) [3] (1) (3) 2 / 1 (5) 2 4 1",
          text: "Two equal numbers that clash are like a pair: one of them stays. Shade the cell that is a twin of both.",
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
          text: "This is Crossfire with a wall: the far twins do not touch, but clash. Circle the supposed cell, then shade its twin.",
        },
        {
          technique: "wall-pincer",
          board:
            "4 (6) [1] (5) (1) [2] / 6 2 (3) (1) 6 (5) / (5) 2 4 6 (3) 4 / 2 (1) 6 2 4 6 / (1) [6] (5) (3) 6 (2) / 6 (4) (1) 6 (5) [1]",
          text: "This is Pincer with a wall: the far twins clash with equal numbers, and need not touch them. Shade the supposed cell.",
        },
        {
          technique: "twin-gaps",
          board:
            "5 4 3 6 (2) 4 / (4) 5 6 (3) [4] (2) / 6 1 (4) 6 (5) 3 / 5 (3) [2] (2) (1) (6) / (1) 4 (2) [3] (3) [1] / [4] (6) 3 (1) (4) (5)",
          text: "Far twins can leave two walls with one gap each. If those gaps are twins as well, they cannot both stay. Shade the supposed cell.",
        },
      ],
      puzzle:
        "5 4 4 1 3 7 1 / 4 7 3 5 1 4 6 / 7 3 1 5 6 2 7 / 1 2 4 3 7 6 4 / 4 5 2 7 3 6 5 / 7 1 6 2 1 5 2 / 2 6 4 3 5 1 3",
    },
    bridges: {
      ideas: [
        {
          technique: "bridge-gap",
          board: "4 (5) 2 (1) 3 / (3) [5] (5) [3] (1) / 4 (3) 2 (5) 2 / (2) [3] (4) 3 (5) / 1 (2) 3 3 4",
          text: "Two twins are a bridge if both touch the same two walls. One of them is shaded, so the walls are as good as joined. The border counts as a wall. Circle the cell that would close a loop, then shade its twin.",
        },
        {
          technique: "bridge-gap",
          board:
            "2 6 4 (3) 4 5 / 3 1 (2) [5] (5) (4) / 4 (2) (3) (6) [3] (1) / (5) 1 (6) [6] (3) (2) / 4 (3) [6] (5) (6) [5] / 3 (4) (5) (1) (2) (6)",
          text: "To find bridges, look for twins that stand two apart, beside a shaded cell or along an edge. A cell can make a new bridge by being shaded. Circle the supposed cell, then shade its twin.",
        },
        {
          technique: "bridge-twins",
          board:
            "[6] (5) 1 (3) 1 2 / (1) (3) 5 5 (6) (4) / 5 (1) 5 (2) (4) [3] / 4 6 (3) 6 2 (5) / (2) (4) [2] (1) 5 (3) / (6) [4] (2) (4) (3) [2]",
          text: "Keeping a cell shades its twins, and they too can close a loop of walls and bridges. Shade the supposed cell.",
        },
        {
          technique: "twin-wall",
          board:
            "[4] (5) 2 (4) (7) [2] (1) / (6) 4 (3) [3] (5) (2) (7) / (1) (2) 6 (3) [6] (7) [3] / 7 4 1 6 (2) 6 (5) / 7 (1) 4 (2) 4 6 (3) / (4) [6] (7) 6 6 (5) [4] / 5 (7) 6 (1) 6 (4) (2)",
          text: "Where twins crowd together, one mark can shade three at once, and they can close a wall with no bridge at all. Circle the supposed cell, then shade its twin.",
        },
      ],
      puzzle:
        "2 4 3 4 1 5 4 / 5 3 1 1 7 2 6 / 7 5 1 5 6 3 4 / 1 6 6 2 3 4 1 / 3 4 4 7 4 1 2 / 4 1 6 6 5 2 3 / 5 7 2 6 4 2 7",
    },
    chains: {
      ideas: [
        {
          technique: "chain",
          board:
            "5 3 (4) 5 (1) 5 / 3 2 6 (1) 4 6 / 6 (4) 5 5 (3) (2) / (4) [3] (1) (6) [5] (3) / 2 (1) 6 2 (5) [1] / 1 2 (3) 5 (6) (4)",
          text: "When no pattern is left, suppose a mark and follow it with the Basics until a rule breaks. Step through this chain, give its first cell the other mark, and shade any twin that must go.",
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
