// `check` and `run`. Each call has a fresh instance, so a large scene's memory goes with it.

import { instantiate } from "./engine.js";

/** @type {typeof import("./heaplab.js").check} */
export async function check(text, { lang = "en" } = {}) {
  expect(typeof text === "string", "the text must be a string");
  return (await instantiate("full")).check(text, String(lang));
}

/** @type {typeof import("./heaplab.js").run} */
export async function run(text, { jdk, flags, lang = "en" } = {}) {
  expect(typeof text === "string", "the text must be a string");
  expect(jdk === undefined || jdk === jdk >>> 0, "jdk must be a number, such as 17");
  expect(flags === undefined || typeof flags === "string", "flags must be one string");
  return (await instantiate("full")).run(text, jdk, flags, String(lang));
}

/** @type {(holds: boolean, rule: string) => void} */
function expect(holds, rule) {
  if (!holds) throw new TypeError(`heaplab: ${rule}`);
}
