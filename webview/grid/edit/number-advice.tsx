import type { JSX } from "preact";
import { usualNumbers } from "../../../src/engine/grid";
import { cellName, count } from "../../../src/engine/phrases";
import type { Effect } from "../../../src/engine/setting/number-advice";
import { familyById } from "../../../src/engine/techniques/ladder";
import { focusBoard } from "../../board/focus";
import { Button } from "../../controls/button";
import { run } from "../host";
import { change } from "../state";
import type { Shown } from "../view/shown";
import { setNumbers } from "./selection";

function describeEffect(effect: Effect): string {
  if (effect.kind === "breaks") return "leaves no solution";
  if (effect.kind === "nothing") return "forces nothing new";
  const above = effect.harder ? ", above your tier" : "";
  return `forces ${count(effect.moves.length, "cell")}: ${familyById(effect.family)?.name}${above}`;
}

const classOf = (effect: Effect | undefined): string =>
  effect?.kind === "forces" && effect.harder ? "forces harder" : (effect?.kind ?? "nothing");

/** What each number would do in the cell under the cursor. Pointing at one previews it. */
export function NumberAdvice({ state, snapshot, puzzle: { grid } }: Shown): JSX.Element {
  const { cursor, tried } = state;
  const effects = snapshot.numberAdvice?.cell === cursor ? snapshot.numberAdvice.effects : [];
  const numbers = usualNumbers(grid);
  // With no number pointed at, the first that does something stands for the rest.
  const told = tried ?? numbers.find((number) => effects[number - 1]?.kind === "forces");
  const effect = told === undefined ? undefined : effects[told - 1];
  const fallback = effects.length > 0 ? "No number forces anything here." : "";
  const preview = (number?: number) => (): void => change({ tried: number, pathStep: undefined });
  return (
    <div class="group">
      <div class="heading">
        <h2>
          Number for <span class="cell-name">{cellName(grid, cursor)}</span>
        </h2>
        <Button
          label="Continue with…"
          look="quiet"
          tip="Find numbers near here that make a family the next step (C)"
          act={() => run("continueWith")}
        />
      </div>
      <div class="numbers">
        {numbers.map((number) => (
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
              setNumbers(grid, [cursor], number);
            }}
          >
            {number}
          </button>
        ))}
      </div>
      <p class="dim effect">{effect ? `${told} ${describeEffect(effect)}.` : fallback}</p>
    </div>
  );
}
