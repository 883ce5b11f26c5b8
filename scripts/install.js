// This script installs the dependencies if any is missing or out of date. It is plain JavaScript, since it runs before
// TypeScript is installed.
const { execSync } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const { devDependencies } = require("../package.json");

const installed = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
};

if (!Object.entries(devDependencies).every(installed)) {
  console.log("Installing the npm dependencies.");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
