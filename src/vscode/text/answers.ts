import * as vscode from "vscode";
import { type Argument, type Frame, plainText } from "../../engine/argument";
import { cellsOf, withChanges, withMoves } from "../../engine/grid";
import { count, list } from "../../engine/phrases";
import { cellsByFamily, type Report } from "../../engine/reasoning/grade";
import { techniqueName } from "../../engine/techniques/ladder";
import { cellEdits, numberEdits } from "../../format/edit";
import { describeHelp } from "../../format/help";
import type { TextEdit } from "../../format/problem";
import type { Source } from "../../format/read";
import { type Advice, type AdviceItem, adviceItems, type Presentation, presentAdvice } from "../../play/advice";
import { playOf } from "../../play/queries";
import { setContextKeys } from "../context-keys";
import type { Game } from "../game/game";
import type { Games } from "../game/games";
import { caution, reportFailure, tell } from "../notices";

/** An answer is some advice as the text editor shows it: one frame at a time, of one item at a time. */
export interface Answer extends Presentation {
  readonly advice: Advice;
  /** The file had this text when the answer opened. */
  readonly text: string;
  /** The advice lists these moves, rounds, repairs or continuations. */
  readonly items: readonly AdviceItem[];
  /** This is undefined while a grade shows its summary. */
  readonly item?: number;
  /** This is the index of the frame in turn. */
  readonly at: number;
}

function openAnswer({ puzzle, text }: Source, advice: Advice, chosen?: Pick<Answer, "items" | "item">): Answer {
  const { items, item } = chosen ?? {
    items: adviceItems(puzzle, advice),
    item: advice.kind === "report" ? undefined : 0,
  };
  const shown = presentAdvice(puzzle, advice, item);
  const answer = { ...shown, advice, text, items, item, at: shown.opensAtEnd ? shown.frames.length - 1 : 0 };
  if (advice.kind === "report" && item === undefined) return { ...answer, frames: summaryOf(advice.report), at: 0 };
  // The text does not have the numbers of a continuation yet, so they come before the argument that uses them.
  if (advice.kind === "continuations") return { ...answer, frames: [items[item ?? 0].frame, ...shown.frames], at: 0 };
  return answer;
}

function summaryOf(report: Report): Argument {
  const bottlenecks = report.rounds.filter(({ bottleneck }) => bottleneck).length;
  const steps =
    count(report.rounds.length, "step") + (bottlenecks > 0 ? `, with ${count(bottlenecks, "bottleneck")}` : "");
  const families = cellsByFamily(report).map(({ family, cells }) => `${cells} by ${family.name}`);
  return [{ sentence: [`The solve takes ${steps}. Cells decided: ${list(families)}.`] }];
}

export function headingsOf({ heading, technique, items, item, frames, at }: Answer): string[] {
  const step = frames.length > 1 ? `${at + 1}/${frames.length}` : undefined;
  const name = technique && techniqueName(technique);
  const lines =
    items.length > 0 && item !== undefined
      ? [
          [heading, `${item + 1} of ${items.length}`],
          [name, step],
        ]
      : [[heading, name && heading?.includes(name) ? undefined : name, step]];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).filter((line) => line !== "");
}

/** An answer's move is what Enter does. */
export interface AnswerMove {
  readonly title: string;
  make(game: Game): PromiseLike<unknown>;
}

export function moveOf({ advice, item = 0 }: Answer): AnswerMove | undefined {
  const run = (title: string, command: string): AnswerMove => ({
    title,
    make: ({ document }) => vscode.commands.executeCommand(`hitori.${command}`, document.uri),
  });
  const write = (title: string, edits: (source: Source) => TextEdit[]): AnswerMove => ({
    title,
    make: (game) => game.write("setter", (source) => (game.advice === advice ? edits(source) : undefined)),
  });
  switch (advice.kind) {
    case "hint":
      return run({ nudge: "Show the hint", reason: "Make the move", made: "Next hint" }[advice.stage], "hint");
    case "mistakes":
      return run(advice.rewinds ? "Rewind" : "Clear the wrong marks", "rewind");
    case "incomplete":
      return run("Complete the shading", "completeShading");
    case "moves":
      return {
        title: "Make the move",
        make: (game) => game.writeMarks("move", ({ marks }) => withMoves(marks, advice.steps[item].moves)),
      };
    case "repairs":
      return write("Apply", (source) =>
        numberEdits(source, withChanges(source.puzzle.grid, advice.repairs[item].changes)),
      );
    case "continuations":
      return write("Place", (source) => {
        const { changes } = advice.continuations[item];
        const { grid, locked = [] } = source.puzzle;
        // In a grid that has locks, a number without one would be overwritten by the next Fill.
        const placed = locked.length > 0 ? cellsOf(changes) : [];
        return cellEdits(source, {
          ...source.puzzle,
          grid: withChanges(grid, changes),
          locked: [...locked, ...placed],
        });
      });
    default:
      return undefined;
  }
}

/** Holds the answer that each puzzle's text shows, and has the commands that go through it. */
export class Answers {
  private readonly changed = new vscode.EventEmitter<void>();
  /** This fires when the user turns to another frame or editor. */
  readonly onDidChange = this.changed.event;
  private readonly answers = new WeakMap<Game, Answer>();
  private readonly notified = new WeakSet<Advice>();
  private readonly celebrated = new WeakSet<Game>();

  constructor(private readonly games: Games) {}

