/** Runs asynchronous work one piece at a time, in the order given. A failure stops nothing after it. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<T>(work: () => T | PromiseLike<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }
}
