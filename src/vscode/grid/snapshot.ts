import { timeToBeat } from "../../format/exchange/challenge";
import { locator } from "../../format/problem";
import type { Analysis } from "../../language/analysis";
import { diagnose } from "../../language/diagnostics";
import { conversion } from "../../language/fixes";
import { originOf } from "../../play/origin";
import type { Content, Play } from "../../protocol";
import type { Game } from "../game/game";

const MOST_PROBLEMS = 20;

export function contentOf(analysis: Analysis): Content {
  const puzzle = analysis.source?.puzzle;
  if (puzzle) return { kind: "puzzle", puzzle, origin: originOf(puzzle), timeToBeat: timeToBeat(puzzle) };
  if (analysis.text.trim() === "") return { kind: "empty" };
  const diagnostics = diagnose(analysis).slice(0, MOST_PROBLEMS);
  const locate = diagnostics.some(({ span }) => span) ? locator(analysis.text) : undefined;
  return {
    kind: "unreadable",
    problems: diagnostics.map(({ message, span }) => ({ message, line: span && locate?.(span.start).line })),
    convertible: conversion(analysis).length > 0,
  };
}

export function playOf({ session, celebrating }: Game): Play {
  const { elapsedMs, hints, usedSolve, trials, editing, locked } = session.now;
  return { elapsedMs, running: session.running, hints, usedSolve, celebrating, trials, editing, locked };
}
