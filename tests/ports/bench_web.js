// node tests/ports/bench_web.js [SCENE[:OPTION=VALUE]...]
// How much of one processor the browser's build needs to simulate each level and example in real time. A level is played by
// its stored solution, if it has one. The costliest of each scene is then played in Chromium, where drawing counts too.
"use strict";
const fs = require("node:fs");
const os = require("node:os");
const { Browser, serve } = require("./chromium.js");
const { root, openWebBuild, startsOf } = require("./web_build.js");

const STEPS = Number(process.env.STEPS ?? 600);
const SHOWN = 3;
const [WARM_SECONDS, TIMED_SECONDS] = [2, 3];

/** @param {string} scene @param {string} start @returns {string[]} */
function solutionOf(scene, start) {
  const file = `${root}/assets/packs/${scene}/pack.json`;
  const pack = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file)) : {};
  const level = (pack.chapters ?? [pack]).flatMap((chapter) => chapter.levels ?? []).find(({ number }) => start === `level=${number}`);
  const solution = `${root}/tests/levels/solutions/${scene}/${level?.id}.json`;
  return fs.existsSync(solution) ? ["--input", solution] : [];
}

/** @param {string} scene @param {string} start @returns {string[]} */
const wordsFor = (scene, start) => ["run", scene, ...(start ? ["--set", start] : []), ...solutionOf(scene, start), "--steps", `${STEPS}`];

/** @param {ReturnType<openWebBuild>} run @param {string[]} words @returns {Promise<number>} */
async function shareOf(run, words) {
  const before = process.cpuUsage();
  const { status, stdout, stderr } = await run([...words, "--json"]);
  if (status) throw new Error(stderr);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / (JSON.parse(stdout).steps / 60);
}

/** The milliseconds between frames. @param {import("./chromium.js").Tab} tab @param {number} seconds @returns {Promise<number[]>} */
const gapsOver = (tab, seconds) =>
  tab.evaluate(`(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < ${1000 * seconds}) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
  })()`);

/** @param {import("./chromium.js").Tab} tab @param {Buffer} replay @returns {Promise<string>} */
async function timeFrames(tab, replay) {
  const busy = async () => (await tab.call("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  await tab.evaluate(`page.open(new File([Uint8Array.from(atob("${replay.toString("base64")}"), (c) => c.charCodeAt(0))], "a.replay"))`);
  await tab.call("Performance.enable");
  await gapsOver(tab, WARM_SECONDS);
  const before = await busy();
  const gaps = await gapsOver(tab, TIMED_SECONDS);
  const each = (1000 * ((await busy()) - before)) / gaps.length;
  const rate = (1000 * gaps.length) / gaps.reduce((a, b) => a + b);
  return `${rate.toFixed(0)} frames a second, at most ${Math.max(...gaps).toFixed(0)} ms apart, each ${each.toFixed(1)} ms of its thread`;
}

async function main() {
  const run = openWebBuild();
  const scratch = fs.mkdtempSync(`${os.tmpdir()}/rumpus-`);
  const [server, browser] = [await serve(), new Browser(scratch)];
  try {
    const scenes = JSON.parse((await run(["list", "--json"])).stdout);
    for (const wanted of process.argv.length > 2 ? process.argv.slice(2) : scenes.map(({ name }) => name)) {
      const [scene, only] = wanted.split(":");
      const shares = [];
      for (const start of only ? [only] : ["", ...startsOf(scenes.find(({ name }) => name === scene))])
        shares.push({ start, share: await shareOf(run, wordsFor(scene, start)) });
      const worst = shares.sort((a, b) => b.share - a.share).slice(0, SHOWN);
      console.log(`${scene}, the worst of ${shares.length}:`, worst.map(({ start, share }) => `${start || "default"} ${(100 * share).toFixed(0)}%`).join(", "));

      await run([...wordsFor(scene, worst[0].start), "--record", `${scratch}/a.replay`]);
      const tab = await browser.open(`http://localhost:${server.address().port}/#scene=workshop&example=empty`);
      console.log(`  in Chromium: ${await timeFrames(tab, fs.readFileSync(`${scratch}/a.replay`))}`);
      if (process.env.SHOTS) await tab.screenshot(`${process.env.SHOTS}/${wanted}.png`);
      fs.rmSync(`${scratch}/a.replay`);
      await tab.close();
    }
  } finally {
    await browser.close();
    server.close().closeAllConnections();
    fs.rmSync(scratch, { recursive: true, maxRetries: 10 });
  }
}

main();
