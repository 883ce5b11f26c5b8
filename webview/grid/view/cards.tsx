import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalise, list } from "../../../src/engine/phrases";
import { ruleExamples, techniqueExample } from "../../../src/engine/reasoning/examples";
import { techniqueById, techniqueTitle } from "../../../src/engine/techniques/ladder";
import type { Technique } from "../../../src/engine/techniques/technique";
import { describeTier } from "../../../src/engine/tiers";
import type { Settings, Switch } from "../../../src/play/settings";
import { positionStyles } from "../../board/cell-styles";
import { Picture } from "../../board/picture";
import { Example } from "../../controls/argument";
import { Button } from "../../controls/button";
import { LiveRegion } from "../../controls/live-region";
import { keyNames, SHORTCUTS } from "../input/keyboard";
import { host, run } from "../model/host";
import { change } from "../model/state";

/** A modal dialog holds the focus only within its own frame, and Tab would carry it out to the workbench. */
function keepTabInside(event: KeyboardEvent): void {
  const stops = [
    ...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('[tabindex="0"], button:enabled, input'),
  ];
  const [edge, next] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.key !== "Tab" || event.target !== edge) return;
  event.preventDefault();
  next?.focus();
}

const TITLES: Readonly<Record<string, string>> = { rules: "Rules and shortcuts", settings: "Settings" };

/** Shows the rules, the settings or a technique in a dialog over the grid. */
export function Card({ card, settings }: { card: string; settings: Settings }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const technique = techniqueById(card);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={technique ? "technique" : card}
      aria-labelledby="card-title"
      aria-description={`${technique?.summary ?? (card === "rules" ? spokenRules() : "")} Tab moves on, and Escape closes.`}
      onKeyDown={keepTabInside}
      onClose={() => change({ card: undefined })}
      onClick={(event) => event.target === dialog.current && close()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus in a document, a screen reader reads it by lines */}
      <div class="sheet" role="document" tabIndex={0} aria-label="Contents">
        <div class="close">
          <Button label="Close" icon="close" look="icon" act={close} />
        </div>
        <h2 id="card-title">{TITLES[card] ?? techniqueTitle(card)}</h2>
        {technique && <TechniqueCard technique={technique} />}
        {card === "settings" && <SettingsCard settings={settings} />}
        {card === "rules" && <RulesCard />}
      </div>
      <LiveRegion />
    </dialog>
  );
}

function TechniqueCard({ technique }: { technique: Technique }): JSX.Element {
  return (
    <>
      <p class="dim">
        {capitalise(describeTier(technique.tier))}.{technique.classicName && ` Classic name: ${technique.classicName}.`}
      </p>
      <p>{technique.summary}</p>
      <Example {...techniqueExample(technique)} />
    </>
  );
}

/** The gear has only these. The rest are in VS Code's settings. */
const COMMON_SWITCHES: readonly (readonly [Switch, string])[] = [
  ["oneButton", "One button: a click cycles the marks"],
  ["autoCircle", "Circle around each shaded cell"],
  ["highlightTwins", "Highlight a cell's twins"],
  ["showWalls", "Draw the walls"],
  ["hideClock", "Hide the clock"],
];

function SettingsCard({ settings }: { settings: Settings }): JSX.Element {
  return (
    <>
      {COMMON_SWITCHES.map(([name, label]) => (
        <label key={name} class="switch">
          <input
            type="checkbox"
            defaultChecked={settings[name]}
            onChange={(event) => host.postMessage({ type: "switch", name, on: event.currentTarget.checked })}
          />
          {label}
        </label>
      ))}
      <p>
        <button type="button" class="link" onClick={() => run("openSettings")}>
          All settings…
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

const spokenRules = (): string => `Shade cells so that ${list(ruleExamples().map(({ text }) => text))}.`;

/** A screen reader skips punctuation, so these keys are said by name. */
const KEY_WORDS: Readonly<Record<string, string>> = {
  "[": "Left bracket",
  "]": "Right bracket",
  "+": "Plus",
  "-": "Minus",
  "=": "Equals",
  "?": "Question mark",
  ",": "Comma",
  ".": "Full stop",
};

function spokenShortcut(line: string[]): string {
  const keys = line.slice(0, -1).map((key) => KEY_WORDS[key] ?? key);
  return `${keys.join(" or ")}: ${line.at(-1)}.`;
}

function RulesCard(): JSX.Element {
  const keysOf = (mode: keyof typeof SHORTCUTS): string[][] =>
    SHORTCUTS[mode].map((shortcut) => [...keyNames(shortcut), shortcut.does]);
  const section = (title: string, lines: string[][]): JSX.Element => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: inside VS Code, Orca reads only what takes the focus
    <table tabIndex={0} aria-description={lines.map(spokenShortcut).join(" ")}>
      <caption>{title}</caption>
      <tbody>
        {lines.map((line) => (
          <tr key={line.join()}>
            <th scope="row">{line.slice(0, -1).flatMap((key) => [<kbd key={key}>{key}</kbd>, " "])}</th>
            <td>{line.at(-1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      <p>Shade cells so that:</p>
      <div class="lessons">
        {ruleExamples().map(({ grid, marks, frames, text }) => (
          <figure key={text}>
            <Picture styles={positionStyles({ grid, marks, figure: frames[0] })} label="A grid that breaks this rule" />
            <figcaption>{text}</figcaption>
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
