import { type JSX, render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { FromTable, TableFile, ToTable } from "../../src/messages/table";
import { Actions, Button } from "../controls/button";
import { Overview } from "./overview";
import { rowsOf, sortRows } from "./rows";
import { Table, type View } from "./table";
import "./table.css";

interface Folder extends Pick<ToTable, "name" | "roots" | "waiting"> {
  readonly files: ReadonlyMap<string, TableFile>;
}

const host = acquireVsCodeApi<FromTable, { view: View; roots: readonly string[] }>();
const FIRST_VIEW: View = { order: { column: "title", descending: false }, scrollTop: 0 };

function applyMessage(folder: Folder | undefined, { changed, removed, ...rest }: ToTable): Folder {
  const files = new Map(folder?.files);
  for (const path of removed) files.delete(path);
  for (const file of changed) files.set(file.path, file);
  return { ...rest, files };
}

function App(): JSX.Element | null {
  const [folder, setFolder] = useState<Folder>();
  useEffect(() => {
    addEventListener("message", ({ data }: MessageEvent<ToTable>) => setFolder((before) => applyMessage(before, data)));
    host.postMessage({ type: "ready" });
  }, []);
  return folder ? <Page folder={folder} /> : null;
}

function Page({ folder: { name, roots, waiting, files } }: { folder: Folder }): JSX.Element {
  const [view, setView] = useState(() => host.getState()?.view ?? FIRST_VIEW);
  const change = (part: Partial<View>): void => setView((before) => ({ ...before, ...part }));
  // The state is stored at once, since opening a row hides the page before an effect would run.
  host.setState({ view, roots });
  const all = useMemo(() => rowsOf(files.values()), [files]);
  const rows = useMemo(() => sortRows(all, view.order), [all, view.order]);
  const ask = (type: "print" | "import" | "chooseFolder") => (): void => host.postMessage({ type });
  return (
    <main>
      <header>
        <h1>{name}</h1>
        <Actions>
          <Button label="Other Folder…" act={ask("chooseFolder")} />
          <Button label="Print a Book…" look="primary" disabled={rows.length === 0} act={ask("print")} />
        </Actions>
        <Overview
          rows={all}
          waiting={waiting}
          sortBy={(column) => change({ order: { column, descending: false }, scrollTop: 0 })}
        />
      </header>
      {rows.length > 0 && (
        <Table
          rows={rows}
          view={view}
          change={change}
          open={({ path, index }) => host.postMessage({ type: "open", path, index })}
        />
      )}
      {rows.length === 0 && waiting === 0 && (
        <div class="empty">
          <p>There is no puzzle in this folder yet. Import can save a whole collection here, a file for each puzzle.</p>
          <Button label="Import…" act={ask("import")} />
        </div>
      )}
    </main>
  );
}

render(<App />, document.body);
