import * as vscode from "vscode";
import type { BookOptions } from "../../book/book";
import { PAPER_IDS, PAPERS, type PaperId } from "../../book/paper";
import { DEFAULT_RAMP, MOST_PUZZLES, type Ramp, readCount, readSizes, readTiers } from "../../book/ramp";
import { MIN_GENERATED_SIDE } from "../../engine/generator/generate";
import { MAX_SIDE } from "../../engine/grid";
import { freshSeed } from "../../engine/random";
import { withoutIcons } from "../notices";

export const PRINT_TITLE = "Print a Book";
const MEMORY_KEY = "book";
/** A prompt stays open when the user turns to another window, as to copy a title. */
const PROMPT = { title: PRINT_TITLE, ignoreFocusOut: true };

/** What the user has typed and chosen. */
interface Form extends Required<BookOptions>, Record<keyof Ramp, string> {}

interface Field extends vscode.QuickPickItem {
  /** It gives nothing if the user backs out. */
  change?(): Thenable<Partial<Form> | undefined>;
}

const TEXTS = {
  count: {
    label: "Puzzles",
    prompt: `How many, from 1 to ${MOST_PUZZLES}`,
    read: readCount,
  },
  sizes: {
    label: "Sizes",
    prompt: `Sizes from ${MIN_GENERATED_SIDE} to ${MAX_SIDE}, such as 6-12 or 8,10,12x16`,
    read: readSizes,
  },
  tiers: { label: "Tiers", prompt: "Tiers from 1 (Beginner) to 5 (Expert), such as 3 or 1-4", read: readTiers },
  seed: { label: "Seed", prompt: "The same seed gives the same puzzles. Leave it empty for new ones", read: String },
  title: { label: "Title", prompt: "The title on the cover", read: String },
  author: { label: "Author", prompt: "The name on the cover, if any", read: String },
};

function textField(form: Form, key: keyof typeof TEXTS): Field {
  const { label, prompt, read } = TEXTS[key];
  const validateInput = (text: string): string | undefined => (read(text) === undefined ? prompt : undefined);
  return {
    label,
    description: withoutIcons(form[key]),
    change: async () => {
      const text = await vscode.window.showInputBox({ ...PROMPT, prompt, value: form[key], validateInput });
      return text === undefined ? undefined : { [key]: text };
    },
  };
}

const switchField = (form: Form, key: "largePrint" | "nudges" | "keepOrder", label: string): Field => ({
  label,
  description: form[key] ? "Yes" : "No",
  change: async () => ({ [key]: !form[key] }),
});

export async function askPaper(memory: vscode.Memento): Promise<PaperId | undefined> {
  const remembered = memory.get<Partial<Form>>(MEMORY_KEY, {});
  const items = PAPER_IDS.map((paper) => ({ label: PAPERS[paper].name, paper }));
  const lastFirst = items.toSorted(
    (a, b) => Number(b.paper === remembered.paper) - Number(a.paper === remembered.paper),
  );
  const paper = (await vscode.window.showQuickPick(lastFirst, { ...PROMPT, placeHolder: "Paper" }))?.paper;
  if (paper) await memory.update(MEMORY_KEY, { ...remembered, paper });
  return paper;
}

/**
 * Shows one list of all the choices, as they were left last time. Picking one changes it, and Enter accepts them all.
 * `source` names what is printed. It is the title at first, and each source remembers a title and a seed of its own.
 */
export async function askBook(
  memory: vscode.Memento,
  source: string,
  generating: boolean,
): Promise<{ options: BookOptions; ramp: Ramp } | undefined> {
  const defaults = {
    ...DEFAULT_RAMP,
    author: "",
    paper: "a4",
    largePrint: false,
    nudges: false,
    keepOrder: false,
  } as const;
  const sourceKey = `${MEMORY_KEY} of ${source}`;
  let form: Form = {
    ...defaults,
    ...memory.get<Partial<Form>>(MEMORY_KEY),
    ...memory.get(sourceKey, { title: source, seed: freshSeed() }),
  };
  for (;;) {
    const keys = [...(generating ? (["count", "sizes", "tiers", "seed"] as const) : []), "title", "author"] as const;
    const fields: Field[] = [
      { label: "Make the book…" },
      { label: "", kind: vscode.QuickPickItemKind.Separator },
      ...keys.map((key) => textField(form, key)),
      {
        label: "Paper",
        description: PAPERS[form.paper].name,
        change: async () => ({ paper: (await askPaper(memory)) ?? form.paper }),
      },
      switchField(form, "largePrint", "Large print"),
      switchField(form, "nudges", "A page of nudges"),
      ...(generating ? [] : [switchField(form, "keepOrder", "Keep the order of the files")]),
    ];
    const placeHolder = "Press Enter to make the book, or pick something to change";
    const field = await vscode.window.showQuickPick(fields, { ...PROMPT, placeHolder });
    if (!field) return undefined;
    if (!field.change) break;
    form = { ...form, ...(await field.change()) };
    const { title, seed, ...shared } = form;
    await Promise.all([memory.update(MEMORY_KEY, shared), memory.update(sourceKey, { title, seed })]);
  }
  const ramp = { sizes: readSizes(form.sizes), tiers: readTiers(form.tiers), count: readCount(form.count) };
  const options = { ...form, keepOrder: form.keepOrder && !generating };
  return { options, ramp: { ...ramp, seed: form.seed || freshSeed() } as Ramp };
}
