import * as v from "valibot";

/**
 * These are the files of the extension's storage folder. Paths are relative to it. Any call may be cut short by a kill.
 */
export interface Files {
  /** The result is undefined if there is no such file. */
  read(path: string): Promise<string | undefined>;
  write(path: string, text: string): Promise<void>;
  /** Removes a file, or a folder with all that is in it. It is no error if there is none. */
  remove(path: string): Promise<void>;
  /** Returns the names in a folder, which need not exist. */
  list(folder: string): Promise<string[]>;
}

/** The result is undefined if the text is missing, cut short or of another shape. */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | undefined,
): v.InferOutput<Schema> | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : undefined;
}

export class NewerData extends Error {
  constructor() {
    super("Some of your progress was stored by a newer version. It is left as it is: update the extension to use it.");
  }
}
