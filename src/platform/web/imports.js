// What page.h declares, as an Emscripten library. `Module.page` is a Page, and a pointer is an index into HEAPU8.
mergeInto(LibraryManager.library, {
  /** @type {(path: number, size: number) => boolean} */
  rp_page_data_folder: function (path, size) {
    return stringToUTF8(Module.page.dataFolder(), path, size) > 0;
  },
  rp_page_choose_file: function () {
    Module.page.chooseFile();
  },
  /** @type {(message: number) => void} */
  rp_page_alert: function (message) {
    Module.page.alert(UTF8ToString(message));
  },
  /** @type {(text: number) => void} */
  rp_page_copy: function (text) {
    Module.page.copy(UTF8ToString(text));
  },
  /** @type {() => number} */
  rp_page_pasted: function () {
    return allocateUTF8(Module.page.pasted);
  },
  rp_page_show_files: function () {
    Module.page.showFiles();
  },
  /** @type {(options: number, name: number, file: number, size: number) => void} */
  rp_page_share: function (options, name, file, size) {
    Module.page.share(UTF8ToString(options), UTF8ToString(name), HEAPU8.slice(file, file + size));
  },
  /** @type {() => boolean} */
  rp_page_has_gpu: function () {
    return Module.page.hasGpu();
  },
  /** @type {(full: number) => void} */
  rp_page_set_full_screen: function (full) {
    Module.page.setFullScreen(Boolean(full));
  },
  /** @type {(frame: number) => void} */
  rp_page_run: function (frame) {
    Module.page.run(wasmTable.get(frame));
  },
  rp_page_yield__postset:
    "if (WebAssembly.Suspending) _rp_page_yield = new WebAssembly.Suspending(function () { return Module.page.yield(); });",
  rp_page_yield: function () {},
  rp_page_started: function () {
    Module.page.started();
  },
  rp_page_closed: function () {
    Module.page.closed();
  },
  /** @type {(word: number, character: number, size: number, isBold: number, box: number) => number} */
  rp_page_draw_text: function (word, character, size, isBold, box) {
    const text = word ? UTF8ToString(word) : String.fromCodePoint(character);
    const ink = Module.page.drawText(text, size, Boolean(isBold));
    const coverage = _malloc(ink.coverage.length);
    HEAPU8.set(ink.coverage, coverage);
    HEAPF32.set([ink.left, ink.top, ink.width, ink.height, ink.advance], box >> 2);
    return coverage;
  },
});
