// Finds the text of an embed's scene.

import { examples } from "./built/index.js";

const MAX_BYTES = 4 << 20;

/** @typedef {(key: string, holes?: Record<string, string>) => string} Say */

/**
 * @param {string} address
 * @param {Say} say
 */
export async function fetchScene(address, say) {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`.trim());
    if (Number(response.headers.get("content-length")) > MAX_BYTES) {
      response.body?.cancel();
      throw new Error(say("embed.too_large"));
    }
    const text = await response.text();
    // A single-page site answers any address with its front page.
    if (/^\s*<(!doctype|html)/i.test(text)) throw new Error(say("embed.web_page"));
    return text;
  } catch (cause) {
    throw new Error(say("embed.unfetched", { address, cause: /** @type {Error} */ (cause).message }), { cause });
  }
}

/**
 * The example that a text stands for, if `example NAME` is its only statement.
 * @param {string} text
 * @param {Say} say
 */
export async function exampleIn(text, say) {
  const name = /^example\s+(\S+)$/i.exec(text.replace(/#.*/g, "").trim())?.[1];
  if (name === undefined) return undefined;
  const all = (await examples()).default;
  if (Object.hasOwn(all, name)) return all[name];
  throw new Error(say("embed.no_example", { name, names: Object.keys(all).join(", ") }));
}
