// Runs build/web's own program under Node as `rumpus run` runs on the desktop.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const zlib = require("node:zlib");

const root = path.resolve(__dirname, "../..");

/** @typedef {{status: number, stdout: string, stderr: string}} Outcome */

/**
 * Arguments that name files are copied in, and whatever is written is copied out.
 * @returns {(words: string[]) => Promise<Outcome>}
 */
function openWebBuild() {
  const program = new WebAssembly.Module(zlib.gunzipSync(fs.readFileSync(`${root}/build/web/rumpus.bin`)));
  const scripts = ["build/cross/web/game/rumpus.js", "src/base/os/web/disk.js"]
    .map((file) => fs.readFileSync(`${root}/${file}`, "utf8"))
    .join("\n");
  const { createRumpus, Disk } = new Function("window", "document", `${scripts}; return {createRumpus, Disk}`)({}, {});
  return async (words) => {
    const outcome = { status: 0, stdout: "", stderr: "" };
    const disk = new Disk();
    for (const word of words) if (fs.statSync(word, { throwIfNoEntry: false })?.isFile()) disk.write(word, fs.readFileSync(word));
    const given = disk.lastChange;
    const game = await createRumpus({
      disk,
      page: { alert() {} },
      print: (line) => (outcome.stdout += `${line}\n`),
      printErr: (line) => (outcome.stderr += `${line}\n`),
      quit: (status) => (outcome.status = status),
      instantiateWasm: (imports, receive) => WebAssembly.instantiate(program, imports).then(receive),
    });
    game.callMain(words);
    for (const [file, entry] of disk.entries) if (entry.changed > given) fs.writeFileSync(file, entry.bytes);
    return outcome;
  };
}

/**
 * Each level of a scene from `rumpus list --json`, and each choice of its other options, as values for --set.
 * @param {{values: Object<string, {min?: number, max?: number, choices?: string[]}>}} scene @returns {string[]}
 */
function startsOf(scene) {
  return Object.entries(scene.values).flatMap(([option, { max, choices = [] }]) =>
    (option === "level" ? Array.from({ length: max }, (_, i) => i + 1) : choices).map((value) => `${option}=${value}`),
  );
}

module.exports = { root, openWebBuild, startsOf };
