// Serves build/web on this machine, and drives a headless Chromium at it by the DevTools protocol.
"use strict";
const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { root } = require("./web_build.js");

const PATIENCE_SECONDS = 180;

/** @typedef {[number, number]} Point In CSS pixels. */

/** @template T @param {string} what @param {() => T | Promise<T>} look @returns {Promise<T>} */
async function until(what, look) {
  for (const end = Date.now() + 1000 * PATIENCE_SECONDS; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** As plain as a server can be: no compression and no special headers. @returns {Promise<http.Server & {sent: number}>} */
async function serve() {
  const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = http.createServer((request, response) => {
    const name = path.basename(request.url.replace(/\?.*/, "")) || "index.html";
    fs.readFile(`${root}/build/web/${name}`, (error, bytes) => {
      server.sent += bytes?.length ?? 0;
      response.writeHead(error ? 404 : 200, { "Content-Type": types[path.extname(name)] ?? "text/plain" }).end(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { sent: 0 });
}

class Browser extends EventEmitter {
  calls = 0;
  /** Every address that a page has asked for. @type {string[]} */
  requests = [];
  /** Uncaught exceptions, and whatever the browser refused a page. @type {string[]} */
  faults = [];

  /** @param {string} folder For its profile and downloads. @param {string[]} flags */
  constructor(folder, flags = []) {
    super();
    this.downloads = `${folder}/downloads`;
    const usual =
      "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
      "--disable-component-update --disable-sync --remote-debugging-pipe";
    this.process = spawn(
      process.env.CHROMIUM ?? "chromium",
      [...usual.split(" "), `--user-data-dir=${folder}/profile`, ...(process.getuid() ? [] : ["--no-sandbox"]), ...flags],
      { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] },
    );
    let unread = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages.map((each) => JSON.parse(each))) this.emit(message.method ?? `${message.id}`, message);
    });
    this.on("Network.requestWillBeSent", ({ params }) => this.requests.push(params.request.url));
    this.on("Runtime.exceptionThrown", ({ params }) => this.faults.push(params.exceptionDetails.exception?.description));
    this.on("Log.entryAdded", ({ params }) => params.entry.level === "error" && this.faults.push(params.entry.text));
  }

  /** @param {string} method @param {object} params @param {string} [sessionId] @returns {Promise<any>} */
  async call(method, params = {}, sessionId = undefined) {
    const id = ++this.calls;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const [answer] = await once(this, `${id}`, { signal: AbortSignal.timeout(1000 * PATIENCE_SECONDS) });
    if (answer.error) throw new Error(`${method}: ${answer.error.message}`);
    return answer.result;
  }

  /** @param {string} url @param {object} screen What differs from a desktop's 1280 by 720. @returns {Promise<Tab>} */
  async open(url, screen = {}) {
    await this.call("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: this.downloads });
    const { targetId } = await this.call("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await this.call("Target.attachToTarget", { targetId, flatten: true });
    const tab = new Tab(this, targetId, sessionId);
    for (const domain of ["Network", "Runtime", "Log", "Page"]) await tab.call(`${domain}.enable`);
    await tab.resize(screen);
    await tab.load("Page.navigate", { url });
    return tab;
  }

  /** @param {RegExp} name @returns {Promise<string>} Its path. */
  async downloaded(name) {
    const look = () => fs.existsSync(this.downloads) && fs.readdirSync(this.downloads).find((file) => name.test(file));
    return `${this.downloads}/${await until(`the download of ${name}`, look)}`;
  }

  async close() {
    const ended = once(this.process, "exit");
    await this.call("Browser.close").catch(() => this.process.kill());
    await ended;
  }
}

class Tab {
  /** @param {Browser} browser @param {string} target @param {string} session */
  constructor(browser, target, session) {
    Object.assign(this, { browser, target, session });
  }

  /** @param {string} method @param {object} [params] @returns {Promise<any>} */
  call(method, params) {
    return this.browser.call(method, params, this.session);
  }

  /** @param {string} expression @returns {Promise<any>} */
  async evaluate(expression) {
    const answer = await this.call("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
    return answer.result.value;
  }

  /** @param {string} expression @returns {Promise<any>} */
  until(expression) {
    return until(expression, () => this.evaluate(expression));
  }

  /** Waits for the game to start, or to say why not. @param {string} method @param {object} [params] */
  async load(method, params) {
    await Promise.all([once(this.browser, "Page.loadEventFired"), this.call(method, params)]);
    await this.until("document.getElementById('cover').className");
    await this.frames(20);
  }

  /** @param {object} screen */
  resize(screen) {
    const usual = { width: 1280, height: 720, deviceScaleFactor: 1, mobile: false };
    return this.call("Emulation.setDeviceMetricsOverride", { ...usual, ...screen });
  }

  /** @param {number} count */
  frames(count = 3) {
    return this.evaluate(`(async () => { for (let i = 0; i < ${count}; i++) await new Promise(requestAnimationFrame); })()`);
  }

  /** Presses at the first point and lets go at the last. @param {Point[]} points */
  async mouse(...points) {
    /** @type {(type: string, point: Point, buttons: number) => Promise<void>} */
    const send = async (type, [x, y], buttons) => {
      const button = buttons || type === "mouseReleased" ? "left" : "none";
      await this.call("Input.dispatchMouseEvent", { type, x, y, button, buttons, clickCount: 1 });
      await this.frames();
    };
    await send("mouseMoved", points[0], 0);
    await send("mousePressed", points[0], 1);
    for (const point of points.slice(1)) await send("mouseMoved", point, 1);
    await send("mouseReleased", points.at(-1), 0);
  }

  /** The same with a finger. @param {Point[]} points */
  async finger(...points) {
    for (const [i, [x, y]] of points.entries()) {
      await this.call("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
      await this.frames();
    }
    await this.call("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
  }

  /** @param {string} chord A capital letter, "Enter", "Escape" or "F9" and its like, perhaps after "Ctrl+". */
  async key(chord) {
    const name = chord.replace("Ctrl+", "");
    const isLetter = name.length === 1;
    const number = { Enter: 13, Escape: 27 }[name] ?? (isLetter ? name.charCodeAt(0) : 111 + Number(name.slice(1)));
    const key = {
      key: isLetter ? name.toLowerCase() : name,
      code: isLetter ? `Key${name}` : name,
      windowsVirtualKeyCode: number,
      modifiers: chord === name ? 0 : 2,
    };
    const control = { key: "Control", code: "ControlLeft", windowsVirtualKeyCode: 17, location: 1 };
    for (const each of key.modifiers ? [control, key] : [key]) await this.call("Input.dispatchKeyEvent", { type: "rawKeyDown", ...each });
    for (const each of key.modifiers ? [key, control] : [key]) await this.call("Input.dispatchKeyEvent", { type: "keyUp", ...each });
    await this.frames();
  }

  /** @param {string} text */
  async type(text) {
    for (const letter of text) await this.call("Input.dispatchKeyEvent", { type: "char", text: letter });
    await this.frames();
  }

  /** One that the game has stored. @param {string} name @returns {Promise<string>} Empty if there is none. */
  file(name) {
    return this.evaluate(`new TextDecoder().decode(page.disk.find(${JSON.stringify(`/browser/${name}`)})?.bytes)`);
  }

  /** @param {string} file */
  async screenshot(file) {
    fs.writeFileSync(file, (await this.call("Page.captureScreenshot")).data, "base64");
  }

  close() {
    return this.browser.call("Target.closeTarget", { targetId: this.target });
  }
}

module.exports = { Browser, Tab, serve, until };
