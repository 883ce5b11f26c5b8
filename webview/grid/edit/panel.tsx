import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BLANK } from "../../../src/engine/grid";
import { TIER_NAMES, TIERS } from "../../../src/engine/tiers";
import { Actions, Button } from "../../controls/button";
import { toggleLock } from "../input/selection";
import { host, run } from "../model/host";
import { change } from "../model/state";
import type { Shown } from "../parts/shown";
import { HeaderField } from "./header-field";
import { NumberAdvice } from "./number-advice";
import { Path } from "./path";
import { VerdictCard } from "./verdict";

export function EditPanel(props: Shown): JSX.Element {
  const { state, puzzle, snapshot } = props;
  const { tier, cursor, tool } = state;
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
        <HeaderField label="Title" name="title" value={puzzle.title ?? ""} />
        <HeaderField label="Author" name="author" value={puzzle.author ?? ""} />
        {snapshot.stored && (
          <Actions>
            <Button label="Save As…" tip="Until then, it is kept in the Hitori view" act={() => run("saveAs")} />
          </Actions>
        )}
      </div>
    </>
  );
}

function TierField({ state }: Shown): JSX.Element {
  return (
    <label class="field" title="The hardest techniques that the path may use, and the tier that Fill gives">
      <select
        aria-label="Tier"
        value={state.tier ?? ""}
        onChange={(event) => change({ tier: TIERS.find((tier) => tier === Number(event.currentTarget.value)) })}
      >
        <option value="">Any tier</option>
        {TIERS.map((tier) => (
          <option key={tier} value={tier}>
            {tier} {TIER_NAMES[tier]}
          </option>
        ))}
      </select>
    </label>
  );
}

function Fill({ state: { tier, keepPath }, puzzle: { grid } }: Shown): JSX.Element {
  const fill = (from: "shading" | "blanks") => (): void =>
    host.postMessage({ type: "fill", from, options: { tier, keepPath } });
  const blanks = grid.numbers.includes(BLANK)
    ? { label: "Fill blanks", tip: "Finish the grid, and lock the numbers that you typed" }
    : { label: "Fill again", tip: "Choose other numbers around the locked ones" };
  return (
    <div class="group">
      <Actions>
        <Button {...blanks} act={fill("blanks")} />
        <Button
          label="Fill from shading"
          tip="Choose numbers that make the painted shading the only solution"
          act={fill("shading")}
        />
      </Actions>
      <label class="field" title="Fill adds no opening, and no shortcut past your steps">
        <input
          type="checkbox"
          checked={keepPath}
          onChange={(event) => change({ keepPath: event.currentTarget.checked })}
        />
        Keep the path
      </label>
    </div>
  );
}
