import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { contributes } from "../../package.json";
import { libraryGrid } from "../../src/engine/library";
import { solve } from "../../src/engine/solver/solve";
import { example } from "../support/boards";
import {
  activeInput,
  closeAll,
  errorsShown,
  executeCommand,
  openText,
  puzzleIn,
  writeFile,
} from "../support/documents";
import { becomes } from "../support/eventually";

/** Only links and lenses run these, so the manifest does not declare them. */
const FOR_LINKS = ["explainStep", "nextChoice", "previousChoice", "revealProblem"].map((name) => `hitori.${name}`);

describe("the commands", () => {
  afterEach(closeAll);

  it("are all registered, and open a .hitori file in the grid by default", async () => {
    await vscode.extensions.getExtension("hitori.hitori").activate();
    const registered = (await vscode.commands.getCommands()).filter((name) => /^hitori\.(?!home\.)/.test(name));
    assert.deepEqual(registered.sort(), [...contributes.commands.map(({ command }) => command), ...FOR_LINKS].sort());
    await executeCommand("vscode.open", await writeFile("default.hitori", example("corners")));
    await becomes(() => activeInput()?.viewType, "hitori.grid");
  });

  it("Solve is one undo step, and Clear Marks gives the file back", async () => {
    const document = await openText(example("chains"));
    await executeCommand("hitori.solve");
    assert.deepEqual([puzzleIn(document).marks], solve(puzzleIn(document).grid));
    await executeCommand("undo");
    await becomes(() => document.getText(), example("chains"));
    await executeCommand("hitori.solve");
    await executeCommand("hitori.clearMarks");
    assert.equal(document.getText(), example("chains"));
  });

  it("Solve leaves a puzzle with several solutions alone", async () => {
    const document = await openText("1 2\n2 1\n");
    await executeCommand("hitori.solve");
    assert.equal(document.isDirty, false);
  });

  it("Hint shows first and moves second, and hints alone solve a tier 5 puzzle", async () => {
    const document = await openText(example("expert"));
    await executeCommand("hitori.hint");
    assert.equal(document.isDirty, false);
    await executeCommand("hitori.hint");
    assert.equal(document.isDirty, true);
    await Promise.all(Array.from({ length: 30 }, () => executeCommand("hitori.applyHint")));
    const shaded = (marks) => marks.map((mark) => mark % 2);
    assert.deepEqual(shaded(puzzleIn(document).marks), shaded(solve(puzzleIn(document).grid)[0]));
  });

  it("Check only checks, and Rewind clears only the wrong marks where the history is unknown", async () => {
    const document = await openText("[1] [1]\n(1)  2\n");
    await executeCommand("hitori.check");
    await executeCommand("hitori.check");
    assert.deepEqual(puzzleIn(document).marks, [1, 1, 2, 0]);
    await executeCommand("hitori.rewind");
    assert.deepEqual(puzzleIn(document).marks, [1, 0, 2, 0]);
  });

  it("Minimise keeps the solution", async () => {
    const document = await openText(example("corners"));
    const before = puzzleIn(document).grid;
    await executeCommand("hitori.minimise");
    assert.ok(puzzleIn(document).grid.numbers.includes(-1));
    assert.deepEqual(solve(puzzleIn(document).grid), solve(before));
  });

  it("go from text to grid and back, and side by side", async () => {
    await openText(example("corners"));
    await executeCommand("hitori.openAsGrid");
    await becomes(() => activeInput() instanceof vscode.TabInputCustom, true);
    await executeCommand("hitori.openAsText");
    await becomes(() => activeInput() instanceof vscode.TabInputText, true);
    await executeCommand("hitori.openSideBySide");
    await becomes(
      () => vscode.window.tabGroups.all.map(({ activeTab }) => activeTab?.input.viewType),
      [undefined, "hitori.grid"],
    );
  });

  it("a library puzzle that was edited makes way for the original, and is kept as a draft", async () => {
    await executeCommand("hitori.goToPuzzle", 5);
    await becomes(() => activeInput()?.uri.path, /Library 5.hitori$/);
    const { uri } = activeInput();
    const read = async (name) =>
      new TextDecoder().decode(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(uri, "..", name)));
    const original = await read("Library 5.hitori");
    await closeAll();
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode("7 7\n7 1\n"));
    await executeCommand("hitori.goToPuzzle", 5);
    assert.deepEqual([await read("Library 5.hitori"), await read("Draft 1.hitori")], [original, "7 7\n7 1\n"]);
  });

  it("a solve in the text alone counts, without a time", async () => {
    await executeCommand("hitori.goToPuzzle", 9);
    await becomes(() => activeInput()?.uri.path, /Library 9.hitori$/);
    const { uri } = activeInput();
    await closeAll();
    await executeCommand("hitori.openAsText", uri);
    await Promise.all(Array.from({ length: 30 }, () => executeCommand("hitori.applyHint")));
    const folder = join(process.env.HITORI_STORAGE, "solves");
    await becomes(async () => {
      const solves = readdirSync(folder).flatMap((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).solves);
      return solves.filter(({ title }) => title === "Library 9").map(({ ms }) => ms);
    }, [undefined]);
  });

  it("a library game saves itself outside the workspace", async () => {
    await executeCommand("hitori.goToPuzzle", 1234);
    await becomes(() => activeInput()?.uri.path, /Library 1234.hitori$/);
    const { uri } = activeInput();
    const document = await vscode.workspace.openTextDocument(uri);
    assert.deepEqual(
      [puzzleIn(document).grid, vscode.workspace.getWorkspaceFolder(uri)],
      [libraryGrid(1234), undefined],
    );
    await executeCommand("hitori.applyHint");
    await becomes(async () => new TextDecoder().decode(await vscode.workspace.fs.readFile(uri)), /[[(]\d[\])]/);
    await becomes(() => document.isDirty, false);
  });
});

describe("a virtual file system", () => {
  afterEach(closeAll);

  function mount(scheme, isReadonly) {
    const file = { bytes: new TextEncoder().encode(example("first-steps")), mtime: 1 };
    vscode.workspace.registerFileSystemProvider(
      scheme,
      {
        onDidChangeFile: new vscode.EventEmitter().event,
        watch: () => new vscode.Disposable(() => {}),
        stat: () => ({ type: vscode.FileType.File, ctime: 1, mtime: file.mtime, size: file.bytes.length }),
        readFile: () => file.bytes,
        ...Object.fromEntries(["readDirectory", "createDirectory", "delete", "rename"].map((name) => [name, () => []])),
        writeFile: (_, bytes) => void Object.assign(file, { bytes, mtime: file.mtime + 1 }),
      },
      { isReadonly },
    );
    return { uri: vscode.Uri.parse(`${scheme}:/puzzle.hitori`), text: () => new TextDecoder().decode(file.bytes) };
  }

  it("is played and saved like any other", async () => {
    const { uri, text } = mount("memory", false);
    await executeCommand("vscode.open", uri);
    await executeCommand("hitori.applyHint", uri);
    await vscode.workspace.save(uri);
    assert.match(text(), /\(4\)/);
  });

  it("is left unchanged if it is read-only", async () => {
    const { uri } = mount("sealed", true);
    await executeCommand("vscode.open", uri);
    await executeCommand("hitori.solve", uri);
    assert.equal((await vscode.workspace.openTextDocument(uri)).getText(), example("first-steps"));
    assert.deepEqual(errorsShown.splice(0), ["Hitori: This file is read-only."]);
  });
});