  watch(): vscode.Disposable {
    const command = (name: string, run: (game: Game, answer: Answer) => unknown): vscode.Disposable =>
      vscode.commands.registerCommand(`hitori.${name}`, async () => {
        const game = this.games.active();
        const answer = game && this.of(game);
        if (answer) await Promise.resolve(run(game, answer)).catch(reportFailure);
      });
    return vscode.Disposable.from(
      command("nextStep", (game, answer) => this.step(game, answer, 1)),
      command("previousStep", (game, answer) => this.step(game, answer, -1)),
      command("nextChoice", (game, answer) => this.choose(game, answer, 1)),
      command("previousChoice", (game, answer) => this.choose(game, answer, -1)),
      command("explainStep", (game, answer) =>
        answer.advice.kind === "mistakes"
          ? vscode.commands.executeCommand("hitori.why", game.document.uri, answer.advice.cells[0])
          : this.turnTo(game, withInnerFrames(answer)),
      ),
      command("acceptAdvice", (game, answer) => moveOf(answer)?.make(game)),
      command("dismissAdvice", (game) => game.advise(null)),
      this.games.onDidChange((game) => {
        this.closeIfTypedOver(game);
        this.updateContextKeys();
        this.notify(game);
      }),
      vscode.window.onDidChangeActiveTextEditor(() => {
        this.updateContextKeys();
        this.changed.fire();
      }),
    );
  }

  /** A grid in view shows the advice itself, so the text does too only while the user works in it. */
  of(game: Game): Answer | undefined {
    const { advice, source, document } = game;
    const isWorkedIn = vscode.window.activeTextEditor?.document === document;
    if (!advice || !source || (game.gridVisible && !isWorkedIn)) return undefined;
    if (this.answers.get(game)?.advice !== advice) this.answers.set(game, openAnswer(source, advice));
    return this.answers.get(game);
  }

  /** Typing a header or a comment leaves the advice true, but the user wants Enter and Tab back. */
  private closeIfTypedOver(game: Game): void {
    const answer = this.of(game);
    if (answer && answer.text !== game.analysis.text) game.advise(null);
  }

  private turnTo(game: Game, answer: Answer): void {
    this.answers.set(game, answer);
    this.changed.fire();
    speak(answer);
  }

  /** Past either end of an argument, a step leads into the neighbouring item. */
  private async step(game: Game, answer: Answer, by: 1 | -1): Promise<void> {
    const at = answer.at + by;
    if (answer.frames[at]) this.turnTo(game, { ...answer, at });
    else await this.choose(game, answer, by, (frames) => (by > 0 ? 0 : frames.length - 1));
  }

  private async choose(game: Game, answer: Answer, by: 1 | -1, opensAt?: (frames: Argument) => number): Promise<void> {
    const { advice, items } = answer;
    const item = (answer.item ?? -1) + by;
    if (
      !items[item] ||
      (advice.kind === "report" && !(await agreesToSpoil(game, "The steps give the solution away.", "Show the Steps")))
    )
      return;
    if (game.advice !== advice || !game.source) return;
    const next = openAnswer(game.source, advice, { items, item });
    this.turnTo(game, { ...next, at: opensAt?.(next.frames) ?? next.at });
  }

  /** The keys of the manifest are taken from the editor only while they have something to do. */
  private updateContextKeys(): void {
    const game = this.games.active();
    const answer = game && this.of(game);
    setContextKeys({
      adviceInText: answer,
      adviceHasSteps: answer && answer.frames.length + answer.items.length > 1,
      adviceHasMove: answer && moveOf(answer),
    });
  }

  /** A notification tells of a solve, and gives the advice that has no rows in view to stand beside. */
  private notify(game: Game): void {
    const { advice, gridVisible, document, state } = game;
    const result = state.celebrating && !this.celebrated.has(game) && !gridVisible && playOf(state).result;
    if (result) tell(`Solved, with ${describeHelp(result)}.`);
    if (state.celebrating) this.celebrated.add(game);
    else this.celebrated.delete(game);

    if (!advice || this.notified.has(advice)) return;
    this.notified.add(advice);
    if (gridVisible) return;
    const answer = this.of(game);
    const isInView = vscode.window.visibleTextEditors.some((editor) => editor.document === document);
    if (answer) (isInView ? speak : tellFrame)(answer);
    else if (advice.kind === "note" && typeof advice.text === "string") caution(advice.text);
  }
}

/** Puts the chain that proves the frame in turn before that frame, and turns to its start. */
function withInnerFrames(answer: Answer): Answer {
  const { inner = [], ...frame }: Frame = answer.frames[answer.at];
  return { ...answer, frames: answer.frames.toSpliced(answer.at, 1, ...inner, frame) };
}

export async function agreesToSpoil(game: Game, question: string, button: string): Promise<boolean> {
  if (!playOf(game.state).spoilable) return true;
  const detail = "After that, this solve does not count: no time, tick or streak.";
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, button))) return false;
  game.noteSolutionShown();
  return true;
}

function tellFrame(answer: Answer): void {
  tell([...headingsOf(answer), plainText(answer.grid, answer.frames[answer.at].sentence)].join(". "));
}

/** A screen reader does not read decorations, but it does read notifications. */
function speak(answer: Answer): void {
  if (vscode.workspace.getConfiguration("editor").get("accessibilitySupport") === "on") tellFrame(answer);
}
