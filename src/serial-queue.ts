/** Runs asynchronous work one piece at a time, in the order given. A failure stops nothing after it. */
export class SerialQueue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(work: () => T | PromiseLike<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }
}
