import { statSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";
import { ROOT, VSIX } from "./vscode/profile";

// The command line is left out of the .vsix by `files`. `npm pack` includes it all the same, since it is the `bin`.
const MOST_BYTES = 1_200_000;

// The Extensions view shows no relative picture and follows no relative link, so it gets a page that has neither.
createVSIX({
  cwd: ROOT,
  packagePath: VSIX,
  readmePath: "docs/extension-page.md",
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
  skipLicense: true,
}).then(() => {
  if (statSync(VSIX).size > MOST_BYTES) throw new Error("The package has grown past 1.2 MB.");
});
