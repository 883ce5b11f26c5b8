import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../../src/engine/grid";
import { capitalise, count } from "../../../src/engine/phrases";
import { cellsByFamily, type Report as GradeReport, type Round } from "../../../src/engine/reasoning/grade";
import { techniqueById } from "../../../src/engine/techniques/ladder";
import { describeTier } from "../../../src/engine/tiers";
import { describeRound } from "../../../src/play/advice";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { host } from "../model/host";
import { change } from "../model/state";
import { Reason, TechniqueLink } from "../parts/reason";
import type { Shown } from "../parts/shown";

const HEIGHT = 100;
/** The tallest bar leaves this much room for its bottleneck mark. */
const HEADROOM = 12;

const show = (item: number): void => change({ item, frame: undefined });

export function Report(props: Shown & { readonly report: GradeReport }): JSX.Element {
  const {
    report,
    state: { item },
  } = props;
  const { rounds } = report;
  const { spoilable } = props.snapshot.play;
  /** A step that was picked waits here until the player has answered the warning. */
  const [held, setHeld] = useState<number>();
  const bottlenecks = rounds.filter(({ bottleneck }) => bottleneck).length;
  const round = item === undefined ? undefined : rounds[item];
  return (
    <>
      <h2>{capitalise(describeTier(report.tier))}</h2>
      <p>
        Score {report.score}, in {count(rounds.length, "step")}
        {bottlenecks > 0 && ` with ${count(bottlenecks, "bottleneck")}`}.
      </p>
      <Chart rounds={rounds} chosen={item} choose={spoilable ? setHeld : show} />
      {spoilable && held !== undefined && (
        <div class="spoiler" role="alert">
          <p class="message warn">
            <Icon name="warning" />
            The steps give the solution away. After that, this solve does not count: no time, tick or streak.
          </p>
          <Actions>
            <Button
              label="Show the steps"
              act={() => {
                host.postMessage({ type: "solutionShown" });
                show(held);
              }}
            />
          </Actions>
        </div>
      )}
      <p class="legend dim">
        Difficulty along the solve. ▼ marks a bottleneck.{round ? "" : " Pick a step to see it."}
      </p>
      {round && item !== undefined && (
        <p>
          <b>{describeRound(round, item)}</b>
        </p>
      )}
      <Reason scene={props.scene} />
      <Families report={report} />
    </>
  );
}

function Families({ report }: { readonly report: GradeReport }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Family</th>
          <th>Tier</th>
          <th>Cells</th>
        </tr>
      </thead>
      <tbody>
        {cellsByFamily(report).map(({ family: { id, name, tier, techniques }, cells }) => (
          <tr key={id}>
            <td>
              <TechniqueLink id={techniques.findLast((one) => one.id in report.techniques)?.id ?? ""} label={name} />
            </td>
            <td>
              <span class={`swatch tier-${tier}`} />
              {tier}
            </td>
            <td>{cells}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ChartProps {
  readonly rounds: readonly Round[];
  readonly chosen: number | undefined;
  choose(index: number): void;
}

/** To a screen reader the chart is a slider, whose arrow keys go from step to step. */
function Chart({ rounds, chosen, choose: pick }: ChartProps): JSX.Element {
  const most = Math.max(1, ...rounds.map(({ effort }) => effort));
  // On a linear scale, one chain would flatten everything else.
  const heightOf = ({ effort }: Round): number => Math.sqrt(effort / most) * (HEIGHT - HEADROOM);
  const choose = (index: number): void => pick(clamp(index, 0, rounds.length - 1));
  const onPointer = (event: PointerEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons === 1) choose(Math.floor(((event.clientX - box.left) / box.width) * rounds.length));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = chosen ?? -1;
    const to = {
      ArrowRight: at + 1,
      ArrowUp: at + 1,
      ArrowLeft: at - 1,
      ArrowDown: at - 1,
      Home: 0,
      End: rounds.length,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(to);
  };
  const at = chosen ?? 0;
  return (
    <div
      class="chart"
      role="slider"
      tabIndex={0}
      aria-label="Step of the solve"
      aria-valuemin={1}
      aria-valuemax={rounds.length}
      aria-valuenow={at + 1}
      aria-valuetext={describeRound(rounds[at], at)}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKeyDown}
    >
      {rounds.map((round, index) => (
        <div key={index} class={index === chosen ? "bar chosen" : "bar"} title={describeRound(round, index)}>
          <div
            class={`tier-${techniqueById(round.technique)?.tier}${round.bottleneck ? " bottleneck" : ""}`}
            style={{ height: `${heightOf(round)}%` }}
          />
        </div>
      ))}
    </div>
  );
}
