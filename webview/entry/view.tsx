import type { JSX } from "preact";
import { type Cell, clamp, hasMarks, MIN_SIDE, NO_CELL, sizeName, UNDECIDED } from "../../src/engine/grid";
import { count } from "../../src/engine/phrases";
import { type Entry, emptyCells, type Finding, hiddenCells } from "../../src/picture/judge";
import type { Corners } from "../../src/picture/pixels";
import { Board } from "../board/board";
import { paint, positionStyles } from "../board/cell-styles";
import { focusBoard } from "../board/focus";
import { cellOf, pointOf } from "../board/pointing";
import { Actions, Button } from "../controls/button";
import { Icon } from "../controls/icon";
import { LiveRegion, useAnnouncement } from "../controls/live-region";
import { clearMarks, goToNextDoubt, moveTo, resize, start, startOver } from "./editing";
import { takeClipboard, takePicture } from "./sources";
import { earlier, type Picture, type State, state, undo } from "./state";

const MOST_TYPED_SIDE = 50;
const MODIFIER = navigator.userAgent.includes("Mac") ? "Cmd" : "Ctrl";

interface Status {
  readonly tone: "good" | "warn" | "plain";
  readonly text: string;
}

const ICONS = { good: "pass", warn: "warning", plain: "info" };

function describeFault({ entry, picture }: State, { solutions, suspects }: Finding): string {
  const cause = hiddenCells(entry).length > 0 ? "a number, or a shaded cell that hides one, is" : "a number is";
  const advice = ` Compare the cells marked in red with ${picture ? "the picture" : "the original"} first.`;
  const found = solutions === "none" ? "no solution" : "several solutions";
  return `These numbers have ${found}, so ${cause} probably wrong.${suspects.length > 0 ? advice : ""}`;
}

function describeEntry(): Status {
  const { entry, finding, refusal } = state;
  const empty = emptyCells(entry).length;
  if (refusal) return { tone: "warn", text: refusal };
  if (empty === entry.marks.length)
    return { tone: "plain", text: "Type the numbers row by row. No solution is shown." };
  if (!finding) return { tone: "plain", text: "Checking the numbers…" };
  if (finding.solutions === "none" || (finding.solutions === "several" && empty === 0))
    return { tone: "warn", text: describeFault(state, finding) };
  const status: Status =
    empty > 0
      ? { tone: "plain", text: `${count(empty, "cell")} still empty.` }
      : { tone: "good", text: `This ${sizeName(entry.grid)} has one solution. Press Enter to start.` };
  if (entry.doubts.length === 0) return status;
  const doubts = `Compare the ${count(entry.doubts.length, "cell")} marked ? with the picture.`;
  return { tone: "warn", text: `${doubts} ${status.text}` };
}

function describeMarks(entry: Entry): string {
  const hidden = hiddenCells(entry).length;
  if (hidden > 0) return `The game takes ${count(hidden, "shaded cell")} with no number as given.`;
  return hasMarks(entry.marks) ? "The game goes on from these marks. Clear them for a timed solve." : "";
}

function SideField({ name, side }: { name: string; side: "width" | "height" }): JSX.Element {
  const { grid, marks } = state.entry;
  const onChange = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const length = clamp(Math.round(field.valueAsNumber) || grid[side], MIN_SIDE, MOST_TYPED_SIDE);
    // Most puzzles are square, so the columns of an empty square grid set its rows too.
    const both = side === "width" && grid.width === grid.height && emptyCells(state.entry).length === marks.length;
    field.value = String(length);
    resize({ width: grid.width, height: both ? length : grid.height, [side]: length });
  };
  return (
    <label class="field">
      {name}
      {/* A redraw must leave a half-typed size alone, so the value is set only while the field has no focus. */}
      <input
        type="number"
        min={MIN_SIDE}
        max={MOST_TYPED_SIDE}
        ref={(field) => {
          if (field && field !== document.activeElement) field.value = String(grid[side]);
        }}
        onChange={onChange}
        onKeyUp={({ key }) => key === "Enter" && focusBoard()}
      />
    </label>
  );
}

function choosePicture(): void {
  const field = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/png,image/jpeg,image/gif,image/webp",
    onchange: () => field.files?.[0] && takePicture(field.files[0]),
  });
  field.click();
}

const SourceButtons = (): JSX.Element => (
  <Actions>
    <Button label="Paste" tip={`Paste a picture, a link or text (${MODIFIER}+V)`} act={takeClipboard} />
    <Button label="Open a picture…" act={choosePicture} />
  </Actions>
);

const Invitation = (): JSX.Element => (
  <section class="invitation" aria-label="Picture">
    <span class="icon icon-picture" aria-hidden="true" />
    <h2>Paste a screenshot</h2>
    <p class="dim">
      Press <kbd>{MODIFIER}</kbd>+<kbd>V</kbd>, or hold <kbd>Shift</kbd> and drop a picture here. It is read on this
      machine. A link or rows of numbers can be pasted too.
    </p>
    <SourceButtons />
  </section>
);

