// Links, as docs/browser.md describes them. All is after the #, which a browser sends to no server.
"use strict";

const LONGEST_LINK = 100000;
const LARGEST_LINKED_FILE = 32 * 1024 * 1024;

/**
 * Gathers a stream, and fails as soon as it passes `limit` bytes.
 * @param {ReadableStream<Uint8Array>} stream @param {number} limit @returns {Promise<Uint8Array>}
 */
async function readStream(stream, limit = Infinity) {
  const parts = [];
  const reader = stream.getReader();
  for (let size = 0, part; !(part = await reader.read()).done; parts.push(part.value))
    if ((size += part.value.length) > limit) throw new RangeError();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {string} options @param {string} name @param {Uint8Array} file @returns {Promise<string>} */
async function makeLink(options, name, file) {
  const page = location.href.replace(/[?#].*/, "");
  if (!name) return `${page}#${new URLSearchParams(options)}`;
  const packed = await readStream(new Blob([file]).stream().pipeThrough(new CompressionStream("gzip")));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const world = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${page}#${new URLSearchParams({ name, world })}`;
}

/** @param {string} text @returns {Promise<Uint8Array>} */
async function unpackWorld(text) {
  try {
    const base64 = text.replaceAll("-", "+").replaceAll("_", "/").replaceAll(" ", "+");
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    return await readStream(packed.stream().pipeThrough(new DecompressionStream("gzip")), LARGEST_LINKED_FILE);
  } catch (cause) {
    throw new Error(
      cause instanceof RangeError
        ? "The world in this link is larger than the limit of 32 MB."
        : "The world in this link is damaged. Was the link cut short?",
    );
  }
}

/**
 * The command line that a link stands for. Whatever is not the page's own is an option, for the game to check.
 * @param {URLSearchParams} link
 * @param {(name: string, bytes: Uint8Array) => string} keepFile Returns the file's path.
 * @returns {Promise<string[]>}
 */
async function linkArguments(link, keepFile) {
  const words = [];
  for (const [key, value] of link)
    if (key === "seed") words.push(`--seed=${value}`);
    else if (!["scene", "world", "name", "gpu"].includes(key)) words.push(`--set=${key}=${value}`);
  const subject = link.has("world")
    ? keepFile(link.get("name") || "World.json", await unpackWorld(link.get("world")))
    : link.get("scene");
  return subject ? [...words, "--", subject] : words;
}
