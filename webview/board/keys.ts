import {
  type Cell,
  CIRCLED,
  cellAt,
  clamp,
  colOf,
  type Mark,
  rowOf,
  SHADED,
  type Size,
  UNDECIDED,
} from "../../src/engine/grid";

/** VS Code waits this long for the second key of a chord. */
const CHORD_MS = 5000;
const MODIFIERS = ["Control", "Shift", "Alt", "AltGraph", "Meta"];

/** A Latin layout types these characters with these keys. */
const PUNCTUATION: Readonly<Record<string, string>> = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

/** Passes on every key but the second of a workbench chord such as Ctrl+K S, which reaches the page too. */
export function listenForKeys(listener: (event: KeyboardEvent) => void): void {
  let chordEnds = 0;
  addEventListener("blur", () => {
    chordEnds = 0;
  });
  document.addEventListener("keydown", (event) => {
    if (MODIFIERS.includes(event.key)) return;
    const inChord = event.timeStamp < chordEnds;
    const isChordKeyHeld = navigator.userAgent.includes("Macintosh") ? event.metaKey : event.ctrlKey;
    const startsChord = !inChord && isChordKeyHeld && keysOf(event).includes("k");
    chordEnds = startsChord ? event.timeStamp + CHORD_MS : 0;
    // Enter or Space would also press the button that has the focus.
    if (inChord) event.preventDefault();
    else listener(event);
  });
}

/** Ctrl, Command or Alt is held, other than to type a character as Option and AltGr do. */
export function isCombination(event: KeyboardEvent): boolean {
  const typesBracket = event.altKey && !event.metaKey && "[]".includes(event.key);
  return (event.ctrlKey || event.metaKey || event.altKey) && !typesBracket && !event.getModifierState("AltGraph");
}

/**
 * Gives the names that a key may go by, best first: those of `KeyboardEvent.key`, with letters in lower case.
 * The top row also counts as digits, for AZERTY. A letter that is not Latin counts as the Latin one in its place.
 */
export function keysOf(event: KeyboardEvent): string[] {
  const { key, code } = event;
  const typed = key.length === 1 ? key.toLowerCase() : key;
  if (event.altKey || event.getModifierState("AltGraph")) return [typed];
  const digit = event.shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  const latin = /^(\P{ASCII}+|Process)$/u.test(key) && (/^Key(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code]);
  return [digit, typed, latin].filter((name) => typeof name === "string");
}

/** These keys mark the cell under the cursor, on any board. */
export const MARK_KEYS: readonly { readonly mark: Mark; readonly keys: readonly string[]; readonly does: string }[] = [
  { mark: SHADED, keys: ["s", "Enter"], does: "Shade" },
  { mark: CIRCLED, keys: ["c", " "], does: "Circle" },
  { mark: UNDECIDED, keys: ["Delete", "Backspace"], does: "Clear" },
];

type Step = readonly [down: number, right: number];

const PAGE = 10;
const STEPS: Readonly<Record<string, Step>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const STEPS_WITH_CONTROL: Readonly<Record<string, Step>> = { Home: [-Infinity, -Infinity], End: [Infinity, Infinity] };

/** Gives the cell to which a key takes the cursor, if the key moves it. */
export function cursorAfter(event: KeyboardEvent, size: Size, cursor: Cell): Cell | undefined {
  const step = (event.ctrlKey || event.metaKey ? STEPS_WITH_CONTROL : STEPS)[event.key];
  if (!step || event.altKey) return undefined;
  return cellAt(
    size,
    clamp(rowOf(size, cursor) + step[0], 0, size.height - 1),
    clamp(colOf(size, cursor) + step[1], 0, size.width - 1),
  );
}
