// `check` and `run`. Each call has a fresh instance, so a large scene's memory goes with it.

import { builds } from "./built/index.js";
import { bytesOf, instantiate } from "./engine.js";

const SLICE_MILLISECONDS = 7;

/** @type {ReturnType<typeof bytesOf> | undefined} */
let library;

/** @type {typeof import("./heaplab.js").check} */
export async function check(text, { lang = "en" } = {}) {
  expect(typeof text === "string", "the text must be a string");
  return (await instantiate("full")).check(text, String(lang));
}

/** @type {typeof import("./heaplab.js").run} */
export async function run(text, { jdk, flags, lang = "en", main, args = [], stdin = "", signal } = {}) {
  expect(typeof text === "string", "the text must be a string");
  expect(jdk === undefined || jdk === jdk >>> 0, "jdk must be a number, such as 17");
  expect(flags === undefined || typeof flags === "string", "flags must be one string");
  expect(main === undefined || typeof main === "string", "main must be a string");
  expect(Array.isArray(args) && args.every((one) => typeof one === "string"), "args must be an array of strings");
  expect(typeof stdin === "string", "stdin must be a string");
  const options = [jdk, flags, String(lang), main, args, stdin];
  const engine = await instantiate("full");
  if (!engine.isJava(text)) return engine.run(text, options);

  const java = new engine.JavaRun(text, options, new Uint8Array(await classLibrary()));
  for (;;) {
    await nextTask();
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MILLISECONDS;
    do {
      const outcome = java.advance();
      if (outcome) return outcome;
    } while (performance.now() < end);
  }
}

function classLibrary() {
  const url = new URL("./built/library.bin", import.meta.url);
  // The module's name changes with each release, so no cache pairs it with an older library.
  url.search = builds.full.wasm.pathname.slice(-13);
  library ??= bytesOf(url);
  // The network may be back by the next call.
  library.catch(() => (library = undefined));
  return library;
}

/** Lets the page draw and answer. A timer would add 4 ms to each slice, and far more in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** @type {(holds: boolean, rule: string) => void} */
function expect(holds, rule) {
  if (!holds) throw new TypeError(`heaplab: ${rule}`);
}
