// The page round the game: it loads it, and does for it what page.h declares.
"use strict";

const LARGEST_FILE = 256 * 1024 * 1024;

/** @param {string} id @returns {HTMLElement} */
const element = (id) => document.getElementById(id);

/** @param {string} path @returns {string} */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} name @param {Uint8Array} bytes */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Downloads what the game exports, and the numbered files that it makes for the player: screenshots, puzzles and so on. */
class PageDisk extends StoredDisk {
  /** @param {string} path @param {Uint8Array | null} bytes */
  write(path, bytes) {
    const isExport = /^(\/Downloads\/)?[^/]+$/.test(path);
    const isCapture = /^\/browser\/([^/]+|worlds\/puzzle)-\d{3,}\.\w+$/.test(path) && !this.find(path);
    if (bytes && (isExport || isCapture)) download(nameOf(path), bytes);
    if (bytes && (isExport || (isCapture && /\.(png|gif)$/.test(path)))) return; // the game never reads these again
    super.write(path, bytes);
  }
}

class Page {
  link = new URLSearchParams(location.hash.slice(1));
  disk = new PageDisk((cause) => this.storageFailed(cause));
  pasted = "";
  hasWarned = false;
  /** The latest frame; and the same while it is paused for a long task. @type {Promise<number> | undefined} */
  frame;
  pausedFrame;
  /** Emscripten's module. @type {{callMain: Function, ccall: Function} | undefined} */
  game;

  async start() {
    if (location.protocol === "file:")
      throw new Error("A browser cannot start Rumpus from a folder. Put the folder on a web server.");
    if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw new Error("This browser is too old for Rumpus.");
    const [program] = await Promise.all([this.fetchProgram(), this.disk.load()]);
    this.disk.write("/Downloads", null);
    const words = await linkArguments(this.link, (name, bytes) => this.keepFile(name, bytes));
    this.listen();
    this.game = await createRumpus({
      canvas: element("canvas"),
      disk: this.disk,
      page: this,
      wasmBinary: program,
      onAbort: () => this.alert("Rumpus has stopped, perhaps for lack of memory. What was saved is safe."),
    });
    this.game.callMain(words);
  }

  /** It is packed here, so that it is small from any server. @returns {Promise<Uint8Array>} */
  async fetchProgram() {
    const bar = element("progress");
    const response = await fetch(bar.dataset.file);
    if (!response.ok) throw new Error(`The game could not be downloaded: the server says ${response.status}.`);
    const counter = new TransformStream({
      transform(part, onward) {
        bar.value += part.length;
        onward.enqueue(part);
      },
    });
    return readStream(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).catch(() => {
      throw new Error("The download of the game was cut short.");
    });
  }

