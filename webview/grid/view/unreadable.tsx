import type { JSX } from "preact";
import type { Unreadable } from "../../../src/messages/grid";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { host, run } from "../model/host";

const REMEDIES = {
  convert: { heading: "This file is in another format", label: "Convert", command: "convert" },
  merge: { heading: "This file has a merge conflict", label: "Merge Both Sides", command: "convert" },
  split: { heading: "This file holds several puzzles", label: "Split into Files", command: "split" },
} as const;

function Problems({ problems }: Unreadable): JSX.Element {
  return (
    <>
      {problems.map(({ message, line }, index) => (
        <p key={index} class="message bad">
          <Icon name="error" />
          {line ? `Line ${line}: ${message}` : message}
        </p>
      ))}
    </>
  );
}

/** Stands beside the last board that could be read, as while someone types in the text. */
export function UnreadableNote({ problems, remedy }: Unreadable): JSX.Element {
  return (
    <div class="card unreadable">
      <Problems problems={problems.slice(0, 1)} />
      <Actions>
        <Button label="Undo" act={() => host.postMessage({ type: "undo" })} />
        {remedy && <Button label={REMEDIES[remedy].label} act={() => run(REMEDIES[remedy].command)} />}
        <Button label="Open as Text" act={() => run("openAsText")} />
      </Actions>
    </div>
  );
}

/** Takes the place of the grid for a file that has not been readable since it was opened. */
export function UnreadableFile({ problems, remedy }: Unreadable): JSX.Element {
  return (
    <main class="no-puzzle">
      <h1>{remedy ? REMEDIES[remedy].heading : "This file cannot be read as a puzzle"}</h1>
      <Problems problems={problems} />
      <Actions>
        {remedy && <Button label={REMEDIES[remedy].label} look="primary" act={() => run(REMEDIES[remedy].command)} />}
        <Button label="Open as Text" look={remedy ? undefined : "primary"} act={() => run("openAsText")} />
      </Actions>
    </main>
  );
}

export function EmptyFile(): JSX.Element {
  return (
    <main class="no-puzzle">
      <h1>This file is empty</h1>
      <Actions>
        <Button label="Start blank" look="primary" act={() => run("newBlankPuzzle")} />
        <Button label="Generate" act={() => run("newPuzzle")} />
        <Button label="Import" act={() => run("importPuzzle")} />
        <Button label="Open as Text" act={() => run("openAsText")} />
      </Actions>
    </main>
  );
}
