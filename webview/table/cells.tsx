import type { ComponentChildren, JSX } from "preact";
import { sizeName } from "../../src/engine/grid";
import { TIER_NAMES } from "../../src/engine/tiers";
import { Icon } from "../controls/icon";
import type { Column, Row } from "./rows";
import { Thumbnail } from "./thumbnail";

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
