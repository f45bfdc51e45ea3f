// The game's files in a browser. It reads them at once, but a browser's storage answers later, so all are held in
// memory, and each change is written through.
"use strict";

/** @typedef {{bytes: Uint8Array | null, changed: number}} Entry A file, or with no bytes a folder. */

/** Files in memory. */
class Disk {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {Set<string>} */
  locks = new Set();
  lastChange = 0;

  /** @param {string} path @returns {Entry | undefined} */
  find(path) {
    return this.entries.get(path.replace(/\/$/, ""));
  }

  /** @param {string} folder @returns {(Entry & {name: string})[]} */
  list(folder) {
    const start = folder.replace(/\/?$/, "/");
    return [...this.entries]
      .filter(([path]) => path.startsWith(start) && !path.includes("/", start.length))
      .map(([path, entry]) => ({ ...entry, name: path.slice(start.length) }));
  }

  /** Every change comes through here. @param {string} path @param {Entry | undefined} entry */
  set(path, entry) {
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);
  }

  /** @param {string} path @param {Uint8Array | null} bytes */
  write(path, bytes) {
    this.lastChange = Math.max(this.lastChange + 1, Date.now());
    this.set(path.replace(/\/$/, ""), { bytes, changed: this.lastChange });
  }

  /** @param {string} from @param {string} to @returns {boolean} */
  move(from, to) {
    const entry = this.find(from);
    if (!this.remove(from)) return false;
    this.set(to, entry);
    return true;
  }

  /** @param {string} path @returns {boolean} */
  remove(path) {
    if (!this.find(path)?.bytes) return false;
    this.set(path, undefined);
    return true;
  }

  /** @param {string} path @returns {boolean} */
  lock(path) {
    return !this.locks.has(path) && Boolean(this.locks.add(path));
  }

  /** @param {string} path */
  unlock(path) {
    this.locks.delete(path);
  }
}

/**
 * Keeps one folder in IndexedDB. Tabs tell each other of their changes and their locks, so that they share it as
 * copies of the desktop game share theirs.
 */
class StoredDisk extends Disk {
  static FOLDER = "/browser/";
  /** @type {IDBDatabase | undefined} */
  database;
  /** Paths that are yet to be written. @type {Set<string>} */
  dirty = new Set();
  /** Paths that other tabs changed while this one was loading. @type {Set<string> | undefined} */
  overtaken = new Set();
  /** By tab. @type {Map<number, Set<string>>} */
  othersLocks = new Map();
  tab = Math.random();
  toldLocks = "";
  writes = 0;
  channel = new BroadcastChannel("rumpus");

  /** @param {(cause: unknown) => void} onFailure Of a write, which is tried again with the next. */
  constructor(onFailure) {
    super();
    this.onFailure = onFailure;
    this.channel.onmessage = ({ data }) => this.hear(data);
    this.channel.postMessage({ isNew: true });
    addEventListener("pagehide", () => this.channel.postMessage({ tab: this.tab, locks: new Set() }));
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  /** Leaves `database` unset if the browser stores nothing for this page. @returns {Promise<void>} */
  async load() {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    try {
      const opening = indexedDB.open("rumpus", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      const database = await answer(opening);
      const store = database.transaction("files").objectStore("files");
      const [paths, entries] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      paths.forEach((path, i) => this.overtaken.has(path) || super.set(path, entries[i]));
      super.set(StoredDisk.FOLDER.slice(0, -1), { bytes: null, changed: 0 });
      this.database = database;
    } catch (cause) {
      console.warn(cause);
    }
    this.overtaken = undefined;
  }

  /** @param {{isNew?: boolean, tab?: number, locks?: Set<string>, path?: string, entry?: Entry}} news */
  hear(news) {
    if (news.isNew) this.channel.postMessage({ tab: this.tab, locks: this.locks });
    if (news.locks) this.othersLocks.set(news.tab, news.locks);
    if (news.path) {
      this.overtaken?.add(news.path);
      super.set(news.path, news.entry);
    }
  }

  /** @param {string} path @param {Entry | undefined} entry */
  set(path, entry) {
    super.set(path, entry);
    if (!path.startsWith(StoredDisk.FOLDER)) return;
    this.channel.postMessage({ path, entry });
    this.dirty.add(path);
    queueMicrotask(() => this.flush());
  }

  /** All that one frame changed goes in one transaction, so a file that is moved is never lost between its names. */
  flush() {
    const paths = [...this.dirty];
    if (!paths.length) return;
    /** @param {unknown} cause */
    const fail = (cause) => {
      paths.forEach((path) => this.dirty.add(path));
      this.onFailure(cause);
    };
    this.dirty.clear();
    try {
      const transaction = this.database.transaction("files", "readwrite", { durability: "strict" });
      const store = transaction.objectStore("files");
      for (const path of paths)
        if (this.entries.has(path)) store.put(this.entries.get(path), path);
        else store.delete(path);
      transaction.oncomplete = () => this.writes--;
      transaction.onabort = () => (this.writes--, fail(transaction.error));
      this.writes++;
      transaction.commit(); // or it would wait on this page, which may be closing
    } catch (cause) {
      fail(cause);
    }
  }

  /** @returns {boolean} */
  isStored() {
    return !this.dirty.size && !this.writes;
  }

  /** Only locks that outlast the frame are told of. */
  tellLocks() {
    queueMicrotask(() => {
      const held = [...this.locks].join("\n");
      if (held !== this.toldLocks) this.channel.postMessage({ tab: this.tab, locks: this.locks });
      this.toldLocks = held;
    });
  }

  /** @param {string} path @returns {boolean} */
  lock(path) {
    this.tellLocks();
    return ![...this.othersLocks.values()].some((locks) => locks.has(path)) && super.lock(path);
  }

  /** @param {string} path */
  unlock(path) {
    this.tellLocks();
    super.unlock(path);
  }
}
