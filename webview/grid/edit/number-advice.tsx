import type { JSX } from "preact";
import { BLANK, usualNumbers } from "../../../src/engine/grid";
import { cellName, count } from "../../../src/engine/phrases";
import type { NumberAdvice as Advice, Effect } from "../../../src/engine/setting/number-advice";
import { familyById } from "../../../src/engine/techniques/ladder";
import { focusBoard } from "../../board/focus";
import { Button } from "../../controls/button";
import { setNumbers } from "../input/selection";
import { run } from "../model/host";
import { change } from "../model/state";
import type { Shown } from "../parts/shown";

function describeEffect(effect: Effect): string {
  if (effect.kind === "breaks") return "leaves no solution";
  const opening = effect.opens ? ". It adds an opening" : "";
  if (effect.kind === "nothing") return `forces nothing new${opening}`;
  const above = effect.harder ? ", above your tier" : "";
  return `forces ${count(effect.moves.length, "cell")}: ${familyById(effect.family)?.name}${above}${opening}`;
}

/** Describes the effect of the given number or, on a blank, of the first number that forces something. */
function summarise({ without, effects }: Advice, number: number): string {
  if (!without) return "The conflict is elsewhere.";
  const told = effects[number - 1] ? number : effects.findIndex(({ kind }) => kind === "forces") + 1;
  return told === 0 ? "No number forces anything here." : `${told} ${describeEffect(effects[told - 1])}.`;
}

const classOf = (effect: Effect | undefined): string =>
  effect?.kind === "forces" && effect.harder ? "forces harder" : (effect?.kind ?? "nothing");

/** Shows what each number would do in the cell under the cursor. Pointing at one previews it. */
export function NumberAdvice({ state, snapshot, puzzle: { grid } }: Shown): JSX.Element {
  const { cursor, tried } = state;
  const advice = snapshot.numberAdvice?.cell === cursor ? snapshot.numberAdvice : undefined;
  const effects = advice?.without ? advice.effects : [];
  const preview = (number?: number) => (): void => change({ tried: number, pathStep: undefined });
  return (
    <div class="group">
      <div class="heading">
        <h2>
          Number for <span class="cell-name">{cellName(grid, cursor)}</span>
        </h2>
        {grid.numbers.includes(BLANK) && (
          <Button
            label="Continue with…"
            look="quiet"
            tip="Find numbers near here that make a family the next step (C)"
            act={() => run("continueWith")}
          />
        )}
      </div>
      <div class="numbers">
        {usualNumbers(grid).map((number) => (
          <button
            key={number}
            type="button"
            class={classOf(effects[number - 1])}
            aria-label={effects.length > 0 ? `${number} ${describeEffect(effects[number - 1])}` : `${number}`}
            aria-pressed={grid.numbers[cursor] === number}
            onPointerMove={tried === number ? undefined : preview(number)}
            onPointerLeave={preview()}
            onFocus={preview(number)}
            onBlur={preview()}
            onClick={() => {
              focusBoard();
              setNumbers([cursor], number);
            }}
          >
            {number}
          </button>
        ))}
      </div>
      <p class="dim effect">{advice && summarise(advice, tried ?? grid.numbers[cursor])}</p>
    </div>
  );
}
