import { quote } from "../format/problem";
import { UsageError } from "./answer";

export type Options = Readonly<Record<string, string | undefined>>;

export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** The names of its options, each of which takes a value. */
  readonly options: readonly string[];
  /** The names of its options that take no value. */
  readonly flags?: readonly string[];
  run(operands: readonly string[], options: Options, json: boolean, flags: ReadonlySet<string>): Promise<void>;
}

export function choice<T>(
  option: string,
  given: string | undefined,
  choices: readonly T[],
  nameOf: (choice: T) => string = String,
): T | undefined {
  const found = choices.find((candidate) => nameOf(candidate) === given);
  if (given !== undefined && found === undefined)
    throw new UsageError(`--${option} cannot be ${quote(given)}. Choose from ${choices.map(nameOf).join(", ")}.`);
  return found;
}
