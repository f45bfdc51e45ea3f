// node tests/ports/bench_web.js [SCENE...]
// How much of one processor the browser's build needs to simulate each level and example in real time. A level is played by
// its stored solution, if it has one. Drawing is not counted.
"use strict";
const fs = require("node:fs");
const { root, openWebBuild, startsOf } = require("./web_build.js");

const STEPS = Number(process.env.STEPS ?? 600);
const SHOWN = 3;

/** @param {string} scene @param {string} start @returns {string[]} */
function solutionOf(scene, start) {
  const file = `${root}/assets/packs/${scene}/pack.json`;
  const pack = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file)) : {};
  const level = (pack.chapters ?? [pack]).flatMap((chapter) => chapter.levels ?? []).find(({ number }) => start === `level=${number}`);
  const solution = `${root}/tests/levels/solutions/${scene}/${level?.id}.json`;
  return fs.existsSync(solution) ? ["--input", solution] : [];
}

async function main() {
  const run = openWebBuild();
  const wanted = process.argv.slice(2);
  for (const scene of JSON.parse((await run(["list", "--json"])).stdout)) {
    if (wanted.length && !wanted.includes(scene.name)) continue;
    const shares = [];
    for (const start of ["", ...startsOf(scene)]) {
      const before = process.cpuUsage();
      const words = ["run", scene.name, ...(start ? ["--set", start] : []), ...solutionOf(scene.name, start)];
      const { status, stdout, stderr } = await run([...words, "--steps", `${STEPS}`, "--json"]);
      if (status) throw new Error(stderr);
      const { user, system } = process.cpuUsage(before);
      shares.push({ start: start || "default", share: (user + system) / 1e6 / (JSON.parse(stdout).steps / 60) });
    }
    const worst = shares.sort((a, b) => b.share - a.share).slice(0, SHOWN);
    console.log(`${scene.name}, the worst of ${shares.length}:`, worst.map(({ start, share }) => `${start} ${(100 * share).toFixed(0)}%`).join(", "));
  }
}

main();
