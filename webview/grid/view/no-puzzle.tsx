import type { JSX } from "preact";
import type { Content } from "../../../src/messages/grid";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { run } from "../model/host";

const REMEDIES = {
  convert: { heading: "This file is in another format", label: "Convert" },
  split: { heading: "This file holds several puzzles", label: "Split into Files" },
};

/** In place of the grid, for a file that is empty or cannot be read. */
export function NoPuzzle({ content }: { content: Content }): JSX.Element {
  const unreadable = content.kind === "unreadable" ? content : undefined;
  const remedy = unreadable?.remedy;
  const heading = remedy ? REMEDIES[remedy].heading : "This file cannot be read as a puzzle";
  return (
    <main class="no-puzzle">
      <h1>{unreadable ? heading : "This file is empty"}</h1>
      <div role="status">
        {unreadable?.problems.map(({ message, line }, index) => (
          <p key={index} class="message bad">
            <Icon name="error" />
            {line ? `Line ${line}: ${message}` : message}
          </p>
        ))}
      </div>
      <Actions>
        {!unreadable && (
          <>
            <Button label="Start blank" look="primary" act={() => run("newBlankPuzzle")} />
            <Button label="Generate" act={() => run("newPuzzle")} />
            <Button label="Import" act={() => run("importPuzzle")} />
          </>
        )}
        {remedy && <Button label={REMEDIES[remedy].label} look="primary" act={() => run(remedy)} />}
        <Button
          label="Open as Text"
          look={unreadable && !remedy ? "primary" : undefined}
          act={() => run("openAsText")}
        />
      </Actions>
    </main>
  );
}
