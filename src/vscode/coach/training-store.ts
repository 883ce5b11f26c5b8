import * as v from "valibot";
import type { Memento } from "vscode";
import { mergeTraining, NO_TRAINING, Training } from "../../coach/training";
import { SerialQueue } from "../../serial-queue";
import type { Files } from "../../storage/files";
import { StoredValue } from "../../storage/stored-value";

const VERSION = 3;
/** Version 2 was kept under this key of `globalState`, which each VS Code profile has for itself. */
const PROFILE_KEY = "training";

type Change = (training: Training) => Training;

/** Keeps the lessons done and the drill scores where all windows and profiles share them. */
export class TrainingStore {
  private readonly stored: StoredValue<Training>;
  private readonly queue = new SerialQueue();
  /** These changes are not on disk yet. They count all the same, and each later call tries to store them. */
  private readonly unsaved: Change[] = [];

  constructor(
    files: Files,
    private readonly profile: Pick<Memento, "get" | "update">,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.stored = new StoredValue(files, "coach/training", Training, VERSION);
    const old = v.safeParse(Training, profile.get(PROFILE_KEY));
    if (old.success) this.unsaved.push((training) => mergeTraining(training, old.output));
  }

  /** Makes the change, if one is given, and returns the training as it now is. */
  update(change?: Change): Promise<Training> {
    return this.queue.add(async () => {
      if (change) this.unsaved.push(change);
      const apply = (stored = NO_TRAINING): Training => this.unsaved.reduce((training, each) => each(training), stored);
      let training = apply();
      try {
        if (this.unsaved.length === 0) return apply(await this.stored.read());
        await this.stored.update((stored) => {
          training = apply(stored);
          return training;
        });
        this.unsaved.length = 0;
        await this.profile.update(PROFILE_KEY, undefined);
      } catch (error) {
        this.onFailure(error);
      }
      return training;
    });
  }
}
