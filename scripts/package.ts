import { statSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";
import { ROOT, VSIX } from "./vscode/profile";

const MOST_BYTES = 1_250_000;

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
  if (statSync(VSIX).size > MOST_BYTES) throw new Error("The package has grown past 1.25 MB.");
});
