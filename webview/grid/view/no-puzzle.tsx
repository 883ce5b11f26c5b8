import type { JSX } from "preact";
import type { Content } from "../../../src/protocol";
import { Actions, Button } from "../../controls/button";
import { Icon } from "../../controls/icon";
import { run } from "../host";

/** In place of the grid, for a file that is empty or cannot be read. */
export function NoPuzzle({ content }: { content: Content }): JSX.Element {
  const unreadable = content.kind === "unreadable" ? content : undefined;
  return (
    <main class="no-puzzle">
      <h1>
        {!unreadable
          ? "This file is empty"
          : unreadable.convertible
            ? "This file is in another format"
            : "This file cannot be read as a puzzle"}
      </h1>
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
        {unreadable?.convertible && <Button label="Convert" look="primary" act={() => run("convert")} />}
        <Button
          label="Open as Text"
          look={unreadable && !unreadable.convertible ? "primary" : undefined}
          act={() => run("openAsText")}
        />
      </Actions>
    </main>
  );
}
