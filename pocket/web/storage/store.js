// The data folder in IndexedDB. This is a stored format, whose version is the database's:
//   entries: by path, {} for a folder, or {size, modified} for a file
//   chunks:  by [path, index], the file's bytes from index * CHUNK
//   state:   under "revision", a random word that each write replaces

import { openDB } from "../lib/idb/index.js";
import { CHUNK } from "./folder.js";

const VERSION = 1;
const STORES = ["entries", "chunks", "state"];
const PATIENCE_MS = 30_000; // a browser that has lost its storage may never answer

// `kind` is one of the troubles that assistant/ui/pocket/storage.py has words for.
export class Trouble extends Error {
  constructor(kind, ...details) {
    super(kind);
    Object.assign(this, { kind, details });
  }
}

const newRevision = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function inTime(promise) {
  let timer;
  const late = new Promise((_, reject) => (timer = setTimeout(() => reject(new Error("No answer")), PATIENCE_MS)));
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

export class Store {
  #name;
  #connection;
  #revision; // the one that this page last read or wrote

  constructor(name) {
    this.#name = name;
  }

  // Whether the last read found that nothing had been stored, and nothing has been written since.
  get isEmpty() {
    return !this.#revision;
  }

  // Returns every entry, each folder before what is in it. After a `claim`, no other page's write succeeds.
  read({ claim = false } = {}) {
    return this.#transact(claim ? "readwrite" : "readonly", "strict", async ([entries, chunks, state]) => {
      if (claim) await state.put(newRevision(), "revision");
      const requests = [state.get("revision"), entries.getAllKeys(), entries.getAll(), chunks.getAllKeys(), chunks.getAll()];
      const [revision, paths, values, keys, contents] = await Promise.all(requests);
      const found = new Map(paths.map((path, at) => [path, { path, ...values[at] }]));
      for (const entry of found.values()) if ("size" in entry) entry.bytes = new Uint8Array(entry.size);
      keys.forEach(([path, index], at) => found.get(path).bytes.set(contents[at], index * CHUNK));
      this.#revision = revision;
      return [...found.values()];
    });
  }

  // Stores all the changes or none. If the browser has emptied the storage meanwhile, it stores `everything()`.
  async write(changes, everything, durability) {
    const revision = newRevision();
    await this.#transact("readwrite", durability, async ([entries, chunks, state]) => {
      const found = await state.get("revision");
      if (found === revision) return; // the first try was stored, though its connection was lost
      if (found && found !== this.#revision) throw new Trouble("taken");
      const requests = [];
      const ask = (request) => requests.push(request) && request.catch(() => {}); // a later one may throw first
      for (const { path, entry, chunks: written, cutAt } of found ? changes : everything()) {
        ask(entry ? entries.put(entry, path) : entries.delete(path));
        if (cutAt !== null) ask(chunks.delete(IDBKeyRange.bound([path, cutAt], [path, Infinity])));
        for (const [index, bytes] of written) ask(chunks.put(bytes, [path, index]));
      }
      await Promise.all([...requests, state.put(revision, "revision")]);
    });
    this.#revision = revision;
  }

  // iOS drops the connections of a page in the background, so a failure is tried again on a new one.
  async #transact(mode, durability, work) {
    for (let isLastTry = false; ; isLastTry = true) {
      let transaction;
      try {
        this.#connection ??= await this.#open();
        transaction = this.#connection.transaction(STORES, mode, { durability });
        const worked = work(STORES.map((name) => transaction.objectStore(name)));
        return (await inTime(Promise.all([worked, transaction.done])))[0];
      } catch (error) {
        this.#abandon(transaction);
        if (error instanceof Trouble) throw error;
        if ([error, transaction?.error].some((each) => each?.name === "QuotaExceededError")) throw new Trouble("full");
        if (isLastTry) throw new Trouble("blocked");
      }
    }
  }

  #abandon(transaction) {
    try {
      transaction?.abort();
    } catch {
      // it has ended by itself
    }
    this.#connection?.close();
    this.#connection = undefined;
  }

  // Asks for no version, so that a newer database opens unchanged and can be refused by its number.
  async #open() {
    const upgrade = (database) => STORES.forEach((name) => database.createObjectStore(name));
    const connection = await inTime(openDB(this.#name, undefined, { upgrade, blocking: () => this.#abandon() }));
    if (connection.version === VERSION) return connection;
    connection.close();
    throw new Trouble("newer", connection.version, VERSION);
  }
}
