import { allWallPaths, bridgePath } from "../../../src/engine/drawing";
import {
  type Cell,
  cellsWhere,
  type Grid,
  type Marks,
  NO_CELL,
  type Puzzle,
  SHADED,
  UNDECIDED,
} from "../../../src/engine/grid";
import { memo } from "../../../src/engine/memo";
import { bridgesOf } from "../../../src/engine/techniques/bridges";
import { Twins } from "../../../src/engine/twins";
import type { Snapshot } from "../../../src/messages/grid";
import { type CellStyles, paint, positionStyles } from "../../board/cell-styles";
import { editStyles, paintSoFar } from "./edit-styles";
import { repeatsOf, violationsOf } from "./puzzle";
import { type Scene, withoutStandIns } from "./scene";
import type { State } from "./state";

const twinsOf = memo(Twins.of);
const wallsOf = memo((grid: Grid, marks: Marks) => ({
  walls: allWallPaths(grid, marks),
  bridges: bridgePath(grid, bridgesOf({ grid, marks })),
}));

/** A full board shows its violations whatever the setting, or nothing would say why it is not solved. */
export const showsViolations = ({ settings }: Snapshot, { marks }: Pick<Scene, "marks">): boolean =>
  !settings.hideViolations || !marks.includes(UNDECIDED);

export function cellStylesOf(state: State, snapshot: Snapshot, scene: Scene, puzzle: Puzzle): CellStyles {
  const { settings, play } = snapshot;
  const { grid, marks } = scene;
  const styles = { ...positionStyles(scene), allWalls: settings.showWalls ? wallsOf(grid, marks) : undefined };
  if (state.cursorShown || play.editing) paint(styles, "cursor", [state.cursor]);
  if (scene.soFar) paintSoFar(styles, scene.soFar, marks);
  if (scene.preview) return styles;
  paintHighlights(styles, state, snapshot, scene);
  paintTrials(styles, play.trials, scene);
  paintOverlay(styles, snapshot);
  if (play.editing) return editStyles(styles, state, snapshot);
  return { ...styles, grid: withoutStandIns(grid, puzzle) };
}

function paintHighlights(styles: CellStyles, state: State, snapshot: Snapshot, scene: Scene): void {
  const { settings } = snapshot;
  const { grid, marks } = scene;
  // A right mark can be part of a broken rule, and must not look like the wrong ones that Check found.
  if (showsViolations(snapshot, scene) && snapshot.advice?.kind !== "mistakes")
    for (const { rule, cells } of violationsOf(grid, marks)) paint(styles, rule, cells);
  if (settings.highlightRepeats) for (const { cells } of repeatsOf(grid, marks)) paint(styles, "repeat", cells);
  const pointed = state.cursorShown ? state.cursor : state.hover;
  if (settings.highlightTwins && pointed !== NO_CELL && pointed < marks.length)
    paint(styles, "twin", twinsOf(grid).of(pointed));
}

function paintTrials(styles: CellStyles, trials: readonly string[], { grid, marks }: Scene): void {
  const since = (base: string): Cell[] =>
    cellsWhere(grid, (cell) => marks[cell] !== UNDECIDED && Number(base[cell]) !== marks[cell]);
  if (trials.length > 0) paint(styles, "trial", since(trials[0]));
  if (trials.length > 1) paint(styles, "inner-trial", since(trials[trials.length - 1]));
}

function paintOverlay(styles: CellStyles, { verdict, overlay }: Snapshot): void {
  const solution = overlay === null ? undefined : verdict?.solutions[overlay];
  if (!solution) return;
  paint(
    styles,
    "overlay",
    cellsWhere(styles.grid, (cell) => solution[cell] === SHADED),
  );
  paint(styles, "ambiguous", verdict?.ambiguous);
}
