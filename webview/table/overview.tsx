import type { JSX } from "preact";
import { count } from "../../src/engine/phrases";
import { TIER_NAMES, TIERS } from "../../src/engine/tiers";
import { Icon } from "../controls/icon";
import type { Column, Row } from "./rows";

interface OverviewProps {
  readonly rows: readonly Row[];
  readonly waiting: number | null;
  /** Brings the rows with something to say in this column to the top. */
  sortBy(column: Column): void;
}

/** Shows how many puzzles there are of each tier, and what needs mending. */
export function Overview({ rows, waiting, sortBy }: OverviewProps): JSX.Element {
  const tally = (test: (row: Row) => boolean): number => rows.filter(test).length;
  const [faulty, duplicates] = [tally(({ verdict }) => verdict !== "sound"), tally((row) => row.alike[0] !== row)];
  const marked = tally((row) => row.marked && row.verdict === "sound");
  const finding = (amount: number, text: string, column: Column): JSX.Element | false =>
    amount > 0 && (
      <span class="warn">
        <Icon name="warning" />
        <button type="button" class="link" onClick={() => sortBy(column)}>
          {text}
        </button>
      </span>
    );
  const tiers = TIERS.map((tier) => ({ tier, amount: tally(({ grade }) => grade?.tier === tier) }));
  return (
    <div class="overview">
      <p role="status" aria-busy={waiting !== 0}>
        <span>{count(rows.length, "puzzle")}</span>
        {waiting !== 0 && <span class="dim">{waiting ? `${count(waiting, "file")} to go…` : "Reading…"}</span>}
        {finding(faulty, `${faulty} at fault`, "verdict")}
        {finding(duplicates, count(duplicates, "duplicate"), "duplicates")}
        {finding(marked, `${marked} with marks`, "verdict")}
        {waiting === 0 && rows.length > 0 && faulty + duplicates + marked === 0 && (
          <span class="good">
            <Icon name="pass" />
            All sound
          </span>
        )}
      </p>
      <p class="dim">
        {tiers
          .filter(({ amount }) => amount > 0)
          .map(({ tier, amount }) => (
            <span key={tier}>
              <span class={`dot tier-${tier}`} />
              {amount} {TIER_NAMES[tier]}
            </span>
          ))}
      </p>
    </div>
  );
}
