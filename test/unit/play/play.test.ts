import assert from "node:assert/strict";
import * as v from "valibot";
import { libraryTier } from "../../../src/engine/library";
import { FromGrid } from "../../../src/messages/grid";
import { dailyNumber, dayOf, streak } from "../../../src/play/calendar";
import { dailyPuzzle, originOf } from "../../../src/play/origin";
import { describeRace } from "../../../src/play/result";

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
    assert.match(describeRace(50_900, 60_000), /^You were faster, by 0:10/);
    assert.match(describeRace(61_000, 60_000), /^Your friend was faster, by 0:01/);
    assert.match(describeRace(60_900, 60_000), /^A tie/);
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
