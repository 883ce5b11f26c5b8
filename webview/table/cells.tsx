import type { ComponentChildren, JSX } from "preact";
import {
  BLANK,
  type Cell,
  cellsWhere,
  colOf,
  longerSide,
  type Puzzle,
  rowOf,
  SHADED,
  sizeName,
} from "../../src/engine/grid";
import { TIER_NAMES } from "../../src/engine/tiers";
import { Icon } from "../controls/icon";
import type { Column, Row } from "./rows";

export const HEADINGS: Readonly<Record<Column, string>> = {
  title: "Title",
  size: "Size",
  tier: "Tier",
  score: "Score",
  family: "Hardest family",
  verdict: "Verdict",
  duplicates: "Duplicates",
};

const VERDICTS: Readonly<Record<Row["verdict"], { text: string; tone: string; icon: string }>> = {
  unreadable: { text: "Unreadable", tone: "bad", icon: "error" },
  "no-solution": { text: "No solution", tone: "bad", icon: "error" },
  "multiple-solutions": { text: "Several solutions", tone: "warn", icon: "warning" },
  "broken-rule": { text: "Marks break a rule", tone: "bad", icon: "error" },
  sound: { text: "Unique", tone: "good", icon: "pass" },
};

/** Either line may be cut short, so the tooltip has both. */
function Lines(props: { main: string; note?: string; tone?: string; children?: ComponentChildren }): JSX.Element {
  const { main, note, tone = "", children } = props;
  return (
    <div class={`lines ${tone}`} title={note ? `${main}\n${note}` : main}>
      {children}
      <div>
        <div class="main">{main}</div>
        {note && <div class="note dim">{note}</div>}
      </div>
    </div>
  );
}

function verdictNote({ verdict, problem, line, marked }: Row): string | undefined {
  if (problem) return line === undefined ? problem : `Line ${line}: ${problem}`;
  return marked && verdict !== "broken-rule" ? "Marks are left" : undefined;
}

function Duplicates(row: Row): JSX.Element | undefined {
  const { alike } = row;
  if (alike.length < 2) return undefined;
  const other = alike[alike[0] === row ? 1 : 0];
  return (
    <Lines main={other.place} note={alike.length > 2 ? `and ${alike.length - 2} more` : undefined} tone="warn">
      <Icon name="warning" />
    </Lines>
  );
}

export const CELLS: Readonly<Record<Column, (row: Row) => ComponentChildren>> = {
  title: ({ puzzle, title, place }) => (
    <Lines main={title} note={[place, puzzle?.author].filter(Boolean).join(" · ")}>
      {puzzle ? <Thumbnail puzzle={puzzle} /> : <span class="thumbnail missing" />}
    </Lines>
  ),
  size: ({ puzzle }) => puzzle && sizeName(puzzle.grid),
  tier: ({ grade }) =>
    grade && (
      <Lines main={TIER_NAMES[grade.tier]}>
        <span class={`dot tier-${grade.tier}`} />
      </Lines>
    ),
  score: ({ grade }) => grade?.score,
  family: ({ grade }) => grade && <Lines main={grade.family} />,
  verdict: (row) => {
    const { text, tone, icon } = VERDICTS[row.verdict];
    return (
      <Lines main={text} note={verdictNote(row)} tone={tone}>
        <Icon name={icon} />
      </Lines>
    );
  },
  duplicates: Duplicates,
};

/** On a longer side, digits would be too small to tell apart. */
const LONGEST_WITH_DIGITS = 10;
const TONES = [0, 1, 2, 3, 4];

/** Draws the puzzle as it stands, without its solution. A large one shows its numbers as tones. */
function Thumbnail({ puzzle: { grid, marks } }: { puzzle: Puzzle }): JSX.Element {
  const { width, height, numbers } = grid;
  const side = longerSide(grid);
  const squares = (test: (cell: Cell) => boolean): string =>
    cellsWhere(grid, test)
      .map((cell) => `M${colOf(grid, cell)} ${rowOf(grid, cell)}h1v1h-1z`)
      .join("");
  const digits = (): JSX.Element[] =>
    cellsWhere(grid, (cell) => numbers[cell] !== BLANK).map((cell) => (
      <text key={cell} x={colOf(grid, cell) + 0.5} y={rowOf(grid, cell) + 0.77}>
        {numbers[cell] < 100 ? numbers[cell] : "…"}
      </text>
    ));
  const tones = (): JSX.Element[] =>
    TONES.map((tone) => (
      <path key={tone} d={squares((cell) => numbers[cell] % TONES.length === tone)} opacity={0.06 + 0.08 * tone} />
    ));
  return (
    <svg class="thumbnail" viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`} aria-hidden="true">
      <rect width={width} height={height} />
      {side <= LONGEST_WITH_DIGITS ? digits() : tones()}
      <path d={squares((cell) => marks[cell] === SHADED)} />
    </svg>
  );
}
