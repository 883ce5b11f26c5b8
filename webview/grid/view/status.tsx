import type { JSX } from "preact";
import { Icon } from "../../controls/icon";
import type { RuleStatus } from "../rule-status";

/** The line below the grid. */
export function Status({
  ruleStatus,
  preview,
  readOnly,
}: {
  ruleStatus: RuleStatus;
  preview?: boolean;
  readOnly: boolean;
}): JSX.Element {
  const { solved, broken, unfinished } = ruleStatus;
  const line = (icon: string, tone: string, text: string): JSX.Element => (
    <p key={text} class={tone}>
      <Icon name={icon} />
      {text}
    </p>
  );
  const lines = preview
    ? [line("eye", "plain", "A preview: the file is unchanged. Click the grid or press Escape to return.")]
    : [
        solved && line("pass", "good", "Solved"),
        ...broken.map((text) => line("error", "bad", text)),
        unfinished && line("info", "plain", unfinished),
        readOnly && line("lock", "plain", "This file is read-only."),
      ];
  return (
    <div class="status" role="status" tabIndex={broken.length > 1 ? 0 : undefined}>
      {lines}
    </div>
  );
}
