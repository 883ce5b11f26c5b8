import * as v from "valibot";
import * as vscode from "vscode";
import { pageOfSolves } from "../../coach/overview";
import { withLessonDone, withRun } from "../../coach/training";
import { type InputOf, REQUESTS, type RequestName, type ResultOf } from "../../messages/coach";
import { type Solve, titleOf } from "../../play/statistics";
import type { Services } from "../game/services";
import type { PlayerProgress } from "./progress";

export interface RequestContext {
  readonly services: Services;
  readonly progress: PlayerProgress;
  readonly panel: vscode.WebviewPanel;
  /** The signal aborts when the page that asked is gone. */
  readonly signal: AbortSignal;
}

type Handlers = {
  readonly [Name in RequestName]: (input: InputOf<Name>, context: RequestContext) => PromiseLike<ResultOf<Name>>;
};

const findSolve = async ({ solves }: Services, id: string): Promise<Solve | undefined> =>
  (await solves.all()).find((solve) => solve.id === id);

const HANDLERS: Handlers = {
  position: (order, { services, signal }) => services.workers.requests.run("drillPosition", order, { signal }),

  review: async (id, { services, signal }) => {
    const [solve, attempt] = await Promise.all([findSolve(services, id), services.solves.attempt(id)]);
    if (!solve || !attempt) return null;
    return { solve, review: await services.workers.requests.run("review", { attempt, tier: solve.tier }, { signal }) };
  },

  solves: async (page, { services }) => pageOfSolves(await services.solves.all(), page),

  finishLesson: (lesson, { progress }) => progress.train((training) => withLessonDone(training, lesson)),

  finishRun: ({ drill, answers }, { progress }) =>
    progress.train((training) => withRun(training, drill, answers, Date.now())),

  removeSolve: async ({ id, description }, { services }) => {
    const solve = await findSolve(services, id);
    if (!solve) return;
    const detail = `${description}\n\nIts time and its review go too, and it no longer counts for the streak. This cannot be undone.`;
    const question = `Remove this solve of ${titleOf(solve)}?`;
    if (await vscode.window.showWarningMessage(question, { modal: true, detail }, "Remove"))
      await services.solves.remove(id);
  },

  newPuzzle: (kind) => vscode.commands.executeCommand("hitori.newPuzzle", kind),

  setTitle: async (title, { panel }) => {
    panel.title = title;
  },
};

export async function handleRequest<Name extends RequestName>(
  name: Name,
  input: unknown,
  context: RequestContext,
): Promise<unknown> {
  return HANDLERS[name](v.parse(REQUESTS[name], input), context);
}
