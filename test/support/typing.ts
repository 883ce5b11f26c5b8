import fc from "fast-check";
import { BLANK, rowsOf } from "../../src/engine/grid";
import { anyPuzzles } from "./boards";

const habits = fc.record({
  separator: fc.constantFrom(" ", "   ", "\t", ",", ", ", ";", " | ", "\u00a0"),
  lineEnd: fc.constantFrom("\n", "\r\n"),
  start: fc.constantFrom("", "\ufeff"),
  indent: fc.constantFrom("", "  "),
  blank: fc.constantFrom(".", "?"),
  title: fc.constantFrom("", "title: My puzzle", "My puzzle"),
  sizeLine: fc.boolean(),
  comments: fc.boolean(),
  lastLineEnd: fc.boolean(),
});

/** A puzzle, and a text of it in some mixture of the ways that people type. */
export const typedPuzzles = fc.tuple(anyPuzzles(), habits).map(([{ grid, marks }, habit]) => {
  const cells = grid.numbers.map((number, cell) => {
    const text = number === BLANK ? habit.blank : `${number}`;
    return [text, `[${text}]`, `(${text})`][marks[cell]];
  });
  const rows = rowsOf(grid, cells).map(
    (row, index) =>
      habit.indent + row.join(habit.separator) + (habit.comments && index === 1 ? " # row 2, [3] ok" : ""),
  );
  const lines = [
    habit.comments && "# 1 2 3 is a comment",
    habit.title,
    habit.sizeLine && `${grid.width}x${grid.height}`,
    ...rows,
    habit.comments && "# the end",
  ].filter(Boolean);
  return {
    puzzle: { grid, marks, title: habit.title ? "My puzzle" : undefined },
    text: habit.start + lines.join(habit.lineEnd) + (habit.lastLineEnd ? habit.lineEnd : ""),
  };
});
