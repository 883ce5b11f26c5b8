import assert from "node:assert/strict";

/** Retries an assertion until it holds, since the workbench answers in its own time. */
export async function eventually<T>(check: () => T | Promise<T>, timeout = 40_000): Promise<T> {
  for (const deadline = Date.now() + timeout; ; await new Promise((resolve) => setTimeout(resolve, 60))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Waits for a reading to equal a value, or to match a pattern. */
export const becomes = (read, expected) =>
  eventually(async () => (expected instanceof RegExp ? assert.match : assert.deepEqual)(await read(), expected));

export const shows = (locator, pattern) => becomes(() => locator.innerText(), pattern);
