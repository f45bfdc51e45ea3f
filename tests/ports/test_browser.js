// node tests/ports/test_browser.js
// Plays build/web in Chromium. The steps share one profile, and each builds on the last. Screenshots go in SHOTS, if set.
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const zlib = require("node:zlib");
const { once } = require("node:events");
const { test } = require("node:test");
const { Browser, serve, until } = require("./chromium.js");

// Places in a window of 1280 by 720.
const SHOT = [[206, 458], [140, 480], [70, 495]];
const [PLANK, GO] = [[[394, 268], [500, 310], [629, 353]], [1206, 31]];
const BOX = [[600, 300], [650, 330], [700, 380]];
const [RESTART, MENU, MENU_SHARE, MENU_OPEN] = [[1150, 688], [1249, 688], [1090, 636], [1090, 596]];
const [EXPORT, SAVED_TAB, FIRST_CARD, VOLUME] = [[494, 486], [383, 45], [256, 125], [900, 180]];

const NAME = "Мир 世界";
const BALL = JSON.stringify({ rumpus: 1, bodies: [{ name: "pebble", shapes: [{ type: "circle", radius: 0.5 }] }] });

/** @typedef {import("./chromium.js").Tab} Tab */

/** @param {Tab} tab @returns {Promise<boolean>} */
const hasWon = async (tab) => (await tab.file("progress.json")).includes("first_flight");

/** Longer on a slow machine, where the game falls behind. @param {Tab} tab @param {number} seconds */
async function play(tab, seconds) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) await tab.frames(10);
}

/** The moment of a shot is not exact, so it may take more than one. @param {Tab} tab @param {"mouse" | "finger"} hand */
async function win(tab, hand) {
  for (let tries = 0; tries < 4 && !(await hasWon(tab)); tries++) {
    if (tries) await tab[hand](RESTART).then(() => play(tab, 3));
    await tab[hand](...SHOT);
    for (let second = 0; second < 20 && !(await hasWon(tab)); second++) await play(tab, 1);
  }
  assert.ok(await hasWon(tab));
}

/** @param {Tab} tab @returns {Promise<string>} */
async function share(tab) {
  await tab.mouse(MENU);
  await tab.mouse(MENU_SHARE);
  await tab.until("element('share').open");
  const link = await tab.evaluate("element('link').value");
  await tab.key("Escape");
  await tab.until("!element('share').open");
  return link;
}

/** @param {string} link @returns {string} */
const worldIn = (link) => zlib.gunzipSync(Buffer.from(link.replace(/.*world=/, ""), "base64url")).toString();

/** @param {string} world @returns {string[]} */
const namesIn = (world) => JSON.parse(world).bodies.map((body) => body.name);

