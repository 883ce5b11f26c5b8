import { execFileSync } from "node:child_process";
import { bundle } from "./bundle";

execFileSync(process.execPath, [bundle("test/bench/main.ts", "bench"), ...process.argv.slice(2)], {
  stdio: "inherit",
});
