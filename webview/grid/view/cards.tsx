import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../../../src/engine/phrases";
import { ruleExamples, techniqueExample } from "../../../src/engine/reasoning/examples";
import { familyOf, techniqueById } from "../../../src/engine/techniques/ladder";
import type { Technique } from "../../../src/engine/techniques/technique";
import { describeTier } from "../../../src/engine/tiers";
import { type Settings, SWITCH_NAMES, SWITCHES } from "../../../src/play/settings";
import { positionStyles } from "../../board/cell-styles";
import { Picture } from "../../board/picture";
import { Button } from "../../controls/button";
import { keyNames, SHORTCUTS } from "../input/keyboard";
import { host, run } from "../model/host";
import { change } from "../model/state";

/** The rules, the settings or a technique, over the grid. */
export function Card({ card, settings }: { card: string; settings: Settings }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const technique = techniqueById(card);
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop closes it, as Escape does natively
    <dialog
      ref={dialog}
      class={technique ? "technique" : card}
      aria-labelledby="card-title"
      onClose={() => change({ card: undefined })}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet">
        <div class="close">
          <Button label="Close" icon="close" look="icon" act={close} />
        </div>
        <h2 id="card-title">{technique?.name ?? (card === "settings" ? "Settings" : "Rules and shortcuts")}</h2>
        {technique && <TechniqueCard technique={technique} />}
        {card === "settings" && <SettingsCard settings={settings} />}
        {card === "rules" && <RulesCard />}
      </div>
    </dialog>
  );
}

function TechniqueCard({ technique }: { technique: Technique }): JSX.Element {
  const example = techniqueExample(technique);
  return (
    <>
      <p class="dim">
        {capitalised(describeTier(technique.tier))}. Family: {familyOf(technique.id)?.name}.
        {technique.classicName && ` Classic name: ${technique.classicName}.`}
      </p>
      <p>{technique.summary}</p>
      <Picture styles={positionStyles(example)} label="An example" />
      <p>{example.text}</p>
    </>
  );
}

function SettingsCard({ settings }: { settings: Settings }): JSX.Element {
  const checkbox = (label: string, checked: boolean, set: (on: boolean) => void): JSX.Element => (
    <label key={label} class="switch">
      <input type="checkbox" defaultChecked={checked} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
  return (
    <>
      {SWITCH_NAMES.map((name) =>
        checkbox(SWITCHES[name], settings[name], (on) => host.postMessage({ type: "switch", name, on })),
      )}
      {checkbox("Classic hints: one deduction at a time, circles too", settings.hintOrder === "classic", (on) =>
        host.postMessage({ type: "hintOrder", order: on ? "classic" : "easiest" }),
      )}
      <p>
        <button type="button" class="link" onClick={() => run("openSettings")}>
          Open in VS Code's settings
        </button>
      </p>
    </>
  );
}

const MOUSE = [
  ["Click", "Shade, and again to clear"],
  ["Right click", "Circle, and again to clear"],
  ["Drag", "Mark several cells"],
  ["Middle click", "Undo"],
  ["Shift+click", "Why? on that cell"],
];

function RulesCard(): JSX.Element {
  const keysOf = (mode: keyof typeof SHORTCUTS): string[][] =>
    SHORTCUTS[mode].map((shortcut) => [...keyNames(shortcut), shortcut.does]);
  const section = (title: string, lines: string[][]): JSX.Element => (
    <div>
      <h3>{title}</h3>
      <dl>
        {lines.flatMap((line) => [
          <dt key={line.join()}>
            {line.slice(0, -1).map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>,
          <dd key={line.at(-1)}>{line.at(-1)}</dd>,
        ])}
      </dl>
    </div>
  );
  return (
    <>
      <p>Shade cells so that:</p>
      <div class="lessons">
        {ruleExamples().map((example) => (
          <figure key={example.text}>
            <Picture styles={positionStyles(example)} label="A grid that breaks this rule" />
            <figcaption>{example.text}</figcaption>
          </figure>
        ))}
      </div>
      <div class="shortcuts">
        {section("Mouse", MOUSE)}
        {section("Playing", keysOf("play"))}
        {section("Anywhere", [["Arrows", "Move; in Edit mode, Shift selects"], ...keysOf("always")])}
        {section("Edit mode", keysOf("edit"))}
      </div>
    </>
  );
}
