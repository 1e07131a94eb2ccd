// The data folder in Python's memory: says what has changed since it was stored, and can go back to that.

export const CHUNK = 16 * 1024; // bytes; part of the stored format

// SQLite makes these anew. The first is its index of the write-ahead log.
const isPassing = (name) => name.endsWith("-shm") || name.endsWith(".lock");
const countChunks = (size) => Math.ceil(size / CHUNK);
const chunkOf = (node, index) =>
  new Uint8Array(node.contents.subarray(index * CHUNK, Math.min((index + 1) * CHUNK, node.usedBytes)));

export class Folder {
  #FS;
  #home;
  #stored = new Map(); // by path: Emscripten's node, and a file's size when it was stored
  #overwritten = new Map(); // by node: what each chunk held before it was first written to

  constructor(FS, home) {
    [this.#FS, this.#home] = [FS, home];
    FS.mkdirTree(home);
  }

  // Replaces all that is in the folder. An entry has a path, and a file's also has bytes and a time.
  fill(entries) {
    const FS = this.#FS;
    for (const [path, node] of [...this.#walk(() => false)].reverse()) {
      FS[FS.isDir(node.mode) ? "rmdir" : "unlink"](`${this.#home}/${path}`);
    }
    for (const { path, bytes, modified } of entries) {
      const whole = `${this.#home}/${path}`;
      if (!bytes) FS.mkdirTree(whole);
      else {
        FS.writeFile(whole, bytes, { canOwn: true });
        FS.utime(whole, modified, modified);
      }
    }
    this.markStored();
  }

  // Lists each path that differs from what is stored, with its new chunks. A removed one has no `entry`.
  changes({ everything = false } = {}) {
    const [changes, gone] = [[], new Set(this.#stored.keys())];
    for (const [path, node] of this.#walk()) {
      gone.delete(path);
      const isNew = everything || this.#stored.get(path)?.node !== node;
      if (!isNew && !this.#overwritten.has(node)) continue;
      const count = countChunks(node.usedBytes ?? 0);
      const indexes = [...(isNew ? Array(count) : this.#overwritten.get(node)).keys()].filter((at) => at < count);
      const entry = this.#FS.isDir(node.mode) ? {} : { size: node.usedBytes, modified: node.mtime };
      const hasShrunk = count < countChunks(this.#stored.get(path)?.size ?? 0);
      changes.push({ path, entry, chunks: indexes.map((at) => [at, chunkOf(node, at)]), cutAt: hasShrunk ? count : null });
    }
    return [...changes, ...[...gone].map((path) => ({ path, chunks: [], cutAt: 0 }))];
  }

  markStored() {
    this.#stored.clear();
    this.#overwritten.clear();
    for (const [path, node] of this.#walk()) {
      this.#stored.set(path, { node, size: node.usedBytes, modified: node.mtime });
      if (this.#FS.isFile(node.mode) && !node.isWatched) this.#watch(node);
    }
  }

  // Goes back to what was last stored. It reads no storage, since that has just failed.
  rollBack() {
    const entries = [...this.#stored].map(([path, { node, size, modified }]) => {
      if (size === undefined) return { path };
      const bytes = new Uint8Array(size);
      bytes.set(node.contents.subarray(0, size));
      for (const [index, old] of this.#overwritten.get(node) ?? []) {
        if (index * CHUNK < size) bytes.set(old.subarray(0, size - index * CHUNK), index * CHUNK);
      }
      return { path, bytes, modified };
    });
    this.fill(entries);
  }

  *#walk(skips = isPassing, folder = this.#FS.lookupPath(this.#home).node, prefix = "") {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (skips(name)) continue;
      yield [prefix + name, node];
      if (this.#FS.isDir(node.mode)) yield* this.#walk(skips, node, `${prefix}${name}/`);
    }
  }

  #watch(node) {
    const { write } = node.stream_ops;
    const { setattr } = node.node_ops;
    node.isWatched = true;
    node.stream_ops = {
      ...node.stream_ops,
      write: (stream, buffer, offset, length, position, canOwn) => {
        this.#willChange(node, Math.min(position, node.usedBytes), position + length);
        return write(stream, buffer, offset, length, position, canOwn);
      },
    };
    node.node_ops = {
      ...node.node_ops,
      setattr: (_, values) => {
        const { size = node.usedBytes } = values;
        if (size !== node.usedBytes) this.#willChange(node, Math.min(size, node.usedBytes), Math.max(size, node.usedBytes));
        setattr(node, values);
      },
    };
    // A file that is already open has its own reference to the operations.
    for (const stream of this.#FS.streams) if (stream?.node === node) stream.stream_ops = node.stream_ops;
  }

  #willChange(node, from, to) {
    if (!this.#overwritten.has(node)) this.#overwritten.set(node, new Map());
    const old = this.#overwritten.get(node);
    for (let index = Math.floor(from / CHUNK); index < countChunks(to); index++) {
      if (!old.has(index)) old.set(index, chunkOf(node, index));
    }
  }
}
