import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { contributes } from "../../package.json";
import { drawings } from "../../scripts/drawings";
import { ROOT } from "../../scripts/vscode/profile";
import { COMMANDS } from "../../src/cli/commands";
import { readHitori } from "../../src/format/read";
import { SWITCH_NAMES } from "../../src/play/settings";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** The cells of the table under a heading, without their code marks. */
function tableIn(page, heading) {
  const [section] = read(page).split(`# ${heading}\n`)[1].split("\n#");
  const rows = section.split("\n").filter((line) => line.startsWith("| "));
  return rows.slice(1).map((row) =>
    row
      .slice(2, -2)
      .split(" | ")
      .map((cell) => cell.replace(/[`\\]| \*$/g, "")),
  );
}

describe("the docs", () => {
  const reference = (heading) => tableIn("docs/reference.md", heading);

  it("list the manifest's commands, settings and colours", () => {
    assert.deepEqual(
      reference("Commands"),
      contributes.commands.map(({ title, command }) => [title, command]),
    );
    const settings = Object.entries(contributes.configuration.properties);
    assert.deepEqual(
      reference("Settings").map((row) => row.slice(0, 2)),
      settings.map(([name, setting]) => [name, `${setting.default}`]),
    );
    assert.deepEqual(
      settings.map(([name]) => name),
      [...SWITCH_NAMES, "hintOrder"].map((name) => `hitori.${name}`),
    );
    assert.deepEqual(
      reference("Colours"),
      contributes.colors.map(({ id, description }) => [id, description]),
    );
  });

  it("list the grid's keys", async () => {
    globalThis.acquireVsCodeApi = () => ({ getState() {} });
    const { SHORTCUTS, keyNames } = await import("../../webview/grid/input/keyboard");
    assert.deepEqual(
      reference("Keys").map((row) => row.slice(1)),
      Object.values(SHORTCUTS)
        .flat()
        .map((shortcut) => [keyNames(shortcut).join(" "), shortcut.does]),
    );
  });

  it("give the command line's usage", () => {
    assert.deepEqual(
      tableIn("docs/command-line.md", "Command line").map(([usage]) => usage),
      Object.entries(COMMANDS).map(([name, { usage }]) => `${name} ${usage}`),
    );
  });

  it("show a file that reads", () => {
    assert.equal(readHitori(/```hitori\n([^`]*)/.exec(read("docs/formats.md"))[1]).source.puzzle.title, "First steps");
  });

  it("link only to files and headings that exist", () => {
    for (const page of PAGES) {
      for (const [link, file, anchor] of read(page).matchAll(/\]\((?!http)([^)#]+)(?:#([^)]+))?\)/g)) {
        const target = join(dirname(page), file);
        assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
        if (anchor)
          assert.match(read(target), new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"), `${page}: ${link}`);
      }
    }
  });

  it("have the pictures that `npm run pictures` draws now", () => {
    for (const [path, text] of Object.entries(drawings())) assert.equal(read(path), text, path);
  });
});
