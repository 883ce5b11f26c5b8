import * as vscode from "vscode";
import { type Overview, overviewOf } from "../../coach/overview";
import type { Training } from "../../coach/training";
import { dayOf } from "../../play/calendar";
import type { Services } from "../game/services";
import { reportStorageFailure } from "../notices";
import { isDraft } from "../storage/game-store";
import { TrainingStore } from "./training-store";

const TICKED_KEY = "walkthroughTicks";

/** Holds what the coach knows of the player: the solves, the lessons and the drills. */
export class PlayerProgress {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly store: TrainingStore;

  constructor(private readonly services: Services) {
    this.store = new TrainingStore(services.files, services.context.globalState, reportStorageFailure);
    services.onDidChangeSolves(() => this.changed.fire());
  }

  get training(): Promise<Training> {
    return this.store.update();
  }

  async train(change: (training: Training) => Training): Promise<void> {
    await this.store.update(change);
    this.changed.fire();
  }

  async overview(): Promise<Overview> {
    const [solves, training] = await Promise.all([this.services.solves.all(), this.training]);
    return overviewOf(solves, training, dayOf(new Date()));
  }

  /** VS Code ignores a step's completion events until the walkthrough has been opened, so this ticks the steps. */
  watchWalkthrough(): vscode.Disposable {
    const tick = (): void => void this.tickWalkthrough().catch(reportStorageFailure);
    // Only a profile that has no tick yet can have missed earlier progress, so a later start reads nothing.
    if (!this.services.context.globalState.get(TICKED_KEY)) tick();
    return vscode.Disposable.from(this.onDidChange(tick), this.services.gameStore.onDidChange(tick));
  }

  private async tickWalkthrough(): Promise<void> {
    const { context, solves, gameStore } = this.services;
    const hasGame = async (draft: boolean): Promise<boolean> =>
      (await gameStore.inProgress()).some(({ uri }) => isDraft(uri) === draft);
    const steps = {
      rules: async () => (await this.training).lessons.includes("rules"),
      play: async () => (await solves.all()).length > 0 || hasGame(false),
      learn: async () => {
        const { lessons, drills } = await this.training;
        return [...lessons, ...Object.keys(drills)].some((id) => id !== "rules");
      },
      set: () => hasGame(true),
    };
    const ticked = (): string[] => context.globalState.get(TICKED_KEY, []);
    for (const [step, isDone] of Object.entries(steps)) {
      if (ticked().includes(step) || !(await isDone())) continue;
      await context.globalState.update(TICKED_KEY, [...ticked(), step]);
      // The command throws if the walkthrough is not registered yet, but only after it has stored the tick.
      const id = `${context.extension.id}#start#${step}`;
      await vscode.commands.executeCommand("welcome.markStepComplete", id).then(undefined, () => {});
    }
  }
}
