import Mocha from "mocha";

export interface Tally {
  readonly passes: number;
  readonly failures: number;
  readonly pending: number;
}

export function runMocha(file: string, options: Mocha.MochaOptions = {}): Promise<Tally> {
  const mocha = new Mocha({ timeout: 150_000, reporter: "spec", slow: 2000, forbidOnly: true, ...options });
  mocha.addFile(file);
  return new Promise((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats as Tally));
  });
}
