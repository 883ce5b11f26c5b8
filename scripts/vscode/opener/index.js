// `npm start` installs this extension to open the first puzzle. A file that is named on the command line at a fresh
// profile's first start would land in the text editor.
const { commands, Uri, window, workspace } = require("vscode");

exports.activate = () => {
  const folder = workspace.workspaceFolders?.[0];
  if (folder && !window.tabGroups.activeTabGroup.activeTab)
    commands.executeCommand("vscode.open", Uri.joinPath(folder.uri, "first-steps.hitori"));
};
