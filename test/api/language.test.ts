import assert from "node:assert/strict";
import * as vscode from "vscode";
import { example } from "../support/boards";
import {
  actionsAt,
  applyAction,
  closeAll,
  codesOf,
  executeCommand,
  lensesOf,
  openText,
  puzzleIn,
  writeFile,
} from "../support/documents";
import { becomes } from "../support/eventually";

const at = (line, character) => new vscode.Range(line, character, line, character);

describe("the text editor", () => {
  afterEach(closeAll);

  it("squiggles a broken rule as it is typed, linked to the other cell, with a quick fix", async () => {
    const document = await openText("[1]  1\n 1   2\n");
    await becomes(() => lensesOf(document), /^Unique: tier 2/);
    assert.deepEqual(codesOf(document.uri), []);
    await vscode.window.activeTextEditor.edit((edit) => edit.replace(new vscode.Range(1, 0, 1, 3), "[1]"));
    await becomes(() => codesOf(document.uri), ["adjacent-shaded"]);
    const [{ range, relatedInformation }] = vscode.languages.getDiagnostics(document.uri);
    assert.ok(range.isEqual(new vscode.Range(0, 0, 0, 3)));
    assert.ok(relatedInformation[0].location.range.isEqual(new vscode.Range(1, 0, 1, 3)));
    await applyAction(document, at(1, 1), /^Clear r2c1/);
    await becomes(() => codesOf(document.uri), []);
  });

  it("offers the hint and Why? anywhere in the grid, and applies the hint", async () => {
    const document = await openText(example("first-steps"));
    assert.deepEqual(await actionsAt(document, at(0, 2)), []);
    assert.deepEqual(
      (await actionsAt(document, at(2, 1))).map(({ title }) => title),
      ["Show the next hint", "Apply the next hint", "Why? Explain r1c1", "Shade r1c1", "Circle r1c1"],
    );
    await applyAction(document, at(2, 1), /^Apply the next hint/);
    assert.equal(document.lineAt(5).text, " 6  [4] (4) [4]  2   5");
  });

  it("shades a selection", async () => {
    const document = await openText("1 2 3\n2 3 1\n");
    await applyAction(document, new vscode.Range(0, 2, 0, 5), /^Shade 2 cells/);
    assert.deepEqual(puzzleIn(document).marks, [0, 1, 1, 0, 0, 0]);
  });

  it("repairs a draft by a quick fix, and the lens follows", async () => {
    const document = await openText(example("draft"));
    await becomes(() => lensesOf(document), /^(No solution|Several solutions, differing).* \| Repair/);
    await becomes(() => codesOf(document.uri).length, 1);
    await applyAction(document, vscode.languages.getDiagnostics(document.uri)[0].range, /^Change r\d.*unique, tier \d/);
    await becomes(() => lensesOf(document), /^Unique: tier/);
    assert.deepEqual(codesOf(document.uri), []);
  });

  it("converts a foreign format by a quick fix", async () => {
    const document = await openText("https://puzz.link/p?hitori/2/2/1112\n");
    await becomes(() => codesOf(document.uri), ["foreign-format"]);
    await applyAction(document, at(0, 0), /^Convert/);
    assert.equal(document.getText(), " 1   1\n 1   2\n");
  });

  it("formats, hovers and completes", async () => {
    const document = await openText("\n1 10 1 # top\n[2] 3 4\n");
    await executeCommand("editor.action.formatDocument");
    assert.equal(document.getText(), "\n  1   10    1 # top\n [2]   3    4\n");
    const [hover] = await executeCommand("vscode.executeHoverProvider", document.uri, new vscode.Position(1, 2));
    assert.match(hover.contents[0].value, /r1c1.*Twin.*r1c3/);
    const { items } = await executeCommand(
      "vscode.executeCompletionItemProvider",
      document.uri,
      new vscode.Position(0, 0),
    );
    assert.ok(items.some(({ insertText }) => insertText === "author: "));
  });

  it("offers three ways to start an empty file", async () => {
    const document = await openText("");
    await becomes(() => lensesOf(document), "Start blank | Generate a puzzle | Import a puzzle");
  });

  it("checks every puzzle of the workspace without opening it", async () => {
    const files = [
      await writeFile("sound.hitori", example("corners")),
      await writeFile("loose.hitori", "1 2\n2 1\n"),
      await writeFile("huge.hitori", "1 2\n".repeat(300_000)),
    ];
    await executeCommand("hitori.checkFolder");
    assert.deepEqual(files.map(codesOf), [[], ["multiple-solutions"], ["too-large"]]);
  });
});