test("the game in a browser", async (suite) => {
  const scratch = fs.mkdtempSync(`${os.tmpdir()}/rumpus-`);
  const server = await serve();
  const home = `http://localhost:${server.address().port}/`;
  const browsers = [new Browser(scratch)];
  /** @type {Tab} */
  let tab;
  suite.after(async () => {
    await browsers.at(-1).close();
    server.close().closeAllConnections();
    fs.rmSync(scratch, { recursive: true, maxRetries: 10 });
  });
  /** Closes the tab for a new one. @param {string} url @param {object} [screen] */
  const visit = async (url, screen) => {
    await tab?.close();
    tab = await browsers.at(-1).open(url, screen);
  };
  /** @param {string} folder @param {string[]} [flags] */
  const restart = async (folder, flags) => {
    await browsers.at(-1).close();
    browsers.push(new Browser(folder, flags));
    tab = undefined;
  };
  let steps = 0;
  /** @param {string} name @param {() => Promise<void>} body */
  const step = (name, body) =>
    suite.test(name, () => body().finally(() => process.env.SHOTS && tab.screenshot(`${process.env.SHOTS}/${++steps}.png`)));

  await step("it downloads under 4 MB, counts its progress and fills the window", async () => {
    await visit(`${home}#scene=launcher&level=1&seed=1`);
    assert.equal(await tab.evaluate("document.title"), "Rumpus - Launcher");
    assert.ok(server.sent < 4e6, `${server.sent} bytes`);
    assert.equal(await tab.evaluate("element('progress').position"), 1);
    for (const [width, height] of [[900, 500], [1280, 720]]) {
      await tab.resize({ width, height });
      await tab.until(`element('canvas').width === ${width} && element('canvas').clientHeight === ${height}`);
    }
  });

  await step("a level is won with the mouse, and is heard", async () => {
    await visit(`${home}#scene=launcher&level=1&seed=1`);
    await tab.evaluate(`page.game.SDL2.audio.scriptProcessorNode.addEventListener("audioprocess", ({ outputBuffer }) =>
      (globalThis.loudest = Math.max(globalThis.loudest ?? 0, ...outputBuffer.getChannelData(0))))`);
    await win(tab, "mouse");
    await tab.until("globalThis.loudest > 0.01");
  });

  await step("a world is built and saved, and a reload finds it and the win", async () => {
    await visit(`${home}#scene=workshop&example=empty`);
    await tab.key("B");
    await tab.mouse(...BOX);
    await tab.key("Ctrl+S");
    await tab.type(NAME);
    await tab.key("Enter");
    await tab.load("Page.reload");
    assert.ok(await hasWon(tab));
    assert.ok(!namesIn(worldIn(await share(tab))).includes("box1"));
    await tab.key("Ctrl+O");
    await tab.mouse(SAVED_TAB);
    await tab.mouse(FIRST_CARD);
    assert.ok(namesIn(worldIn(await share(tab))).includes("box1"));
  });

  await step("a world is exported by download, and a link carries it", async () => {
    const link = await share(tab);
    await tab.key("Ctrl+S");
    await tab.mouse(EXPORT);
    assert.ok(namesIn(fs.readFileSync(await browsers.at(-1).downloaded(/\.json$/), "utf8")).includes("box1"));
    await visit(link);
    assert.equal(await tab.evaluate("document.title"), "Rumpus - World.json");
    assert.equal(worldIn(await share(tab)), worldIn(link));
    await tab.key("F9");
    await browsers.at(-1).downloaded(/\.replay$/);
  });

  await step("files open by the button and by a drop", async () => {
    for (const name of ["chosen", "dropped"]) fs.writeFileSync(`${scratch}/${name}.json`, BALL);
    await tab.call("Page.setInterceptFileChooserDialog", { enabled: true });
    const asked = once(browsers.at(-1), "Page.fileChooserOpened", { signal: AbortSignal.timeout(120000) });
    await tab.mouse(MENU);
    await tab.mouse(MENU_OPEN);
    const [{ params }] = await asked;
    await tab.call("DOM.setFileInputFiles", { backendNodeId: params.backendNodeId, files: [`${scratch}/chosen.json`] });
    await tab.until("document.title === 'Rumpus - chosen.json'");
    const data = { items: [], files: [`${scratch}/dropped.json`], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await tab.call("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
    await tab.until("document.title === 'Rumpus - dropped.json'");
  });

  await step("the page lives on while a large file opens, and Esc cancels that", async () => {
    const ball = '{position: [i % 400, Math.floor(i / 400)], shapes: [{type: "circle", radius: 0.3}]}';
    await tab.evaluate(`page.open(new File([JSON.stringify({bodies: Array.from({length: 250000}, (_, i) => (${ball}))})], "big.json"))`);
    await tab.until("Boolean(page.pausedFrame)");
    await tab.key("Escape");
    await tab.until("!page.pausedFrame");
    await tab.frames();
    assert.equal(await tab.evaluate("document.title"), "Rumpus - dropped.json");
  });

  await step("two tabs keep their unsaved work apart, and closing them loses none", async () => {
    await visit(`${home}#scene=workshop&example=empty`);
    const first = tab;
    await tab.key("B");
    await tab.mouse(...BOX);
    await until("the autosave", () => tab.file("unsaved/1.json"));
    tab = await browsers.at(-1).open(`${home}#scene=workshop&example=empty`);
    assert.equal(await tab.evaluate("page.disk.lock('/browser/unsaved/1.json')"), false);
    await tab.key("C");
    await tab.mouse(...BOX);
    await first.close();
    await visit(`${home}#scene=workshop&example=empty`);
    assert.match(await tab.file("unsaved/1.json"), /"box1"/);
    assert.match(await tab.file("unsaved/2.json"), /"circle1"/);
  });

  await step("a setting, the win and the world outlast the browser", async () => {
    const before = await tab.file("settings.json");
    await tab.key("F6");
    await tab.frames(10);
    await tab.mouse(VOLUME);
    const settings = await tab.file("settings.json");
    assert.notEqual(settings, before);
    await restart(scratch);
    await visit(home);
    assert.equal(await tab.file("settings.json"), settings);
    assert.ok(await hasWon(tab));
    assert.ok(namesIn(await tab.file(`worlds/${NAME}.json`)).includes("box1"));
    await tab.key("Ctrl+Q");
    assert.equal(await tab.evaluate("element('status').textContent"), "Thanks for playing.");
  });

  await step("a link names a level, and a wrong one says why", async () => {
    await visit(`${home}#scene=launcher&level=3`);
    assert.equal(await share(tab), `${home}#scene=launcher&level=3`);
    const whole = zlib.gzipSync(BALL).toString("base64url");
    for (const [link, cause] of [
      ["scene=lancher", /launcher/],
      ["scene=launcher&level=9999", /level: must be a whole number/],
      [`world=${whole.slice(0, -9)}`, /cut short/],
      [`world=${zlib.gzipSync("{").toString("base64url")}`, /World\.json/],
    ]) {
      await visit(`${home}#${link}`);
      assert.match(await tab.evaluate("element('status').textContent"), cause);
    }
  });

  await step("a level is won with a finger", async () => {
    await restart(`${scratch}/tablet`);
    await visit(`${home}#scene=launcher&level=1&seed=1`, { mobile: true, deviceScaleFactor: 2 });
    await tab.call("Emulation.setTouchEmulationEnabled", { enabled: true });
    await win(tab, "finger");
  });

  await step("and so is a puzzle", async () => {
    await visit(`${home}#scene=puzzles&level=1`, { mobile: true });
    await tab.call("Emulation.setTouchEmulationEnabled", { enabled: true });
    await tab.finger(...PLANK);
    await tab.finger(GO);
    await until("the win", async () => (await tab.file("progress.json")).includes("downhill"));
  });

  await suite.test("nothing went wrong, and no other server was asked for anything", () => {
    assert.deepEqual(browsers.flatMap((browser) => browser.faults), []);
    const requests = browsers.flatMap((browser) => browser.requests);
    assert.ok(requests.length);
    assert.deepEqual(requests.filter((url) => !url.replace(/^blob:/, "").startsWith(home)), []);
  });
});
