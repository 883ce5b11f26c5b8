// Runs the layers named as arguments, or all of them. HITORI_GREP narrows the tests by title.
import { bundle } from "./bundle";
import { runMocha, type Tally } from "./mocha";
import { runApiSuite } from "./vscode/api-suite";

const inNode = (folder: string, reporter: string) => (): Promise<Tally> =>
  runMocha(bundle(`test/${folder}/**/*.test.ts`, folder), { reporter, grep: process.env.HITORI_GREP });

const LAYERS: Readonly<Record<string, () => Promise<Tally>>> = {
  unit: inNode("unit", "dot"),
  webview: inNode("webview", "spec"),
  api: runApiSuite,
  installed: inNode("installed", "spec"),
};

async function main(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !(name in LAYERS));
  if (unknown) throw new Error(`There is no layer ${unknown}. Choose from ${Object.keys(LAYERS).join(", ")}.`);
  const tallies: Tally[] = [];
  for (const name of names) {
    console.log(`\n== ${name}`);
    tallies.push(await LAYERS[name]());
  }
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  console.log(`${total("passes")} passed, ${total("failures")} failed, ${total("pending")} skipped`);
  process.exit(tallies.every(({ passes, failures }) => passes > 0 && failures === 0) ? 0 : 1);
}

process.setSourceMapsEnabled(true);
main(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LAYERS));
