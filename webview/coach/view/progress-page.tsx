import type { JSX } from "preact";
import { COURSE } from "../../../src/coach/course";
import type { Overview } from "../../../src/coach/overview";
import { casesOf, FEWEST_CASES, RECENT_SOLVES, type Skill } from "../../../src/coach/skills";
import type { Tally } from "../../../src/coach/tallies";
import { sizeName } from "../../../src/engine/grid";
import { count } from "../../../src/engine/phrases";
import { FAMILY_DETAILS } from "../../../src/engine/techniques/families";
import { clockText } from "../../../src/format/time";
import { Button } from "../../controls/button";
import { go } from "../model/state";
import { Figure } from "./figure";
import { TabPage, TierName } from "./layouts";
import { SolveList } from "./solve-list";

const RESULTS = { found: "Found alone", stalled: "Stalled", hinted: "Hinted" } as const;
const RESULT_KEYS = Object.keys(RESULTS) as (keyof typeof RESULTS)[];

export function ProgressPage({ overview }: { overview: Overview }): JSX.Element {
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
      <dl class="figures">
        <Figure name="Solved" value={solved} />
        <Figure name="Daily streak" value={count(streak, "day")} />
        <Figure name="Lessons" value={`${training.lessons.length} of ${COURSE.length}`} />
      </dl>
      {solved === 0 && <p class="dim">Solve a puzzle, and its time and its review will be here.</p>}
      {skills.length > 0 && <Skills skills={skills} />}
      {solved > 0 && <Times tallies={tallies} />}
      {solved > 0 && <SolveList overview={overview} />}
    </TabPage>
  );
}

function Skills({ skills }: { skills: readonly Skill[] }): JSX.Element {
  return (
    <section>
      <h2>Families</h2>
      <p class="dim">The steps of your last {RECENT_SOLVES} solves. A name opens its drill.</p>
      <table class="skills">
        <thead>
          <tr>
            <th scope="col">Family</th>
            <th scope="col" class="wide">
              How it went
            </th>
            {RESULT_KEYS.map((key) => (
              <th key={key} scope="col" class="number">
                <span class={`swatch ${key}`} />
                {RESULTS[key]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {skills.map((skill) => (
            <tr key={skill.family}>
              <th scope="row">
                <button type="button" class="link" onClick={() => go({ page: "drill", drill: skill.family })}>
                  {FAMILY_DETAILS[skill.family].name}
                </button>
              </th>
              <td class="wide">
                <Share skill={skill} />
              </td>
              {RESULT_KEYS.map((key) => (
                <td key={key} class="number">
                  {skill[key].toLocaleString("en")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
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
  const time = (ms: number | undefined): string => (ms === undefined ? "–" : clockText(ms));
  return (
    <section>
      <h2>Times</h2>
      <p class="dim">Only fair solves have a time. Lately is the median of the last ten, once there are three.</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Size</th>
            <th scope="col">Tier</th>
            {["Solved", "Best", "Lately", "Hints"].map((name) => (
              <th key={name} scope="col" class="number">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tallies.map((tally) => (
            <tr key={`${sizeName(tally)} ${tally.tier}`}>
              <th scope="row">{sizeName(tally)}</th>
              <td>
                <TierName tier={tally.tier} />
              </td>
              <td class="number">{tally.solved.toLocaleString("en")}</td>
              <td class="number">{time(tally.bestMs)}</td>
              <td class="number">{time(tally.usualMs)}</td>
              <td class="number">{tally.hints.toLocaleString("en")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
