import type { JSX } from "preact";
import { BLANK } from "../../../src/engine/grid";
import { capitalised } from "../../../src/engine/phrases";
import { TIER_NAMES, TIERS } from "../../../src/engine/techniques/technique";
import { describeVerdict, overlayAction } from "../../../src/engine/verdict";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { host, run } from "../host";
import { splice, toggleLock } from "../input/editing";
import { send } from "../input/moves";
import { change } from "../state";
import { ChainSteps } from "./chain";
import { HeaderField } from "./header-field";
import type { Shown } from "./shown";

export function EditPanel(props: Shown): JSX.Element {
  const { state, puzzle } = props;
  const { grid } = puzzle;
  const fill = (from: "shading" | "blanks") => (): void =>
    host.postMessage({ type: "fill", from, tier: state.fillTier });
  const lines = (axis: "rows" | "columns", name: string, before: string, after: string): JSX.Element => (
    <Actions>
      <span class="field-name">{name}</span>
      <Button
        label={`Insert ${before}`}
        text={capitalised(before)}
        icon="add"
        act={() => splice(grid, axis, "before")}
      />
      <Button label={`Insert ${after}`} text={capitalised(after)} icon="add" act={() => splice(grid, axis, "after")} />
      <Button
        label={`Delete ${name.toLowerCase()}`}
        icon="trash"
        look="icon"
        act={() => splice(grid, axis, "delete")}
      />
    </Actions>
  );
  return (
    <>
      <VerdictCard {...props} />
      <div class="group">
        <h2>Cells</h2>
        <Actions>
          <div class="segments">
            <Button label="Numbers" pressed={state.tool === "numbers"} act={() => change({ tool: "numbers" })} />
            <Button
              label="Shading"
              pressed={state.tool === "shading"}
              act={() => change({ tool: "shading", anchor: undefined })}
            />
          </div>
          <Button
            label="Lock"
            icon="lock"
            tip="Keep the selected numbers when filling or minimising (L)"
            act={() => toggleLock(grid)}
          />
        </Actions>
        <p class="dim">
          {state.tool === "numbers"
            ? "Type numbers; Space ends one early. Drag to select, copy and paste."
            : "Click cells to paint the solution that you want."}
        </p>
      </div>
      <div class="group">
        <h2>Fill in</h2>
        <label class="field">
          <span class="field-name">Tier</span>
          <select
            value={state.fillTier ?? ""}
            onChange={(event) => change({ fillTier: TIERS.find((tier) => tier === Number(event.currentTarget.value)) })}
          >
            <option value="">Any</option>
            {TIERS.map((tier) => (
              <option key={tier} value={tier}>
                {tier} {TIER_NAMES[tier]}
              </option>
            ))}
          </select>
        </label>
        <Actions>
          <Button
            label="Fill from shading"
            tip="Choose numbers that make the painted shading the only solution"
            act={fill("shading")}
          />
          <Button
            label="Fill blanks"
            tip="Keep every number, and finish the grid"
            disabled={!grid.numbers.includes(BLANK)}
            act={fill("blanks")}
          />
        </Actions>
      </div>
      <div class="group">
        <h2>Shape</h2>
        {lines("rows", "Row", "above", "below")}
        {lines("columns", "Column", "left", "right")}
        <Actions>
          <Button
            label="Rotate"
            tip="Rotate a quarter turn clockwise"
            act={() => send({ kind: "turn", turn: "rotate" })}
          />
          <Button label="Mirror" tip="Flip left to right" act={() => send({ kind: "turn", turn: "mirror" })} />
          <Button label="Flip" tip="Flip top to bottom" act={() => send({ kind: "turn", turn: "flip" })} />
          <Button label="Renumber" tip="Number 1, 2, 3… in reading order" act={() => send({ kind: "renumber" })} />
        </Actions>
      </div>
      <div class="group">
        <h2>Details</h2>
        <HeaderField label="Title" name="title" value={puzzle.title ?? ""} />
        <HeaderField label="Author" name="author" value={puzzle.author ?? ""} />
        {props.snapshot.stored && (
          <Actions>
            <Button label="Save As…" act={() => run("saveAs")} />
            <span class="dim">Until then, it is kept in the Hitori view.</span>
          </Actions>
        )}
      </div>
    </>
  );
}

function VerdictCard(props: Shown): JSX.Element {
  const { verdict, overlay } = props.snapshot;
  const solutions = verdict?.solutions.length;
  const [tone, icon] = solutions === 1 ? ["good", "pass"] : solutions === 0 ? ["bad", "error"] : ["warn", "warning"];
  return (
    <div class="card verdict">
      {verdict ? (
        <p class={`message ${tone}`}>
          <Icon name={icon} />
          <b>{describeVerdict(verdict)}</b>
        </p>
      ) : (
        <p class="message dim">Solving…</p>
      )}
      {verdict?.conflict && <p>{verdict.conflict.text}</p>}
      <Actions>
        <Button
          label={solutions === 1 ? "Minimise" : "Repair"}
          tip={
            solutions === 1
              ? "Blank every number that the puzzle can do without"
              : "Change as few numbers as it takes to make the solution unique"
          }
          act={() => run(solutions === 1 ? "minimise" : "repair")}
        />
        {solutions !== 0 && <Button label={overlayAction(solutions ?? 1, overlay)} act={() => run("showSolution")} />}
        {verdict?.conflict?.chain && (
          <Button
            label="Show why"
            pressed={Boolean(props.state.conflictShown)}
            act={() => change({ conflictShown: !props.state.conflictShown, frame: undefined })}
          />
        )}
      </Actions>
      {!props.snapshot.advice && <ChainSteps {...props} />}
    </div>
  );
}