  /** Before SDL listens, so that these come first. */
  listen() {
    const canvas = element("canvas");
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", () => canvas.focus()); // in a frame of another page, for the keys
    canvas.addEventListener("webglcontextlost", () => {
      this.tell("hiding");
      this.alert("The browser took the graphics away. Your work is saved.");
    });
    for (const type of ["keydown", "keyup", "keypress"]) addEventListener(type, (event) => this.filterKey(event), true);
    addEventListener("paste", (event) => (this.pasted = event.clipboardData.getData("text")));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      canvas.dispatchEvent(new MouseEvent("mousemove", event));
      this.open(event.dataTransfer.files[0]);
    });
    element("chooser").addEventListener("change", ({ target }) => {
      this.open(target.files[0]);
      target.value = "";
    });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.tell("windowed"));
    document.addEventListener("visibilitychange", () => document.hidden && this.tell("hiding"));
    addEventListener("beforeunload", (event) => {
      if (this.pausedFrame || (this.hasWarned && !this.disk.isStored())) event.preventDefault();
      this.tell("hiding");
    });
    element("copy").addEventListener("click", () => {
      element("link").select();
      if (document.execCommand("copy")) element("copy").textContent = "Copied"; // which needs no https
    });
  }

  /** SDL keeps every key from the browser. Dialogs need theirs, and so do pasting and reloading. @param {KeyboardEvent} event */
  filterKey(event) {
    const command = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isInDialog = document.querySelector("dialog[open]") && event.type !== "keyup";
    if (isInDialog || command === "r") event.stopImmediatePropagation();
    if (command === "v") event.preventDefault = () => {};
  }

  /** @param {"file" | "hiding" | "windowed"} what @param {string[]} texts */
  tell(what, ...texts) {
    if (this.pausedFrame) this.pausedFrame.then(() => this.tell(what, ...texts));
    else this.game?.ccall(`rp_page_on_${what}`, null, texts.map(() => "string"), texts);
  }

  /** @param {() => number} frame */
  run(frame) {
    const call = WebAssembly.promising?.(frame) ?? (async () => frame());
    const turn = async () => {
      this.frame = call().finally(() => (this.pausedFrame = undefined));
      if (await this.frame) requestAnimationFrame(turn);
    };
    requestAnimationFrame(turn);
  }

  /** A hidden page has nobody to show, and slow timers. @returns {Promise<void>} */
  async yield() {
    await null; // until `run` has the frame
    this.pausedFrame = this.frame;
    if (!document.hidden) await new Promise((resume) => setTimeout(resume));
  }

  /** For this visit only. @param {string} name @param {Uint8Array} bytes @returns {string} Its path. */
  keepFile(name, bytes) {
    const path = `/opened/${nameOf(name).slice(-200) || "file"}`;
    this.disk.write(path, bytes);
    return path;
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    if (file.size > LARGEST_FILE) return this.notify(`${file.name}: is larger than the limit of 256 MB`);
    const bytes = await file.arrayBuffer().catch(() => this.notify(`${file.name}: cannot be read`));
    if (bytes) this.tell("file", this.keepFile(file.name, new Uint8Array(bytes)));
  }

  /** @param {string} message */
  notify(message) {
    element("notice-text").textContent = message;
    if (!element("notice").open) element("notice").showModal();
  }

  /** @param {unknown} cause */
  storageFailed(cause) {
    console.error(cause);
    if (!this.hasWarned)
      this.notify(
        "The browser could not store your latest work, perhaps for lack of room. Until it can, that lasts only " +
          "while this tab is open. To keep a world, export it.",
      );
    this.hasWarned = true;
  }

  /** @returns {string} Empty if there is none. */
  dataFolder() {
    return this.disk.database ? StoredDisk.FOLDER : "";
  }

  chooseFile() {
    element("chooser").click();
  }

  /** In place of the game. @param {string} message */
  alert(message) {
    element("status").textContent = message;
    element("cover").className = "ended";
  }

  started() {
    element("cover").className = "playing";
    element("canvas").focus();
  }

  closed() {
    // If the key that quit was the first, Emscripten is still starting the sound that has now been closed.
    addEventListener("unhandledrejection", (event) => event.reason?.name === "InvalidStateError" && event.preventDefault());
    this.setFullScreen(false);
    document.title = "Rumpus";
    this.alert("Thanks for playing.");
  }

  /** @param {string} text */
  copy(text) {
    this.pasted = text;
    navigator.clipboard?.writeText(text).catch(console.warn);
  }

  showFiles() {
    const files = [...this.disk.entries].filter(([path, entry]) => entry.bytes && path.startsWith(StoredDisk.FOLDER));
    const rows = files.sort(([, a], [, b]) => b.changed - a.changed).map(([path, entry]) =>
      Object.assign(document.createElement("button"), {
        textContent: path.slice(StoredDisk.FOLDER.length),
        onclick: () => download(nameOf(path), entry.bytes),
      }),
    );
    element("file-list").replaceChildren(...(rows.length ? rows : ["There are none yet."]));
    element("files").showModal();
  }

  /** @param {string} options @param {string} name @param {Uint8Array} file */
  async share(options, name, file) {
    const link = await makeLink(options, name, file);
    if (link.length > LONGEST_LINK) {
      download(name, file);
      return this.notify(`This world is too large for a link, so it has been downloaded as ${name}. Hand that out.`);
    }
    element("link").value = link;
    element("link-about").textContent = name
      ? `The world is in the link itself, which has ${link.length.toLocaleString("en")} characters.`
      : "It opens this scene, as it was started.";
    element("copy").textContent = "Copy";
    element("share").showModal();
  }

  /** @returns {boolean} */
  hasGpu() {
    if (this.link.has("gpu")) return this.link.get("gpu") === "on";
    const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
    const names = gl?.getExtension("WEBGL_debug_renderer_info");
    return Boolean(gl) && !/llvmpipe|SwiftShader|Basic Render/.test(names && gl.getParameter(names.UNMASKED_RENDERER_WEBGL));
  }

  /** The whole page and not only the canvas, so that dialogs show. @param {boolean} full */
  setFullScreen(full) {
    if (full === Boolean(document.fullscreenElement)) return;
    const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    (change ?? Promise.reject()).catch(() => this.tell("windowed"));
  }

  /**
   * @param {string} text @param {number} size @param {boolean} isBold
   * @returns {{left: number, top: number, width: number, height: number, advance: number, coverage: Uint8Array}}
   */
  drawText(text, size, isBold) {
    const pen = (this.pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
    const font = `${isBold ? 700 : 500} ${size}px sans-serif`;
    pen.font = font;
    const advance = pen.measureText(text).width;
    const [left, top, width, height] = [-size, -2 * size, Math.ceil(advance) + 2 * size, 3 * size];
    Object.assign(pen.canvas, { width, height }); // which also clears it, and the font
    Object.assign(pen, { font, fillStyle: "white" }).fillText(text, -left, -top);
    const colors = pen.getImageData(0, 0, width, height).data;
    const coverage = new Uint8Array(width * height).map((_, i) => (colors[4 * i + 1] * colors[4 * i + 3]) / 255);
    return { left, top, width, height, advance, coverage };
  }
}

addEventListener("hashchange", () => location.reload());
element("again").addEventListener("click", () => location.assign(location.href.replace(/#.*/, "")));
const page = new Page();
page.start().catch((cause) => page.alert(cause.message ?? String(cause)));
addEventListener("error", (event) => page.alert(`Rumpus has stopped: ${event.message}. What was saved is safe.`));
