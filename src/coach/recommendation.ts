import type { Size } from "../engine/grid";
import { count } from "../engine/phrases";
import { FAMILY_DETAILS } from "../engine/techniques/families";
import { TIER_NAMES, type Tier } from "../engine/tiers";
import type { Solve } from "../play/statistics";
import { COURSE, type Lesson, nextLesson } from "./course";
import { casesOf, FEWEST_CASES, type Skill, skillsOf, troubleIn } from "./skills";
import type { Training } from "./training";
import type { Route } from "./work";

/** A destination is a page of the coach, or a new puzzle in the grid. */
export type Destination = Route | { readonly page: "puzzle"; readonly size: Size; readonly tier: Tier };

export interface Recommendation {
  readonly heading: string;
  readonly reason: string;
  readonly destination: Destination;
}

const WEAK_SHARE = 0.25;
const LEAST_TROUBLE = 3;
const GOOD_DRILL_SCORE = 8;
/** This many solves in a row with no hint, at one tier, show that the next tier is within reach. */
const SOLVES_TO_MOVE_UP = 5;
const FIRST_SIDE = 6;

const lessonFor = ({ id, name }: Pick<Lesson, "id" | "name">, reason: string): Recommendation => ({
  heading: `Take the lesson on ${name}`,
  reason,
  destination: { page: "lesson", lesson: id },
});

function puzzleFor({ width, height }: Size, tier: Tier, reason: string): Recommendation {
  const size = { width: Math.max(width, FIRST_SIDE), height: Math.max(height, FIRST_SIDE) };
  return {
    heading: `Solve a puzzle of the ${TIER_NAMES[tier]} tier`,
    reason,
    destination: { page: "puzzle", size, tier },
  };
}

/** Picks the one thing to do next. The solves must come oldest first. */
export function recommend(solves: readonly Solve[], training: Training): Recommendation {
  const skills = skillsOf(solves);
  return forWeakness(skills, training) ?? forLevel(solves, skills, training);
}

function forWeakness(skills: readonly Skill[], { lessons, drills }: Training): Recommendation | undefined {
  const share = (skill: Skill): number => troubleIn(skill) / casesOf(skill);
  const drilledSince = ({ family, lastTrouble }: Skill): boolean =>
    drills[family]?.time > lastTrouble && drills[family].last.right >= GOOD_DRILL_SCORE;
  const [weakest] = skills
    .filter((skill) => casesOf(skill) >= FEWEST_CASES && troubleIn(skill) >= LEAST_TROUBLE)
    .filter((skill) => share(skill) >= WEAK_SHARE && !drilledSince(skill))
    .sort((a, b) => share(b) - share(a));
  if (!weakest) return undefined;
  const { family } = weakest;
  const { name } = FAMILY_DETAILS[family];
  const reason = `Lately it came up ${casesOf(weakest)} times, and ${troubleIn(weakest)} of those cost you a stall or a hint.`;
  if (!lessons.includes(family)) return lessonFor({ id: family, name }, reason);
  return { heading: `Drill ${name}`, reason, destination: { page: "drill", drill: family } };
}

function forLevel(solves: readonly Solve[], skills: readonly Skill[], { lessons }: Training): Recommendation {
  const last = solves.at(-1);
  const next = nextLesson(lessons);
  if (!last) {
    if (next?.tier === 1) return lessonFor(next, next.summary);
    return puzzleFor({ width: FIRST_SIDE, height: FIRST_SIDE }, 1, "Put the lessons to use. Each solve gets a review.");
  }
  const latest = solves.filter(({ tier }) => tier === last.tier).slice(-SOLVES_TO_MOVE_UP);
  const ready = latest.length === SOLVES_TO_MOVE_UP && latest.every(({ hints }) => hints === 0);
  if (ready && last.tier < 5) {
    const tier = (last.tier + 1) as Tier;
    const reason = `Your last ${count(SOLVES_TO_MOVE_UP, `${TIER_NAMES[last.tier]} solve`)} took no hint.`;
    const lesson = COURSE.find((candidate) => candidate.tier === tier && !lessons.includes(candidate.id));
    return lesson
      ? lessonFor(lesson, `${reason} ${TIER_NAMES[tier]} puzzles use this.`)
      : puzzleFor(last, tier, reason);
  }
  const mastered = skills.filter((skill) => casesOf(skill) >= FEWEST_CASES && troubleIn(skill) === 0);
  const known = ["rules", ...lessons, ...mastered.map(({ family }) => family)];
  const lesson = COURSE.find(({ id, tier }) => tier === last.tier && !known.includes(id));
  if (lesson && !ready) return lessonFor(lesson, `${TIER_NAMES[last.tier]} puzzles use this.`);
  return puzzleFor(last, last.tier, "No weak family shows in your solves so far.");
}
