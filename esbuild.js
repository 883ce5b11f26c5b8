const { existsSync, readdirSync } = require("node:fs");
const esbuild = require("esbuild");

/** Otherwise each file that imports `vscode` makes its own copy of it, which is half of the activation. */
const oneVscode = {
  name: "one-vscode",
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === "shared" ? { path, external: true } : { path, namespace: "shared" },
    );
    build.onLoad({ filter: /^vscode$/, namespace: "shared" }, () => ({ contents: 'export * from "vscode";' }));
  },
};

const common = {
  bundle: true,
  minify: true,
  target: "es2023",
  outdir: "dist",
  logLevel: "warning",
  plugins: [oneVscode],
};
const node = { ...common, platform: "node" };
const browser = { ...common, platform: "browser" };

const pages = readdirSync(`${__dirname}/webview`).filter((name) => existsSync(`${__dirname}/webview/${name}/main.tsx`));

const builds = [
  { ...node, entryPoints: { extension: "src/extension.ts", worker: "src/worker/main.node.ts" } },
  { ...node, entryPoints: { cli: "src/cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } },
  { ...browser, entryPoints: { "extension.web": "src/extension.ts" }, format: "cjs" },
  {
    ...browser,
    entryPoints: {
      "worker.web": "src/worker/main.web.ts",
      ...Object.fromEntries(pages.map((name) => [name, `webview/${name}/main.tsx`])),
    },
    loader: { ".svg": "dataurl" },
  },
];

Promise.all(builds.map((options) => esbuild.build({ ...options, absWorkingDir: __dirname }))).catch(() => {
  process.exitCode = 1;
});
