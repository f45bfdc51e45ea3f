// What file.c calls, as an Emscripten library. `Module.disk` is a Disk, and a pointer is an index into HEAPU8.
mergeInto(LibraryManager.library, {
  $listing: [],

  /** @type {(path: number) => number} */
  rp_disk_size: function (path) {
    const entry = Module.disk.find(UTF8ToString(path));
    return !entry ? -1 : entry.bytes ? entry.bytes.length : -2;
  },
  /** @type {(path: number, from: number, bytes: number, size: number) => number} */
  rp_disk_read: function (path, from, bytes, size) {
    const part = Module.disk.find(UTF8ToString(path)).bytes.subarray(from, from + size);
    HEAPU8.set(part, bytes);
    return part.length;
  },
  /** @type {(path: number, bytes: number, size: number, appends: number) => void} */
  rp_disk_write: function (path, bytes, size, appends) {
    const name = UTF8ToString(path);
    const old = appends ? Module.disk.find(name).bytes : [];
    const whole = new Uint8Array(old.length + size);
    whole.set(old);
    whole.set(HEAPU8.subarray(bytes, bytes + size), old.length);
    Module.disk.write(name, whole);
  },
  /** @type {(from: number, to: number) => boolean} */
  rp_disk_move: function (from, to) {
    return Module.disk.move(UTF8ToString(from), UTF8ToString(to));
  },
  /** @type {(path: number) => boolean} */
  rp_disk_remove: function (path) {
    return Module.disk.remove(UTF8ToString(path));
  },
  /** @type {(path: number) => void} */
  rp_disk_make_folder: function (path) {
    Module.disk.write(UTF8ToString(path), null);
  },
  rp_disk_start_listing__deps: ["$listing"],
  /** @type {(path: number) => number} */
  rp_disk_start_listing: function (path) {
    listing = Module.disk.list(UTF8ToString(path));
    return listing.length;
  },
  rp_disk_next_entry__deps: ["$listing"],
  /** @type {(name: number, size: number, isFolder: number) => number} */
  rp_disk_next_entry: function (name, size, isFolder) {
    const entry = listing.pop();
    stringToUTF8(entry.name, name, size);
    HEAPU8[isFolder] = entry.bytes ? 0 : 1;
    return entry.changed;
  },
  /** @type {(path: number) => boolean} */
  rp_disk_lock: function (path) {
    return Module.disk.lock(UTF8ToString(path));
  },
  /** @type {(path: number) => void} */
  rp_disk_unlock: function (path) {
    Module.disk.unlock(UTF8ToString(path));
  },
});
