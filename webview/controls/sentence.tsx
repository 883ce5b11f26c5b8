import type { JSX } from "preact";
import { type Figure, MOST_CHIPS, plainText, type Reference, type Sentence } from "../../src/engine/argument";
import { type CellLook, cellLooks } from "../../src/engine/drawing";
import { BLANK, type Cell, type Grid, type Marks } from "../../src/engine/grid";
import { classOf, traitsOf } from "../board/cell-styles";
import { SHAPES } from "../board/cells";

interface SentenceProps {
  readonly grid: Grid;
  readonly marks: Marks;
  /** Each chip looks as its cell does in this figure. */
  readonly frame: Figure & { readonly sentence: Sentence };
}

/** Shows a sentence with a chip for each cell that it speaks of. A screen reader gets coordinates instead. */
export function SentenceView({ grid, marks, frame }: SentenceProps): JSX.Element {
  const looks = cellLooks(marks, frame);
  const lookOf = (cell: Cell): CellLook => looks.get(cell) ?? { mark: marks[cell], roles: [] };
  const chips = ({ cells, words }: Reference): JSX.Element | (JSX.Element | string)[] => {
    if (words !== undefined || cells.length > MOST_CHIPS) {
      const tints = lookOf(cells[0]).roles.filter((role) => cells.every((cell) => lookOf(cell).roles.includes(role)));
      return (
        <span class={["cells-chip", ...tints].join(" ")} data-cells={cells.join(" ")}>
          {words ?? `${cells.length} cells`}
        </span>
      );
    }
    return cells.flatMap((cell, index) => [
      ["", index < cells.length - 1 ? ", " : " and "][Math.sign(index)],
      <span key={cell} class={`cell-chip ${classOf(traitsOf(lookOf(cell)))}`} data-cells={cell}>
        {grid.numbers[cell] === BLANK ? "blank" : grid.numbers[cell]}
      </span>,
    ]);
  };
  return (
    <span class="sentence" style={SHAPES} ref={listenForPointing}>
      {frame.sentence.map((part, index) =>
        typeof part === "string" ? (
          part
        ) : (
          <span key={index} role="img" aria-label={plainText(grid, [part])}>
            {chips(part)}
          </span>
        ),
      )}
    </span>
  );
}

/** Adding the same listener again has no effect, so every sentence can ask for it. */
const listenForPointing = (): void => document.addEventListener("pointerover", lightPointed);

/** Lights the chip or the cell under the pointer, together with the other. It bypasses Preact, to redraw nothing. */
function lightPointed(event: PointerEvent): void {
  for (const lit of document.querySelectorAll("[data-lit]")) lit.removeAttribute("data-lit");
  const pointed = (event.target as Element).closest<HTMLElement>("[data-cells], .row > .cell");
  const scope = pointed?.closest(".example, body");
  const rows = [...(scope?.querySelector(".cells")?.querySelectorAll(".row") ?? [])];
  if (!pointed || !scope || rows.length === 0) return;
  const width = rows[0].childElementCount;
  const row = pointed.parentElement as Element;
  const cell = rows.indexOf(row) * width + [...row.children].indexOf(pointed);
  const chips = pointed.dataset.cells ? [pointed] : [...scope.querySelectorAll<HTMLElement>(`[data-cells~="${cell}"]`)];
  if (chips.length === 0) return;
  const cells = pointed.dataset.cells?.split(" ").map(Number) ?? [cell];
  for (const element of [...chips, ...cells.map((one) => rows[Math.floor(one / width)]?.children[one % width])])
    element?.setAttribute("data-lit", "");
}
