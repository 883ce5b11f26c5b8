import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BLANK, SHADED } from "../../../src/engine/grid";
import { TIER_NAMES, TIERS } from "../../../src/engine/tiers";
import type { SetterOptions } from "../../../src/play/record";
import { Actions, Button } from "../../controls/button";
import { toggleLock } from "../input/selection";
import { host, run } from "../model/host";
import { refusalOf } from "../model/puzzle";
import { change, state as latest } from "../model/state";
import type { Shown } from "../parts/shown";
import { HeaderField } from "./header-field";
import { NumberAdvice } from "./number-advice";
import { Path } from "./path";
import { VerdictCard } from "./verdict";

export function EditPanel(props: Shown): JSX.Element {
  const { state, puzzle, snapshot } = props;
  const { tier, cursor, tool } = state;
  const readOnly = refusalOf(state) !== undefined;
  useEffect(() => host.postMessage({ type: "draftView", tier, cell: cursor }), [tier, cursor]);
  return (
    <>
      <div class="actions setter-tools">
        <div class="segments">
          <Button
            label="Numbers"
            tip="Type numbers. Drag to select, copy and paste"
            pressed={tool === "numbers"}
            act={() => change({ tool: "numbers" })}
          />
          <Button
            label="Shading"
            tip="Paint the solution that you want"
            pressed={tool === "shading"}
            act={() => change({ tool: "shading", anchor: undefined })}
          />
        </div>
        <Button
          label="Lock"
          icon="lock"
          look="icon"
          tip="Lock the selected numbers against Fill and Minimise (L)"
          act={() => toggleLock(puzzle.grid)}
        />
        <TierField {...props} />
      </div>
      {snapshot.draftShown && tool === "numbers" && <NumberAdvice {...props} />}
      <VerdictCard {...props} />
      <Fill {...props} />
      <Path {...props} />
      <div class="group">
        <HeaderField label="Title" name="title" value={puzzle.title ?? ""} readOnly={readOnly} />
        <HeaderField label="Author" name="author" value={puzzle.author ?? ""} readOnly={readOnly} />
        {snapshot.stored && (
          <Actions>
            <Button label="Save As…" tip="Until then, it is kept in the Hitori view" act={() => run("saveAs")} />
          </Actions>
        )}
      </div>
    </>
  );
}

function setOptions(changes: SetterOptions): void {
  change(changes);
  host.postMessage({ type: "setterOptions", options: { tier: latest.tier, keepPath: latest.keepPath } });
}

function TierField({ state }: Shown): JSX.Element {
  return (
    <label class="field" title="The hardest techniques that the path may use, and the tier that Fill gives">
      <select
        aria-label="Tier"
        value={state.tier ?? ""}
        onChange={(event) => setOptions({ tier: TIERS.find((tier) => tier === Number(event.currentTarget.value)) })}
      >
        <option value="">Any tier</option>
        {TIERS.map((tier) => (
          <option key={tier} value={tier}>
            {TIER_NAMES[tier]}
          </option>
        ))}
      </select>
    </label>
  );
}

function Fill({ state: { keepPath = false }, puzzle: { grid, marks }, snapshot: { verdict } }: Shown): JSX.Element {
  const blanks = grid.numbers.includes(BLANK)
    ? { label: "Fill blanks", tip: "Finish the grid, and lock the numbers that you typed" }
    : { label: "Fill again", tip: "Choose other numbers around the locked ones" };
  const shading =
    verdict?.solutions.length === 1 && !marks.includes(SHADED)
      ? {
          label: "Fill for this solution",
          tip: "Choose other numbers that have the same shaded cells as their solution",
        }
      : { label: "Fill from shading", tip: "Choose numbers that make the painted shading the only solution" };
  return (
    <div class="group">
      <Actions>
        <Button {...blanks} act={() => run("fillBlanks")} />
        <Button {...shading} act={() => run("fillFromShading")} />
      </Actions>
      <label class="field" title="Fill adds no opening, and no shortcut past your steps">
        <input
          type="checkbox"
          checked={keepPath}
          onChange={(event) => setOptions({ keepPath: event.currentTarget.checked })}
        />
        Keep the path
      </label>
    </div>
  );
}
