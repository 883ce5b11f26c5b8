import type { Event } from "vscode";
import type { Overview } from "../../coach/overview";
import { talliesOf } from "../../coach/tallies";
import { locator } from "../../format/problem";
import type { Analysis } from "../../language/analysis";
import { diagnose } from "../../language/diagnostics";
import { canSplit, wholeTextFix } from "../../language/fixes";
import type { Snapshot, Standing, Unreadable } from "../../messages/grid";
import { attemptOf } from "../../play/game";
import { playOf } from "../../play/queries";
import { kindName } from "../../play/statistics";
import type { Game } from "../game/game";
import { settings } from "../settings";
import { isDraft } from "../storage/game-store";

const MOST_PROBLEMS = 20;

type Reading = Pick<Snapshot, "content" | "unreadable">;

/** Builds what one grid shows of a game. A part that has not changed stays the same object. */
export class Snapshots {
  private analysis: Analysis | undefined;
  private reading: Reading = { content: { kind: "none" }, unreadable: null };
  private lastReadable: Pick<Snapshot, "play" | "verdict"> | undefined;

  constructor(private readonly game: Game) {}

  take(): Omit<Snapshot, "standing" | "acknowledged"> {
    const { game } = this;
    if (this.analysis !== game.analysis) this.read(game.analysis);
    const current = { play: playOf(game.state), verdict: game.verdict };
    const held = this.reading.unreadable && this.lastReadable;
    if (!this.reading.unreadable) this.lastReadable = current;
    return {
      ...this.reading,
      ...(held ? { ...held, play: { ...held.play, running: false } } : current),
      ...game.draftJobs.draft,
      draftShown: game.draftJobs.view.inGrid === true,
      advice: game.advice,
      overlay: game.state.overlay,
      settings: settings(),
      readOnly: game.readOnly,
      stored: game.stored,
      ownFile: !game.stored || isDraft(game.document.uri),
    };
  }

  private read(analysis: Analysis): void {
    const puzzle = analysis.source?.puzzle;
    const unreadable = whyUnreadable(analysis);
    const content: Reading["content"] = puzzle ? { kind: "puzzle", puzzle } : { kind: "none" };
    this.analysis = analysis;
    this.reading = { content: unreadable ? this.reading.content : content, unreadable };
  }
}

/** The coach provides this. */
export interface ProgressSource {
  readonly onDidChange: Event<void>;
  overview(): Promise<Overview>;
}

export async function standingOf(game: Game, progress: ProgressSource): Promise<Standing> {
  const solves = await game.services.solves.all();
  const attempt = attemptOf(game.state);
  const index = solves.findIndex(({ id }) => id === attempt?.id);
  if (index < 0) return { newcomer: solves.length === 0 };
  const kind = kindName(solves[index], solves[index].tier);
  const [tally] = talliesOf(solves.slice(0, index).filter((solve) => kindName(solve, solve.tier) === kind));
  return { newcomer: false, usualMs: tally?.usualMs, recommendation: (await progress.overview()).recommendation };
}

/** Says why a text is no puzzle. It gives null for a puzzle, and for an empty text. */
function whyUnreadable(analysis: Analysis): Unreadable | null {
  if (analysis.source || analysis.text.trim() === "") return null;
  const diagnostics = diagnose(analysis).slice(0, MOST_PROBLEMS);
  const locate = diagnostics.some(({ span }) => span) ? locator(analysis.text) : undefined;
  return {
    problems: diagnostics.map(({ message, span }) => ({ message, line: span && locate?.(span.start).line })),
    remedy: remedyFor(analysis),
  };
}

function remedyFor(analysis: Analysis): Unreadable["remedy"] {
  if (canSplit(analysis)) return "split";
  return wholeTextFix(analysis) && (analysis.foreign ? "convert" : "merge");
}
