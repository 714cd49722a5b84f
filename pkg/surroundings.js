// What an embed takes from the page around it.

/** @import { words } from "./built/index.js" */

/**
 * The nearest `lang`, or else the reader's own language.
 * @param {Element} element
 * @returns {keyof typeof words}
 */
export function languageOf(element) {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute("lang") ?? navigator.language;
  if (!/^zh\b/i.test(tag.replace("_", "-"))) return "en";
  return /^zh[-_](hant|tw|hk|mo)/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

/**
 * Every site has its own switch for a dark theme, but in all of them the text turns light.
 * @param {Element} probe Its colour is that of the text, as `color(srgb R G B)`.
 */
export function themeOf(probe) {
  const [red, green, blue] = (getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).map(Number);
  return 0.3 * red + 0.6 * green + 0.1 * blue > 0.55 ? "dark" : "light";
}

/**
 * The element's setting, the page's, or the sandbox that lies beside this file unless a bundler has
 * moved it. Empty if there is none.
 * @param {Element} element
 */
export function sandboxOf(element) {
  const own = import.meta.url;
  const address =
    element.getAttribute("sandbox") ??
    document.querySelector("meta[name=heaplab-sandbox]")?.getAttribute("content") ??
    (own.endsWith("/surroundings.js") ? own.replace(/surroundings\.js$/, "sandbox.html") : "");
  const url = address && URL.parse(address, document.baseURI);
  return url && /^https?:$/.test(url.protocol) ? url.href.split("#")[0] : "";
}
