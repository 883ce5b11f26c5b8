import { lessonById } from "../../coach/course";
import { familyById, familyOf } from "../../engine/techniques/ladder";
import { attemptOf } from "../../play/game";
import { resultOf } from "../../play/result";
import type { CoachPanel } from "../coach/panel";
import type { GameCommand, WindowCommand } from "./command";

/** These commands open a page of the coach. */
export const learning = (coach: CoachPanel) =>
  ({
    learn: (_, id) => {
      const lesson = lessonById(id)?.id;
      coach.show(lesson ? { page: "lesson", lesson } : { page: "course" });
    },

    /** The command takes `mixed`, or the ID of a family or of one of its techniques. */
    practise: (_, id) => {
      const drill = id === "mixed" ? id : (familyById(String(id)) ?? familyOf(String(id)))?.id;
      coach.show(drill ? { page: "drill", drill } : { page: "drills" });
    },

    showProgress: () => coach.show({ page: "progress" }),
  }) satisfies Record<string, WindowCommand>;

export const review =
  (coach: CoachPanel): GameCommand =>
  async (game) => {
    await game.loaded;
    const attempt = attemptOf(game.state);
    if (attempt && resultOf(attempt)) coach.show({ page: "review", solve: attempt.id });
    else game.note("plain", "Solve the puzzle first. Reviews of your earlier solves are under Progress.");
  };
