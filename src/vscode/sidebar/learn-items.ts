import { COURSE, nextLesson } from "../../coach/course";
import type { Training } from "../../coach/training";
import { TIER_NAMES } from "../../engine/tiers";
import { folder, type Item, icon, run, tickIf } from "./items";

export function learnItems({ lessons }: Training, solved: number): Item[] {
  const next = nextLesson(lessons);
  const lessonItems = (): Item[] =>
    COURSE.map(({ id, name, tier, summary }) => ({
      label: name,
      description: lessons.includes(id) ? `${TIER_NAMES[tier]}, done` : TIER_NAMES[tier],
      tooltip: summary,
      iconPath: tickIf(lessons.includes(id)),
      command: run("hitori.learn", id),
    }));
  const nextItem = next && {
    label: lessons.length > 0 ? "Next lesson" : "Start here",
    description: next.name,
    tooltip: next.summary,
    iconPath: icon("arrow-right"),
    command: run("hitori.learn", next.id),
  };
  return [
    ...(nextItem ? [nextItem] : []),
    folder("Course", {
      description: `${lessons.length} of ${COURSE.length} lessons`,
      iconPath: icon("mortar-board"),
      children: lessonItems,
    }),
    { label: "Drills", iconPath: icon("target"), command: run("hitori.practise") },
    {
      label: "Progress and reviews",
      description: `${solved.toLocaleString("en")} solved`,
      iconPath: icon("graph"),
      command: run("hitori.showProgress"),
    },
  ];
}
