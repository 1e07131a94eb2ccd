// Stores what a message has changed before its answers leave the worker, and lets one tab at a time do so.
// A message {storage: [name, ...arguments]} calls that method of `Keeping`, in assistant/ui/pocket/keeping.py.

import { Folder } from "./folder.js";
import { Store, Trouble } from "./store.js";

// Several apps may share an origin, so the database and the lock are named by this one's path.
const NAME = `tabletop-assistant:${new URL("..", import.meta.url).pathname}`;
const HANDOVER_MS = 1000; // beyond Python's start, for the page before a reload to let go of the lock

const isDraft = ({ path }) => path.split("/")[0] === "drafts";

export class Keeper {
  #store = new Store(NAME);
  #enqueue;
  #folder;
  #ask;
  #trouble = null;
  #letGoOfLock = null;
  #patience = new AbortController();
  #firstRead;
  #everything = () => this.#folder.changes({ everything: true });

  // Begins to read at once. `enqueue` puts a message in the worker's queue.
  constructor(enqueue) {
    this.#enqueue = enqueue;
    this.#firstRead = this.#read({ signal: this.#patience.signal });
  }

  // Puts the stored files in Python's folder `home`.
  async fill(FS, home) {
    setTimeout(() => this.#patience.abort(), HANDOVER_MS);
    this.#folder = new Folder(FS, home);
    this.#folder.fill((await this.#firstRead) ?? []);
    this.#firstRead = null;
  }

  // `ask` gives Python one message, and returns its answers.
  connect(ask) {
    this.#ask = ask;
    this.#tellTrouble(false);
  }

  // Has Python carry out the message, and gives `post` the answers once what they show is stored.
  async answer(message, post) {
    let answers = message.lockLost ? this.#stop(new Trouble("taken"), false) : this.#ask(message);
    const instead = (later) => [...answers.filter((each) => !("html" in each || "reopen" in each)), ...later];
    if (answers.some((each) => "reopen" in each)) answers = instead(await this.#reopen());
    const mustStore = !this.#trouble && !this.#folder.changes().every(isDraft);
    if (mustStore) {
      this.#tell("save_drafts"); // a form that the action has emptied, such as a secret order's, must not come back
      // An export stands, even if the note that puts off its reminder cannot be stored.
      const wasExport = message.storage?.[0] === "hear_of_kept_file" || answers.some((each) => "download" in each);
      await this.#write("strict").catch((trouble) => (answers = instead(this.#stop(trouble, !wasExport))));
    }
    post(answers);
    if (mustStore || !answers.some((each) => "html" in each) || (this.#trouble && this.#trouble.kind !== "full")) return;
    this.#tell("save_drafts");
    await this.#write("relaxed").catch(() => {}); // trouble with drafts never stops play
  }

  #tell(...call) {
    return this.#ask({ storage: call });
  }

  #tellTrouble(hasLostAction) {
    return this.#tell("carry_on", this.#trouble?.kind ?? "", this.#trouble?.details ?? [], hasLostAction);
  }

  async #write(durability) {
    const changes = this.#folder.changes();
    if (!changes.length) return;
    await this.#store.write(changes, this.#everything, durability);
    this.#folder.markStored();
  }

  // Goes back to what is stored, and stores no more actions. Returns Python's answers.
  #stop(trouble, hasLostAction) {
    this.#trouble = trouble;
    if (trouble.kind === "taken") this.#letGoOfLock?.();
    this.#tell("let_go");
    this.#folder.rollBack();
    return this.#tellTrouble(hasLostAction);
  }

  // Takes over from any other tab, and tries the storage again. Returns Python's answers.
  async #reopen() {
    const entries = await this.#read({ steal: true });
    this.#tell("let_go");
    if (entries && !this.#store.isEmpty) this.#folder.fill(entries);
    else this.#folder.rollBack();
    // If the storage was emptied, perhaps to make room, this page has the only copy of the games.
    if (entries && this.#store.isEmpty) {
      await this.#store.write([], this.#everything, "strict").catch((trouble) => (this.#trouble = trouble));
    }
    return this.#tellTrouble(false);
  }

  // Returns the stored entries, or null if they cannot be read. A tab with no lock may still look at them.
  async #read(options) {
    const hadLock = Boolean(this.#letGoOfLock);
    this.#trouble = hadLock || (await this.#lock(options)) ? null : new Trouble("elsewhere");
    try {
      return await this.#store.read({ claim: Boolean(options.steal) && !hadLock });
    } catch (trouble) {
      this.#trouble = trouble;
      return null;
    }
  }

  // Resolves to false if another tab has the lock. Where locks are refused, the store's revision is the guard.
  #lock(options) {
    return new Promise((resolve) => {
      const hold = () => new Promise((letGo) => resolve(Boolean((this.#letGoOfLock = letGo))));
      const ended = (error) => {
        if (error && this.#letGoOfLock) this.#enqueue({ lockLost: true });
        this.#letGoOfLock = null;
        resolve(error?.name !== "AbortError");
      };
      navigator.locks.request(NAME, options, hold).then(ended, ended);
    });
  }
}
