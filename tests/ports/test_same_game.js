// node tests/ports/test_same_game.js LINUX_RUMPUS
// Holds that Windows, under Wine, and the browser's build give Linux's hashes, and that replays pass between all three.
"use strict";
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { root, openWebBuild, startsOf } = require("./web_build.js");

const STEPS = 120;
const SHORT_STEPS = 20;

/** @param {string} program @param {string[]} first @returns {(words: string[]) => import("./web_build.js").Outcome} */
const command = (program, ...first) => (words) =>
  spawnSync(program, [...first, ...words], { encoding: "utf8", maxBuffer: 1 << 28 });

const systems = {
  linux: command(path.resolve(process.argv[2])),
  windows: command("wine", `${root}/build/windows/rumpus.exe`),
  web: openWebBuild(),
};
const scratch = fs.mkdtempSync(`${os.tmpdir()}/rumpus-`);
process.chdir(scratch);
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** @param {string} system @param {string[]} words @returns {Promise<string>} */
async function hashOf(system, ...words) {
  const { status, stdout, stderr } = await systems[system](["run", ...words, "--json"]);
  const complaints = stderr.replace(/^input\.json: step \d+: .*\r?\n/gm, ""); // a scene may refuse the player's move
  assert.deepEqual({ status, complaints }, { status: 0, complaints: "" }, `${system}: ${words.join(" ")}: ${stderr}`);
  return JSON.parse(stdout).hash;
}

/** A player who drags across the middle, and holds each of the scene's first few keys. @param {string[]} actions */
function writeInput(actions) {
  const held = actions.filter((action) => ["primary", "right", "up", "fire", "jump", "go"].includes(action));
  const input = held.flatMap((action, i) => [
    { step: 20 * i, pointer: [0, 3] },
    { step: 20 * i + 1, press: action },
    { step: 20 * i + 5, pointer: [-2, 2.5] },
    { step: 20 * i + 15, release: action },
  ]);
  fs.writeFileSync("input.json", JSON.stringify(input));
}

for (const scene of JSON.parse(systems.linux(["list", "--json"]).stdout)) {
  test(`${scene.name}: one hash, and each system plays the others' replays`, async () => {
    writeInput(scene.actions);
    const play = [scene.name, "--seed", "7", "--steps", `${STEPS}`, "--input", "input.json"];
    const hash = await hashOf("linux", ...play);
    assert.notEqual(hash, await hashOf("linux", scene.name, "--seed", "7", "--steps", "0"));
    for (const recorder in systems) {
      const replay = `${scene.name}-${recorder}.replay`;
      assert.equal(await hashOf(recorder, ...play, "--record", replay), hash, `played on ${recorder}`);
      for (const player of Object.keys(systems).filter((system) => system !== recorder))
        assert.equal(await hashOf(player, replay), hash, `${replay} on ${player}`);
    }
  });

  test(`${scene.name}: each level and example has one hash`, async () => {
    const odd = [];
    for (const start of startsOf(scene)) {
      const play = [scene.name, "--set", start, "--steps", `${SHORT_STEPS}`];
      const hash = await hashOf("linux", ...play);
      for (const system of ["windows", "web"]) if ((await hashOf(system, ...play)) !== hash) odd.push(`${start} on ${system}`);
    }
    assert.deepEqual(odd, []);
  });
}
