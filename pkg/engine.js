// Makes instances of the two WebAssembly builds. Each is fetched and compiled once.

import { builds } from "./built/index.js";

/** @type {Partial<Record<keyof typeof builds, Promise<WebAssembly.Module>>>} */
const modules = {};

/** @param {keyof typeof builds} name */
export async function instantiate(name) {
  const { glue, wasm } = builds[name];
  const compiled = (modules[name] ??= compile(wasm));
  // The network may be back by the next call.
  compiled.catch(() => delete modules[name]);
  const [{ default: create }, module] = await Promise.all([glue(), compiled]);
  const engine = create();
  await engine({ module_or_path: module });
  return engine;
}

/**
 * Not by streaming, which fails unless the host gives the right MIME type.
 * @param {URL} url
 */
async function compile(url) {
  return WebAssembly.compile(await bytesOf(url));
}

/** @param {URL} url */
export async function bytesOf(url) {
  // Node cannot fetch a file. A bundler would trip over an import of this module.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && url.protocol === "file:") return files.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}
