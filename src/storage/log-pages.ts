import * as v from "valibot";
import { Attempt, digest, Entry } from "../play/attempt";
import { type Files, parseStored } from "./files";

// VS Code cannot append to a file. So a log is cut into pages, each a small file that is written once and names the
// page before it. Only the entries after the last page are rewritten, and a move costs the same however long the game.

/** A page is full when its entries take this many bytes. */
const PAGE_BYTES = 3000;

/** The first page of a log has the grid and the starting marks, and the later pages have entries. */
const Page = v.object({
  ...v.partial(v.pick(Attempt, ["grid", "start"])).entries,
  previous: v.optional(v.string()),
  entries: v.optional(v.array(Entry)),
  text: v.optional(v.string()),
});
type Page = v.InferOutput<typeof Page>;

/** This is an attempt as the head of a record holds it. Its `entries` are those after `lastPage`. */
export const PagedAttempt = v.object({ ...v.omit(Attempt, ["grid", "start"]).entries, lastPage: v.string() });
type PagedAttempt = v.InferOutput<typeof PagedAttempt>;

interface Paged {
  readonly attempts: PagedAttempt[];
  readonly textPage?: string;
}

/** Reads and writes the pages in the folder of one record. Each is named by a hash of what it holds. */
export class LogPages {
  /** These pages, by name, are known to be on disk. */
  private readonly pages = new Map<string, Page>();
  private paged: Paged = { attempts: [] };

  constructor(
    private readonly files: Files,
    private readonly folder: string,
  ) {}

  forget(): void {
    this.pages.clear();
    this.paged = { attempts: [] };
  }

  /** An attempt that has lost a page is left out. */
  async read(paged: Paged): Promise<{ attempts: Attempt[]; text?: string }> {
    const names = (await this.files.list(this.folder)).flatMap((file) => /^(.*)\.page\.json$/.exec(file)?.[1] ?? []);
    const readPage = async (name: string): Promise<void> => {
      const page = parseStored(Page, await this.files.read(this.pathOf(name)));
      if (page) this.pages.set(name, page);
    };
    await Promise.all(names.filter((name) => !this.pages.has(name)).map(readPage));
    this.keepOnly(paged, new Set(names));
    const attempts = paged.attempts.flatMap(({ lastPage, ...attempt }) => {
      const pages = this.namesUpTo(lastPage).map((name) => this.pages.get(name));
      const { grid, start } = pages[0] ?? {};
      const entries = [...pages.flatMap((page) => page?.entries ?? []), ...attempt.entries];
      return grid && start !== undefined ? [{ ...attempt, grid, start, entries }] : [];
    });
    return { attempts, text: this.pages.get(paged.textPage ?? "")?.text };
  }

  /** Writes the pages that are not on disk yet, and returns what the head is to say. */
  async write(attempts: readonly Attempt[], text: string | undefined): Promise<Paged> {
    const paged: PagedAttempt[] = [];
    for (const attempt of attempts) paged.push(await this.writeLog(attempt, attempt === attempts[0]));
    if (text === undefined) return { attempts: paged };
    // The log has the marks, so a text that differs only in its marks needs no new page.
    return {
      attempts: paged,
      textPage: await this.writePage(
        { text },
        digest(
          text
            .replace(/[[\]() ]+/g, " ")
            .replace(/ ?(\r?\n) ?/g, "$1")
            .trim(),
        ),
      ),
    };
  }

  /** This must wait until the head that says `paged` is on disk, since the head before it needs the old pages. */
  async removeUnused(paged: Paged): Promise<void> {
    for (const name of this.keepOnly(paged)) await this.files.remove(this.pathOf(name));
  }

  private async writeLog({ grid, start, entries, ...attempt }: Attempt, current: boolean): Promise<PagedAttempt> {
    const [first, ...later] = this.namesUpTo(this.paged.attempts.find(({ id }) => id === attempt.id)?.lastPage);
    let lastPage = this.pages.get(first)?.grid ? first : await this.writePage({ grid, start });
    let stored = 0;
    for (const name of later) {
      const page = this.pages.get(name)?.entries ?? [];
      // Entries never change, so a page still holds if the log has the very same object at the page's end.
      if (page.at(-1) !== entries[stored + page.length - 1]) break;
      [lastPage, stored] = [name, stored + page.length];
    }
    for (let end = stored + 1, bytes = 0; end <= entries.length; end++) {
      bytes += JSON.stringify(entries[end - 1]).length;
      // Only the current attempt leaves entries in the head, which keeps the head small.
      if (bytes < PAGE_BYTES && (current || end < entries.length)) continue;
      lastPage = await this.writePage({ previous: lastPage, entries: entries.slice(stored, end) });
      [stored, bytes] = [end, 0];
    }
    return { ...attempt, lastPage, entries: entries.slice(stored) };
  }

  private async writePage(page: Page, name = digest(JSON.stringify(page))): Promise<string> {
    if (!this.pages.has(name)) await this.files.write(this.pathOf(name), JSON.stringify(page));
    this.pages.set(name, page);
    return name;
  }

  /** Forgets the pages that `paged` does not use, or that are not among `present`, and returns their names. */
  private keepOnly(paged: Paged, present?: ReadonlySet<string>): string[] {
    const used = new Set([paged.textPage, ...paged.attempts.flatMap(({ lastPage }) => this.namesUpTo(lastPage))]);
    const unused = [...this.pages.keys()].filter((name) => !used.has(name) || present?.has(name) === false);
    for (const name of unused) this.pages.delete(name);
    this.paged = paged;
    return unused;
  }

  /** Returns the names of a log's pages in order, as far back as they are known. */
  private namesUpTo(lastPage: string | undefined): string[] {
    const names: string[] = [];
    for (let name = lastPage; name && this.pages.has(name); name = this.pages.get(name)?.previous) names.push(name);
    return names.reverse();
  }

  private pathOf(name: string): string {
    return `${this.folder}/${name}.page.json`;
  }
}
