// For `npm start`. A file named at a fresh profile's first start lands in the text editor, so this opens it later.
const { commands, Uri, window, workspace } = require("vscode");

exports.activate = () => {
  const folder = workspace.workspaceFolders?.[0];
  if (folder && !window.tabGroups.activeTabGroup.activeTab)
    commands.executeCommand("vscode.open", Uri.joinPath(folder.uri, "first-steps.hitori"));
};
