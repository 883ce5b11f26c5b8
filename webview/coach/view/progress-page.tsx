import type { ComponentChildren, JSX } from "preact";
import { COURSE } from "../../../src/coach/course";
import { casesOf, FEWEST_CASES, RECENT_SOLVES, type Skill } from "../../../src/coach/skills";
import type { Tally } from "../../../src/coach/tallies";
import { sizeName } from "../../../src/engine/grid";
import { count } from "../../../src/engine/phrases";
import { FAMILY_DETAILS } from "../../../src/engine/techniques/families";
import { clockText } from "../../../src/format/time";
import { Button } from "../../controls/button";
import { go, state } from "../model/host";
import { Statistic, TabPage, TierName } from "./layouts";
import { SolveList } from "./solve-list";

const RESULTS = { found: "Found alone", stalled: "Stalled", hinted: "Hinted" } as const;
const RESULT_KEYS = Object.keys(RESULTS) as (keyof typeof RESULTS)[];

export function ProgressPage(): JSX.Element {
  const { overview } = state;
  const { recommendation, solved, streak, training, tallies } = overview;
  const skills = overview.skills.filter((skill) => casesOf(skill) > 0);
  return (
    <TabPage tab="progress">
      <div class="banner">
        <div>
          <p class="eyebrow">Next for you</p>
          <h1>{recommendation.heading}</h1>
          <p class="dim">{recommendation.reason}</p>
        </div>
        <Button
          label={`Start: ${recommendation.heading}`}
          text="Start"
          look="primary"
          act={() => go(recommendation.destination)}
        />
      </div>
      <dl class="statistics">
        <Statistic name="Solved" value={solved} />
        <Statistic name="Daily streak" value={count(streak, "day")} />
        <Statistic name="Lessons" value={`${training.lessons.length} of ${COURSE.length}`} />
      </dl>
      {solved === 0 && <p class="dim">Solve a puzzle, and its time and its review will be here.</p>}
      {skills.length > 0 && <Skills skills={skills} />}
      {solved > 0 && <Times tallies={tallies} />}
      {solved > 0 && <SolveList />}
    </TabPage>
  );
}

interface Column<Row> {
  readonly heading: ComponentChildren;
  readonly class?: string;
  /** The column is left out until this holds of some row. */
  has?(row: Row): unknown;
  cell(row: Row): ComponentChildren;
}

/** The first column names each row. */
function Table<Row>({ rows, columns }: { rows: readonly Row[]; columns: readonly Column<Row>[] }): JSX.Element {
  const [first, ...others] = columns.filter(({ has }) => !has || rows.some(has));
  return (
    <table>
      <thead>
        <tr>
          {[first, ...others].map((column, at) => (
            <th key={at} scope="col" class={column.class}>
              {column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{first.cell(row)}</th>
            {others.map((column, at) => (
              <td key={at} class={column.class}>
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function numberColumn<Row>(
  heading: ComponentChildren,
  of: (row: Row) => number | undefined,
  write = (value: number): string => value.toLocaleString("en"),
): Column<Row> {
  const cell = (row: Row): string => {
    const value = of(row);
    return value === undefined ? "–" : write(value);
  };
  return { heading, class: "number", has: of, cell };
}

function Skills({ skills }: { skills: readonly Skill[] }): JSX.Element {
  const link = ({ family }: Skill): JSX.Element => (
    <button type="button" class="link" onClick={() => go({ page: "drill", drill: family })}>
      {FAMILY_DETAILS[family].name}
    </button>
  );
  const columns: Column<Skill>[] = [
    { heading: "Family", cell: link },
    {
      heading: "How it went",
      class: "wide",
      has: (skill) => casesOf(skill) >= FEWEST_CASES,
      cell: (skill) => <Share skill={skill} />,
    },
    ...RESULT_KEYS.map((key) =>
      numberColumn<Skill>([<span key={key} class={`swatch ${key}`} />, RESULTS[key]], (skill) => skill[key]),
    ),
  ];
  return (
    <section class="skills">
      <h2>Families</h2>
      <p class="dim">The steps of your last {RECENT_SOLVES} solves. A name opens its drill.</p>
      <Table rows={skills} columns={columns} />
    </section>
  );
}

function Share({ skill }: { skill: Skill }): JSX.Element {
  const cases = casesOf(skill);
  if (cases < FEWEST_CASES) return <span class="dim">Too few to say</span>;
  return (
    <span class="share">
      <span class="meter">
        {RESULT_KEYS.map((key) => skill[key] > 0 && <span key={key} class={key} style={{ flexGrow: skill[key] }} />)}
      </span>
      <span class="number">{Math.floor((skill.found / cases) * 100)}% alone</span>
    </span>
  );
}

function Times({ tallies }: { tallies: readonly Tally[] }): JSX.Element {
  const columns: Column<Tally>[] = [
    { heading: "Size", cell: sizeName },
    { heading: "Tier", cell: ({ tier }) => <TierName tier={tier} /> },
    numberColumn("Solved", ({ solved }) => solved),
    numberColumn("Best", ({ bestMs }) => bestMs, clockText),
    numberColumn("Usual", ({ usualMs }) => usualMs, clockText),
    numberColumn("Hints", ({ hints }) => hints),
  ];
  return (
    <section>
      <h2>Times</h2>
      <p class="dim">Only fair solves have a time. After three, your usual time is the median of the last ten.</p>
      <Table rows={tallies} columns={columns} />
    </section>
  );
}
