import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { ROOT } from "../../../scripts/vscode/profile";
import { readHitori } from "../../../src/format/read";
import snippets from "../../../syntaxes/snippets.json";

describe("the syntaxes", () => {
  it("give each part of a file its scope", () => {
    const tool = "node_modules/vscode-tmgrammar-test/dist/unit.js";
    const { status, stdout } = spawnSync(process.execPath, [tool, "test/cases/grammar.hitori"], {
      cwd: ROOT,
      encoding: "utf8",
    });
    assert.equal(status, 0, stdout);
  });

  it("have grid snippets of the size in their names", () => {
    const grids = Object.values(snippets).filter(({ prefix }) => prefix.startsWith("grid"));
    const sizeOf = ({ body }) => {
      const { width, height } = readHitori(body.join("\n").replace(/\$\{\d+:([^}]*)\}|\$\d+/g, "$1")).source.puzzle
        .grid;
      return [width, height];
    };
    assert.deepEqual(
      grids.map(sizeOf),
      [5, 8, 10, 12].map((side) => [side, side]),
    );
  });
});
