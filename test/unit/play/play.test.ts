import assert from "node:assert/strict";
import * as v from "valibot";
import { libraryTier } from "../../../src/engine/library";
import { dailyNumber, dayOf, streak } from "../../../src/play/calendar";
import { History } from "../../../src/play/history";
import { dailyPuzzle, originOf } from "../../../src/play/origin";
import { raceResult } from "../../../src/play/race";
import { fingerprint, PlayRecord } from "../../../src/play/record";
import { SolveLog, summarise } from "../../../src/play/statistics";
import { FromGrid } from "../../../src/protocol";

describe("the history", () => {
  const played = (...positions) => {
    const history = new History(positions[0]);
    for (const marks of positions) history.record(marks);
    return history;
  };

  it("goes back to just before the first mistake that is still there", () => {
    const history = played([0, 0, 0], [1, 0, 0], [0, 0, 0], [0, 2, 0], [1, 2, 0], [1, 2, 1]);
    assert.deepEqual(history.before([0, 2]), [0, 2, 0]);
  });

  it("does not know when a mark from before the opening was made", () => {
    assert.equal(played([1, 0], [1, 2]).before([0]), undefined);
  });
});

describe("the daily puzzle", () => {
  const days = Array.from({ length: 7 * 285 }, (_, index) => dayOf(new Date(2027, 0, 4 + index)));

  it("gets harder from Monday to Sunday", () => {
    const week = days.slice(0, 7).map(dailyNumber);
    assert.deepEqual(
      week,
      week.toSorted((a, b) => a - b),
    );
    assert.deepEqual([libraryTier(week[0]), libraryTier(week[6])], [1, 5]);
  });

  it("does not repeat for five years", () => {
    assert.equal(new Set(days.map(dailyNumber)).size, days.length);
  });

  it("counts as the daily only while it has that day's numbers", () => {
    const puzzle = dailyPuzzle("2027-01-04");
    assert.equal(originOf(puzzle).daily, "2027-01-04");
    assert.equal(originOf({ ...puzzle, grid: dailyPuzzle("2027-01-05").grid }).daily, undefined);
  });

  it("keeps a streak alive until the end of the next day", () => {
    const solved = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"];
    assert.deepEqual(
      ["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streak(solved, today)),
      [3, 3, 0],
    );
  });
});

describe("a challenge", () => {
  it("says who was faster, in whole seconds", () => {
    assert.match(raceResult(50_900, 60_000), /^You were faster, by 0:10/);
    assert.match(raceResult(61_000, 60_000), /^Your friend was faster, by 0:01/);
    assert.match(raceResult(60_900, 60_000), /^A tie/);
  });
});

// What version 1 writes. Every later release has to go on reading it.
describe("stored data of version 1", () => {
  it("a play record opens whole, and belongs to the same numbers", () => {
    const stored = {
      version: 1,
      numbers: 3338312073,
      elapsedMs: 61000,
      hints: 2,
      usedSolve: false,
      finished: false,
      trials: ["0120"],
      editing: false,
      locked: [3],
    };
    assert.deepEqual(v.parse(PlayRecord, stored), stored);
    assert.equal(fingerprint({ width: 2, height: 2, numbers: [1, 1, 1, 2] }), stored.numbers);
  });

  it("a log of solves opens whole, and adds up by size and tier", () => {
    const solve = { day: "2027-01-02", width: 9, height: 9, tier: 2, ms: 90000, hints: 1 };
    const solves = [
      solve,
      { ...solve, ms: 70000, library: 500, daily: "2027-01-02" },
      { ...solve, tier: 1 },
      { ...solve, tier: 1, ms: undefined },
    ];
    assert.deepEqual(summarise(v.parse(SolveLog, { version: 1, solves }).solves, "2027-01-02"), {
      tallies: [
        { width: 9, height: 9, tier: 1, solved: 2, bestMs: 90000, hints: 2 },
        { width: 9, height: 9, tier: 2, solved: 2, bestMs: 70000, hints: 2 },
      ],
      streak: 1,
      dailySolved: true,
      library: new Map([[500, 70000]]),
    });
  });
});

describe("a message from the grid", () => {
  it("is refused unless it is in the protocol", () => {
    const move = (cell, mark) => ({
      type: "edit",
      serial: 1,
      width: 9,
      edit: { kind: "marks", moves: [{ cell, mark }] },
    });
    assert.ok(v.is(FromGrid, move(3, 1)));
    for (const message of [
      null,
      move(-1, 1),
      move(0.5, 1),
      move(3, 7),
      { type: "command", command: "workbench.action.quit" },
    ])
      assert.equal(v.is(FromGrid, message), false);
  });
});
