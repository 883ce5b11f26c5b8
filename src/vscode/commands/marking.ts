import { trialBases } from "../../play/queries";
import { afterEdits, type GameCommand } from "./command";

/** These commands are quick, and wait for no question to be answered. */
export const MARKING = {
  startTrial: afterEdits((game) => game.dispatch({ type: "startTrial" })),
  keepTrial: afterEdits((game) => game.dispatch({ type: "keepTrial" })),
  dropTrial: afterEdits((game) => game.writeMarks("drop", () => trialBases(game.state).at(-1))),
  clearMarks: afterEdits((game) => game.restart()),
} satisfies Record<string, GameCommand>;
