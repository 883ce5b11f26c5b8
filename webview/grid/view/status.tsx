import type { JSX } from "preact";
import { count } from "../../../src/engine/phrases";
import { Choice } from "../../controls/choice";
import { Icon } from "../../controls/icon";
import { goTo } from "../input/moves";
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

function statusLine({ ruleStatus, scene, snapshot }: Props): JSX.Element | undefined {
  const { solved, faults, faultCount, unfinished } = ruleStatus;
  if (scene.preview)
    return line("eye", "plain", "A preview: the file is unchanged. Click the grid or press Escape to return.");
  if (solved) return line("pass", "good", "Solved");
  if (faults.length > 0)
    return line(
      "error",
      "bad",
      <button type="button" class="fault" title="Go to the cell" onClick={() => goTo(faults[0].cell)}>
        {faults[0].text}
        {faultCount > 1 && ` And ${faultCount - 1} more.`}
      </button>,
    );
  if (unfinished) return line("info", "plain", unfinished);
  return snapshot.readOnly ? line("lock", "plain", "This file is read-only.") : undefined;
}

/** The one thing that matters most, below the board. */
export function Status(props: Props): JSX.Element {
  return (
    <div class="status" role="status">
      {statusLine(props)}
    </div>
  );
}

/** The status line has room for one broken rule. The list waits while the board does not show them. */
export function Faults({ ruleStatus: { faults, faultCount }, state, scene, snapshot }: Props): JSX.Element | null {
  if (faultCount < 2 || scene.preview || snapshot.advice?.kind === "mistakes") return null;
  return (
    <div class="card faults">
      <h2>{count(faultCount, "broken rule")}</h2>
      <ul class="choices">
        {faults.map((fault) => (
          <Choice
            key={fault.text}
            chosen={state.cursorShown && state.cursor === fault.cell}
            choose={() => goTo(fault.cell)}
          >
            {fault.text}
          </Choice>
        ))}
      </ul>
    </div>
  );
}
