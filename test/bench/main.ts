// This prints the benchmark's tables. Arguments choose the parts; with none, all run.
import { cpus } from "node:os";
import { character, filling } from "./character";
import { coaching } from "./coaching";
import { collections } from "./collections";
import { commandLine } from "./command-line";
import { editor } from "./editor";
import { jobs, limits } from "./jobs";
import { generating, solving } from "./peers";
import { pictures } from "./pictures";
import { quality } from "./quality";
import { reasoning } from "./reasoning";
import { setting } from "./setting";
import { storage } from "./storage";

const PARTS = {
  solving,
  generating,
  limits,
  reasoning,
  jobs,
  commandLine,
  editor,
  quality,
  character,
  filling,
  setting,
  collections,
  coaching,
  storage,
  pictures,
};

async function main(names) {
  console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}.`);
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) await PARTS[name]();
}

main(process.argv.slice(2));
