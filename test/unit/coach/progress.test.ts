import assert from "node:assert/strict";
import { COURSE } from "../../../src/coach/course";
import { overviewOf } from "../../../src/coach/overview";
import { NO_TRAINING, withLessonDone, withRun } from "../../../src/coach/training";

const solves = (count, parts = {}) =>
  Array.from({ length: count }, (_, time) => ({
    id: `${time}`,
    day: "2026-03-02",
    time,
    width: 8,
    height: 8,
    tier: 2,
    hints: 0,
    checks: 0,
    ...parts,
  }));
const overview = (solved, training = NO_TRAINING) => overviewOf(solved, training, "2026-03-03");
const advised = (solved, training) => overview(solved, training).recommendation.destination;
const run = (family, right, ms = 1000) =>
  Array.from({ length: 10 }, (_, index) => ({ family, outcome: index < right ? "right" : "missed", ms }));
const GRADUATE = { ...NO_TRAINING, lessons: COURSE.map(({ id }) => id) };

describe("progress", () => {
  it("tallies by size and tier, with times from fair solves only and no median from two", () => {
    const timed = (times, parts) => times.flatMap((ms) => solves(1, { ms, hints: 1, ...parts }));
    const { tallies } = overview([
      ...timed([90, undefined, 30, 60]),
      ...timed([20, 10], { width: 5, height: 5 }),
      ...solves(1, { tier: 1 }),
    ]);
    assert.deepEqual(
      tallies.map(({ width, tier, solved, hints, bestMs, usualMs }) => [width, tier, solved, hints, bestMs, usualMs]),
      [
        [5, 2, 2, 2, 10, undefined],
        [8, 1, 1, 0, undefined, undefined],
        [8, 2, 4, 4, 30, 60],
      ],
    );
  });

  it("takes the median of four times to lie between the middle two", () => {
    assert.equal(overview([10, 40, 20, 90].flatMap((ms) => solves(1, { ms }))).tallies[0].usualMs, 30);
  });

  it("forgets old trouble with a family", () => {
    const old = solves(10, { families: { corners: [0, 1, 1] } });
    const corners = (solved) => overview(solved).skills.find(({ family }) => family === "corners");
    assert.deepEqual([corners(old).stalled, corners([...old, ...solves(50)]).stalled], [10, 0]);
  });

  it("keeps the best run by score, then by time", () => {
    const runs = [run("pair", 7), run("pair", 9, 3000), run("pair", 9, 2000), run("pair", 8, 10)];
    const { drills } = runs.reduce((training, answers) => withRun(training, "pair", answers, 5), NO_TRAINING);
    assert.deepEqual(drills.pair, { best: { right: 9, ms: 20_000 }, last: { right: 8, ms: 100 }, time: 5 });
  });

  it("weights a mixed drill to weak families, among those that the player has met", () => {
    const training = withRun(NO_TRAINING, "mixed", run("pair", 4), 0);
    const { weights } = overview(solves(5, { families: { corners: [0, 2, 1], sandwich: [9, 0, 0] } }), training);
    const order = weights.toSorted((a, b) => b[1] - a[1]).map(([family]) => family);
    assert.deepEqual(
      [order[0], order[1], order.at(-1), order.includes("walls")],
      ["corners", "pair", "sandwich", false],
    );
  });
});

describe("the recommendation", () => {
  const troubled = (count) => solves(count, { hints: 1, families: { "wall-gap": [1, 0, 1] } });

  it("starts a newcomer on the rules, and goes on through the course", () => {
    assert.deepEqual(advised([]), { page: "lesson", lesson: "rules" });
    assert.deepEqual(advised([], withLessonDone(NO_TRAINING, "rules")), { page: "lesson", lesson: "basics" });
  });

  it("passes over the lesson on a family that the player always finds alone", () => {
    const lessonAfter = (basics) => advised(solves(4, { tier: 1, families: { basics } })).lesson;
    assert.deepEqual([lessonAfter([1, 0, 0]), lessonAfter([10, 0, 0])], ["basics", "sandwich"]);
  });

  it("names a weak family only from enough cases: its lesson first, and then its drill", () => {
    assert.equal(advised(troubled(3), GRADUATE).page, "puzzle");
    assert.deepEqual(advised(troubled(4)), { page: "lesson", lesson: "wall-gap" });
    assert.deepEqual(advised(troubled(4), GRADUATE), { page: "drill", drill: "wall-gap" });
  });

  it("moves on after a good drill, until the trouble returns", () => {
    const after = (right, time) =>
      advised(troubled(4), withRun(GRADUATE, "wall-gap", run("wall-gap", right), time)).page;
    assert.deepEqual([after(9, 100), after(5, 100), after(9, 1)], ["puzzle", "drill", "drill"]);
  });

  it("moves up a tier after five solves with no hint", () => {
    assert.deepEqual(
      [4, 5].map((count) => advised(solves(count), GRADUATE).tier),
      [2, 3],
    );
    assert.deepEqual(advised(solves(5)), { page: "lesson", lesson: "stacked-pairs" });
  });
});
