import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { plainText } from "../../../src/engine/argument";
import { memo } from "../../../src/engine/memo";
import { familyOf, techniqueName } from "../../../src/engine/techniques/ladder";
import { type Advice, adviceItems, adviceSummary } from "../../../src/play/advice";
import { Actions, Button } from "../../controls/button";
import { Choice } from "../../controls/choice";
import { Icon } from "../../controls/icon";
import { announce } from "../../controls/live-region";
import { SentenceView } from "../../controls/sentence";
import { askWhy, check, dismiss, play, send } from "../input/moves";
import { sendTyped } from "../input/selection";
import { run } from "../model/host";
import { presentationOf, withoutStandIns } from "../model/scene";
import { change } from "../model/state";
import { Reason, TechniqueLink } from "../parts/reason";
import type { Shown } from "../parts/shown";
import { Report } from "./report";

type Props<Kind = Advice["kind"]> = Shown & { readonly advice: Extract<Advice, { kind: Kind }> };

const TONE_ICONS = { good: "pass", bad: "error", plain: "info" } as const;
const itemsOf = memo(adviceItems);

/** Shows the answer to the player's last question. */
export function AdvicePanel(props: Props): JSX.Element {
  const { advice, puzzle } = props;
  useEffect(() => {
    const summary = adviceSummary({ ...puzzle, grid: withoutStandIns(puzzle.grid, puzzle) }, advice);
    announce(advice.kind === "hint" && advice.stage === "reason" ? `${summary} H makes the move.` : summary);
  }, [advice]);
  return (
    <div class={`card advice ${advice.kind}`}>
      <div class="close">
        <Button label="Dismiss" icon="close" look="icon" tip="Dismiss (Escape)" act={dismiss} />
      </div>
      <Body {...props} />
    </div>
  );
}

function Body(props: Props): JSX.Element {
  const { advice, puzzle, state, scene } = props;
  const { heading, technique, frames } = presentationOf(puzzle, advice, state.item);
  const note = (tone: keyof typeof TONE_ICONS, actions?: JSX.Element): JSX.Element => (
    <>
      <p class={`message ${tone}`}>
        <Icon name={TONE_ICONS[tone]} />
        <SentenceView {...puzzle} frame={frames[0]} />
      </p>
      {actions && <Actions>{actions}</Actions>}
    </>
  );
  switch (advice.kind) {
    case "note":
      return note(advice.tone);
    case "mistakes":
      return note(
        "bad",
        <>
          <Button label={advice.rewinds ? "Rewind" : "Clear the wrong marks"} look="primary" single act={check} />
          <Button label="Why?" act={() => askWhy(advice.cells[0])} />
        </>,
      );
    case "incomplete":
      return note("plain", <Button label="Complete the shading" look="primary" act={() => run("completeShading")} />);
    case "hint":
      return <Hint {...props} advice={advice} />;
    case "reasoning":
      return (
        <>
          <h2>{heading}</h2>
          <Reason scene={scene}>{technique && <TechniqueLink id={technique} />}</Reason>
        </>
      );
    case "report":
      return <Report {...props} report={advice.report} />;
    default:
      return (
        <>
          <h2>{heading}</h2>
          {advice.kind === "moves" ? <Moves {...props} advice={advice} /> : <Changes {...props} advice={advice} />}
        </>
      );
  }
}

const HINT_BUTTONS = { nudge: "Show the reason", reason: "Make the move", made: "Next hint" };

function Hint({ advice: { step, stage }, scene, snapshot }: Props<"hint">): JSX.Element {
  return (
    <>
      <h2>
        <TechniqueLink id={step.technique} />
      </h2>
      <Reason scene={scene}>
        {!snapshot.play.solved && (
          <Button
            label={HINT_BUTTONS[stage]}
            look={stage === "made" ? undefined : "primary"}
            tip="H"
            single
            act={() => run("hint")}
          />
        )}
      </Reason>
    </>
  );
}

function Item({ advice, puzzle, index, chosen }: Props & { index: number; chosen: number | undefined }): JSX.Element {
  const { grid, frame } = itemsOf(puzzle, advice)[index];
  const choose = (): void => {
    change({ item: index, frame: undefined });
    announce(advice.kind === "moves" ? advice.steps[index].text : plainText(grid, frame.sentence));
  };
  return (
    <Choice chosen={index === chosen} choose={choose}>
      <SentenceView grid={grid} marks={puzzle.marks} frame={frame} />
    </Choice>
  );
}

/** Only the first group starts open, since the later ones can run to thousands of lines. */
function Moves(props: Props<"moves">): JSX.Element {
  const { advice, state, scene } = props;
  const groups = Map.groupBy(advice.steps.keys(), (index) => techniqueName(advice.steps[index].technique));
  const chosen = advice.steps[state.item ?? -1];
  return (
    <>
      <div class="groups">
        {[...groups].map(([name, indexes], position) => (
          <details key={name} open={position === 0}>
            <summary>
              {name} <span class="dim">({indexes.length})</span>
            </summary>
            <ul class="choices">
              {indexes.map((index) => (
                <Item key={index} {...props} index={index} chosen={state.item} />
              ))}
            </ul>
          </details>
        ))}
      </div>
      {chosen && (
        <Reason scene={scene}>
          <Button label="Make the move" look="primary" single act={() => play(chosen.moves)} />
          {familyOf(chosen.technique)?.id === "chains" && (
            <Button label="Why?" act={() => askWhy(chosen.moves[0].cell)} />
          )}
        </Reason>
      )}
    </>
  );
}

/** Lists the numbers that would repair a puzzle or continue a draft. */
function Changes(props: Props<"repairs" | "continuations">): JSX.Element {
  const { advice, puzzle, scene } = props;
  const { item = 0 } = props.state;
  const apply = (): void => {
    if (advice.kind === "repairs") send({ kind: "numbers", changes: [...advice.repairs[item].changes] });
    else {
      const { changes, step } = advice.continuations[item];
      sendTyped(changes);
      change({ cursor: step.moves[0].cell, anchor: undefined });
    }
  };
  const button = <Button label={advice.kind === "repairs" ? "Apply" : "Place"} look="primary" single act={apply} />;
  return (
    <>
      <ul class="choices">
        {itemsOf(puzzle, advice).map((_, index) => (
          <Item key={index} {...props} index={index} chosen={item} />
        ))}
      </ul>
      {advice.kind === "repairs" ? (
        <Actions>{button}</Actions>
      ) : (
        <Reason scene={scene}>
          {button}
          <TechniqueLink id={advice.continuations[item].step.technique} />
        </Reason>
      )}
    </>
  );
}
