import { statSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";
import { ROOT, VSIX } from "./vscode/profile";

const MOST_BYTES = 1_000_000;

// There is no repository to resolve the README's links against, so they stay relative.
createVSIX({
  cwd: ROOT,
  packagePath: VSIX,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
  skipLicense: true,
}).then(() => {
  if (statSync(VSIX).size > MOST_BYTES) throw new Error("The package has grown past 1 MB.");
});
