import { colOf, type Grid, rowOf } from "../../../src/engine/grid";
import type { MenuItem } from "../../controls/menu";
import { send } from "../input/moves";
import { state } from "../model/state";

/** Inserts one row or column beside the selection, or deletes those that it covers. */
function splice(grid: Grid, axis: "rows" | "columns", where: "before" | "after" | "delete"): void {
  const indexOf = axis === "rows" ? rowOf : colOf;
  const ends = [indexOf(grid, state.cursor), indexOf(grid, state.anchor ?? state.cursor)];
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const deleting = where === "delete";
  send({
    kind: "splice",
    axis,
    at: where === "after" ? last + 1 : first,
    remove: deleting ? last - first + 1 : 0,
    insert: deleting ? 0 : 1,
  });
}

export const shapeMenu = (grid: Grid): MenuItem[][] => [
  [
    ["Insert Row Above", () => splice(grid, "rows", "before")],
    ["Insert Row Below", () => splice(grid, "rows", "after")],
    ["Delete Row", () => splice(grid, "rows", "delete")],
  ],
  [
    ["Insert Column Left", () => splice(grid, "columns", "before")],
    ["Insert Column Right", () => splice(grid, "columns", "after")],
    ["Delete Column", () => splice(grid, "columns", "delete")],
  ],
  [
    ["Rotate Clockwise", () => send({ kind: "rotate" })],
    ["Mirror Left to Right", () => send({ kind: "mirror" })],
    ["Flip Top to Bottom", () => send({ kind: "flip" })],
    ["Renumber in Reading Order", () => send({ kind: "renumber" })],
  ],
];
