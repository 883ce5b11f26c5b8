/** A storage folder in memory. `killAfter` makes it die as a killed process does, in the middle of a write. */
export class MemoryFiles {
  writesLeft = Infinity;

  constructor(readonly disk = new Map<string, string>()) {}

  killAfter(writes) {
    this.writesLeft = writes;
    return this;
  }

  async read(path) {
    return this.disk.get(path);
  }

  async write(path, text) {
    if (this.writesLeft === 0) this.disk.set(path, text.slice(0, text.length / 2));
    this.step();
    this.disk.set(path, text);
  }

  async rename(from, to) {
    this.step();
    if (this.disk.has(from)) this.disk.set(to, this.disk.get(from));
    this.disk.delete(from);
  }

  async remove(path) {
    this.step();
    this.disk.delete(path);
  }

  async list(folder) {
    return [...this.disk.keys()].filter((path) => path.startsWith(`${folder}/`)).map((path) => path.split("/")[1]);
  }

  private step() {
    if (this.writesLeft-- <= 0) throw new Error("Killed.");
  }
}
