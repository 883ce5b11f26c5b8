import assert from "node:assert/strict";
import { withLessonDone, withRun } from "../../../src/coach/training";
import { WorkKeeper } from "../../../src/coach/work";
import { NewerData } from "../../../src/storage/files";
import { TrainingStore } from "../../../src/vscode/coach/training-store";
import VERSION_2 from "../../cases/coach-version-2.json";

const DRILL = { page: "drill", drill: "pair" };

describe("the work under way", () => {
  function window(stored = undefined) {
    const host = { now: 0, stored };
    const store = (value) => Object.assign(host, { stored: JSON.parse(JSON.stringify(value)) });
    const keeper = new WorkKeeper(stored, store, () => host.now);
    const play = (changes) => keeper.keep({ ...keeper.showing.work, underWay: true, ...changes });
    keeper.setInView(true);
    return Object.assign(host, { keeper, play });
  }

  it("keeps a drill and its clock through a hidden tab, a review and a reload", () => {
    const host = window();
    const { keeper } = host;
    keeper.open(DRILL);
    host.play({ boards: { "position 0": ["nudge"] } });
    const { work } = keeper.showing;
    host.now += 25_000;
    keeper.setInView(false);
    host.now += 60_000;
    keeper.setInView(true);
    host.now += 8000;
    keeper.open({ page: "review", solve: "a" });
    host.now += 60_000;
    const reloaded = window(host.stored).keeper;
    assert.equal(reloaded.showing.route.page, "review");
    reloaded.open(DRILL);
    assert.deepEqual(reloaded.showing, { route: DRILL, work, clockMs: 33_000, underWay: ["drill pair"] });
  });

  it("begins finished work anew, and takes no late change of it for the new", () => {
    const { keeper, play } = window();
    keeper.open(DRILL);
    play({ underWay: false, part: 1 });
    const old = keeper.showing.work;
    keeper.open(DRILL);
    keeper.keep(old);
    assert.deepEqual([keeper.showing.work.part, keeper.showing.underWay], [undefined, []]);
  });
});

describe("the stored training", () => {
  const computer = () => {
    const disk = new Map();
    const files = {
      full: false,
      read: async (path) => disk.get(path),
      write: async (path, text) => void (files.full ? assert.fail("No space") : disk.set(path, text)),
    };
    const failures = [];
    const open = (state = {}) => {
      const memento = {
        get: (key) => state[key],
        update: async (key, value) => Object.assign(state, { [key]: value }),
      };
      return new TrainingStore(files, memento, (error) => failures.push(error));
    };
    return { disk, files, failures, open };
  };

  it("opens whole what 2.0.0 kept in a profile, and shows it in another", async () => {
    const { open } = computer();
    const profile = { ...VERSION_2 };
    assert.deepEqual(await open(profile).update(), VERSION_2.training);
    assert.deepEqual([profile.training, await open().update()], [undefined, VERSION_2.training]);
  });

  it("joins an old profile's lessons and best scores to those of another", async () => {
    const { open } = computer();
    const answers = new Array(10).fill({ family: "pair", outcome: "nudged", ms: 1 });
    const { pair, mixed } = VERSION_2.training.drills;
    await open().update((training) => withRun(withLessonDone(training, "chains"), "pair", answers, pair.time + 1));
    const { lessons, drills } = await open({ ...VERSION_2 }).update();
    assert.deepEqual(lessons, ["chains", "rules", "basics", "walls"]);
    assert.deepEqual(drills, { mixed, pair: { best: pair.best, last: { right: 0, ms: 10 }, time: pair.time + 1 } });
  });

  it("loses nothing on a full disk, and stores it once there is room", async () => {
    const { files, open } = computer();
    const profile = { ...VERSION_2 };
    const store = open(profile);
    files.full = true;
    const shown = await store.update((training) => withLessonDone(training, "pair"));
    assert.deepEqual([shown.lessons.length, profile], [4, VERSION_2]);
    files.full = false;
    await store.update();
    assert.deepEqual(await open().update(), shown);
  });

  it("leaves the data of a newer version alone", async () => {
    const { disk, failures, open } = computer();
    const newer = ["coach/training.0.json", JSON.stringify({ version: 4, revision: 1, value: 0 })];
    disk.set(...newer);
    await open().update((training) => withLessonDone(training, "pair"));
    assert.deepEqual([[...disk], failures[0] instanceof NewerData], [[newer], true]);
  });
});
