import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./vscode/profile";

/**
 * Bundles tests or benchmarks as the product is bundled, since code run through tsx is several times slower. A bundle
 * lies two folders down, as `scripts/vscode` does, so `ROOT` is still right inside it. Returns the bundles' paths.
 */
export function bundle(pattern: string, name: string): string[] {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [pattern],
    entryNames: "[name]",
    outdir: `dist/${name}`,
    bundle: true,
    minifySyntax: true,
    platform: "node",
    packages: "external",
    sourcemap: "inline",
    metafile: true,
  });
  return Object.keys(metafile.outputs).map((file) => join(ROOT, file));
}