const outlineOf = ([a, b, c, d]: Corners): string => [a, b, d, c].map(({ x, y }) => `${x},${y}`).join(" ");

/** Shows the picture with the board's cursor and doubts on it, so that a cell is quickly found in both. */
function PictureView({ picture: { url, width, height, places } }: { picture: Picture }): JSX.Element {
  const { entry, finding, cursor } = state;
  const outline = (kind: string, cells: readonly Cell[] = []): JSX.Element[] =>
    cells.flatMap((cell) => (places?.[cell] ? <polygon class={kind} points={outlineOf(places[cell])} /> : []));
  const onPointerUp = (event: PointerEvent): void => {
    const toPicture = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    const cell = places?.findIndex(([first, , , last]) => x > first.x && x < last.x && y > first.y && y < last.y);
    if (cell !== undefined && cell !== NO_CELL) moveTo(cell);
    focusBoard();
  };
  return (
    <div class="source" style={places && { "--most": `${80 * (entry.grid.width + 1)}px` }}>
      <svg role="img" aria-label="Your picture" viewBox={`0 0 ${width} ${height}`} onPointerUp={onPointerUp}>
        <image href={url} width={width} height={height} />
        {outline("doubt", entry.doubts)}
        {outline("suspect", finding?.suspects)}
        {outline("here", [cursor])}
      </svg>
    </div>
  );
}

function EntryBoard(): JSX.Element {
  const { entry, finding, cursor, typed } = state;
  const styles = positionStyles(entry);
  paint(styles, "doubtful", entry.doubts);
  paint(styles, "mistake", finding?.suspects);
  paint(styles, "cursor", [cursor]);
  paint(styles, "typing", typed ? [cursor] : []);
  const onPointerDown = (event: PointerEvent): void => {
    const cell = cellOf(entry.grid, pointOf(event, entry.grid));
    if (cell !== NO_CELL) moveTo(cell);
  };
  const label = `Numbers to enter, ${entry.grid.width} columns by ${entry.grid.height} rows`;
  return <Board styles={styles} label={label} cursor={cursor} followCursor handlers={{ onPointerDown }} />;
}

const KEYS = [
  ["0–9", "number"],
  ["Space", "end it"],
  ["N", "larger number"],
  ["S", "shade"],
  ["C", "circle"],
  ["D", "next doubt"],
  ["Enter", "start"],
];

function Footer(): JSX.Element {
  const { entry, finding } = state;
  const { tone, text } = describeEntry();
  const [empty, hidden] = [emptyCells(entry).length, hiddenCells(entry).length];
  const isSound = finding?.solutions === "one";
  const isUnfinished = empty > 0 && !isSound;
  const marked = entry.marks.filter((mark) => mark !== UNDECIDED).length;
  // The count of empty cells changes with each number, and would drown out the cell that the cursor moves to.
  useAnnouncement(tone === "plain" ? "" : text);
  return (
    <footer>
      <div class="status">
        <p class={`message ${tone}`}>
          <Icon name={ICONS[tone]} />
          {text}
        </p>
        <p class="dim aside">{describeMarks(entry)}</p>
      </div>
      <Actions>
        {entry.doubts.length + (finding?.suspects.length ?? 0) > 0 && <Button label="Next doubt" act={goToNextDoubt} />}
        {marked > hidden && <Button label="Clear marks" act={clearMarks} />}
        <Button
          label={isSound || isUnfinished || !finding ? "Start the game" : "Start anyway"}
          icon="play"
          look={isSound ? "primary" : undefined}
          disabled={isUnfinished || !finding}
          act={() => start(true)}
        />
      </Actions>
      <p class="keys dim">
        {KEYS.map(([key, does]) => (
          <span key={key}>
            <kbd>{key}</kbd> {does}
          </span>
        ))}
      </p>
    </footer>
  );
}

export function EntryPage(): JSX.Element {
  const { entry, picture } = state;
  const isEmpty = !picture && emptyCells(entry).length === entry.marks.length;
  return (
    <main class="entry">
      <header>
        <h1>Enter a puzzle</h1>
        <SideField name="Columns" side="width" />
        <SideField name="Rows" side="height" />
        <Actions>
          {picture && <SourceButtons />}
          <Button label="Undo" icon="undo" look="icon" disabled={earlier.length === 0} act={undo} />
          <Button label="Start over" icon="trash" look="icon" disabled={isEmpty} act={startOver} />
        </Actions>
      </header>
      <div class={picture ? "panes" : "panes no-picture"}>
        {picture ? <PictureView picture={picture} /> : <Invitation />}
        <EntryBoard />
      </div>
      <Footer />
      <LiveRegion />
    </main>
  );
}
