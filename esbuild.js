const esbuild = require("esbuild");

const common = { bundle: true, minify: true, target: "es2023", outdir: "dist", logLevel: "warning" };
const node = { ...common, platform: "node", external: ["vscode"] };
const browser = { ...common, platform: "browser", external: ["vscode"] };

const builds = [
  { ...node, entryPoints: { extension: "src/extension.ts", worker: "src/worker/main.node.ts" } },
  { ...node, entryPoints: { cli: "src/cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } },
  { ...browser, entryPoints: { "extension.web": "src/extension.ts" }, format: "cjs" },
  {
    ...browser,
    entryPoints: {
      "worker.web": "src/worker/main.web.ts",
      grid: "webview/grid/main.tsx",
      table: "webview/table/main.tsx",
      coach: "webview/coach/main.tsx",
    },
    loader: { ".svg": "dataurl" },
  },
];

Promise.all(builds.map((options) => esbuild.build({ ...options, absWorkingDir: __dirname }))).catch(() => {
  process.exitCode = 1;
});
