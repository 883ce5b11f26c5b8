// This script runs the readers' property tests at length: npm run fuzz -- [FACTOR] [SEED]
import { bundleTests } from "./bundle";
import { runMocha } from "./mocha";

const [factor = "100", seed = String(Date.now() % 1e9)] = process.argv.slice(2);
Object.assign(process.env, { FUZZ_FACTOR: factor, FUZZ_SEED: seed });
console.log(`${factor} times the usual number of cases, from seed ${seed}.`);
process.setSourceMapsEnabled(true);
runMocha(bundleTests("test/unit/format", "fuzz"), {
  timeout: 0,
  reporter: "dot",
  grep: process.env.HITORI_GREP,
}).then(({ failures }) => {
  process.exitCode = failures > 0 ? 1 : 0;
});
