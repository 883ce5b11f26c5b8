import * as v from "valibot";
import * as vscode from "vscode";
import { type Overview, overviewOf } from "../../coach/overview";
import { NO_TRAINING, Training } from "../../coach/training";
import { dayOf } from "../../play/calendar";
import type { Services } from "../game/services";

const TRAINING_KEY = "training";

/** What the coach knows of the player: the solves, and the lessons and drills, which VS Code keeps for us. */
export class PlayerProgress {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly services: Services) {
    services.onDidChangeSolves(() => this.changed.fire());
  }

  get training(): Training {
    return v.parse(v.fallback(Training, NO_TRAINING), this.services.context.globalState.get(TRAINING_KEY));
  }

  async train(change: (training: Training) => Training): Promise<void> {
    await this.services.context.globalState.update(TRAINING_KEY, change(this.training));
    this.changed.fire();
  }

  async overview(): Promise<Overview> {
    return overviewOf(await this.services.solves.all(), this.training, dayOf(new Date()));
  }
}
