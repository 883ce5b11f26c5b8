import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { ROOT } from "./vscode/profile";

/**
 * Bundles tests or benchmarks as the product is bundled, since code run through tsx is several times slower. A bundle
 * lies two folders down, as `scripts/vscode` does, so `ROOT` is still right inside it. Returns the bundle's path.
 */
function build(source: BuildOptions, name: string): string {
  const outfile = join(ROOT, "dist", "bundles", `${name}.js`);
  buildSync({
    ...source,
    absWorkingDir: ROOT,
    outfile,
    bundle: true,
    minifySyntax: true,
    platform: "node",
    packages: "external",
    sourcemap: "inline",
  });
  return outfile;
}

export const bundle = (file: string, name: string): string => build({ entryPoints: [file] }, name);

/** All the tests of a folder share one bundle, so that V8 optimises the engine only once. */
export function bundleTests(folder: string, name: string): string {
  const resolveDir = join(ROOT, folder);
  const files = readdirSync(resolveDir, { recursive: true, encoding: "utf8" }).sort();
  const imports = files
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => `import ${JSON.stringify(`./${file}`)};`);
  return build({ stdin: { contents: imports.join("\n"), resolveDir } }, name);
}
