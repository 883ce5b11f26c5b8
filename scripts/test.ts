// This runs the layers named as arguments, or all but `release`. HITORI_GREP narrows the tests by title.
import { fork } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { bundleTests } from "./bundle";
import { runMocha, type Tally } from "./mocha";
import { runApiSuite } from "./vscode/api-suite";
import { findBrowser } from "./vscode/browser";
import { exitOnFailure, findVsCode } from "./vscode/find";

const inNode = (folder: string, reporter: string) => (): Promise<Tally> =>
  runMocha(bundleTests(`test/${folder}`, folder), { reporter, grep: process.env.HITORI_GREP });

const LAYERS: Readonly<Record<string, () => Promise<Tally>>> = {
  unit: inNode("unit", "dot"),
  webview: inNode("webview", "spec"),
  api: runApiSuite,
  installed: inNode("installed", "spec"),
  release: inNode("release", "spec"),
};

async function inOrder(names: readonly string[]): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const name of names) {
    if (!(name in LAYERS)) throw new Error(`There is no layer ${name}. Choose from ${Object.keys(LAYERS).join(", ")}.`);
    console.log(`\n== ${name}`);
    tallies.push(await LAYERS[name]());
  }
  return tallies;
}

/** Runs a layer in a process of its own, which prints nothing until it ends. */
async function inChild(layer: string): Promise<Tally[]> {
  const child = fork(__filename, [layer], { stdio: ["ignore", "pipe", "inherit", "ipc"] });
  let tallies: Tally[] = [{ passes: 0, failures: 1, pending: 0 }];
  child.on("message", (sent: Tally[]) => {
    tallies = sent;
  });
  const [output] = await Promise.all([text(child.stdout as Readable), once(child, "close")]);
  console.log(output);
  return tallies;
}

/** Two layers run at a time. The unit tests need neither a browser nor VS Code, so they run while those are installed. */
async function everything(): Promise<Tally[]> {
  const unit = inChild("unit");
  findBrowser();
  await findVsCode();
  const waiting = ["webview", "api"];
  const goOn = async (running: Promise<Tally[]>): Promise<Tally[]> => {
    const [tallies, next] = [await running, waiting.shift()];
    return next ? [...tallies, ...(await goOn(inChild(next)))] : tallies;
  };
  return (await Promise.all([unit, inChild("installed")].map(goOn))).flat();
}

async function main(names: readonly string[]): Promise<void> {
  const tallies = await (names.length > 0 ? inOrder(names) : everything());
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const exit = (): never => process.exit(tallies.every(({ passes, failures }) => passes > 0 && failures === 0) ? 0 : 1);
  if (process.send) process.send(tallies, exit);
  else
    process.stdout.write(`${total("passes")} passed, ${total("failures")} failed, ${total("pending")} skipped\n`, exit);
}

process.setSourceMapsEnabled(true);
main(process.argv.slice(2)).catch(exitOnFailure);
