import type { JSX } from "preact";
import type { Frame } from "../../../src/engine/argument";
import { count } from "../../../src/engine/phrases";
import { Choice } from "../../controls/choice";
import { Icon } from "../../controls/icon";
import { SentenceView } from "../../controls/sentence";
import { goTo } from "../input/moves";
import { refusalOf } from "../model/puzzle";
import type { RuleStatus } from "../model/rule-status";
import type { Shown } from "../parts/shown";

type Props = Shown & { readonly ruleStatus: RuleStatus };

function line(icon: string, tone: string, text: JSX.Element | string): JSX.Element {
  return (
    <p class={tone}>
      <Icon name={icon} />
      <span class="text">{text}</span>
    </p>
  );
}

function statusLine({ ruleStatus, scene, state, snapshot, puzzle }: Props): JSX.Element | undefined {
  const { solved, faults, faultCount, unfinished } = ruleStatus;
  const sentence = (frame: Frame): JSX.Element => <SentenceView {...puzzle} frame={frame} />;
  const refusal = refusalOf(state);
  if (refusal && (state.disconnected || snapshot.unreadable)) return line("warning", "warn", refusal);
  if (scene.preview)
    return line("eye", "plain", "A preview: the file is unchanged. Click the grid or press Escape to return.");
  // The panel says that the puzzle is solved.
  if (solved) return undefined;
  if (faults.length > 0)
    return line(
      "error",
      "bad",
      <button type="button" class="fault" title="Go to the cell (F8)" onClick={() => goTo(faults[0].cell)}>
        {sentence(faults[0])}
        {faultCount > 1 && ` And ${faultCount - 1} more.`}
      </button>,
    );
  if (unfinished) return line("info", "plain", sentence(unfinished));
  return refusal ? line("lock", "plain", refusal) : undefined;
}

/** Shows the one thing that matters most, below the board. It is no live region, since `describeChange` speaks for it. */
export function Status(props: Props): JSX.Element {
  return <div class="status">{statusLine(props)}</div>;
}

/** Lists the broken rules when there are several, unless the board is showing something else in their place. */
export function Faults({ ruleStatus, state, scene, snapshot, puzzle }: Props): JSX.Element | null {
  const { faults, faultCount } = ruleStatus;
  if (faultCount < 2 || scene.preview || snapshot.advice?.kind === "mistakes") return null;
  return (
    <div class="card faults">
      <h2>{count(faultCount, "broken rule")}</h2>
      <ul class="choices">
        {faults.map((fault, index) => (
          <Choice key={index} chosen={state.cursorShown && state.cursor === fault.cell} choose={() => goTo(fault.cell)}>
            <SentenceView {...puzzle} frame={fault} />
          </Choice>
        ))}
      </ul>
    </div>
  );
}
