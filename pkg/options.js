// What a <heap-lab>'s attributes ask for.

import { languageOf, sandboxOf } from "./surroundings.js";

const USUAL_PANELS = ["toolbar", "graph", "legend", "strip", "sentence", "timeline"];
const FULL_PANELS = ["inspector", "queues", "log", "chart"];
export const PANELS = [...USUAL_PANELS, "scene", ...FULL_PANELS];

/** @typedef {ReturnType<typeof optionsOf>} Options */

/** @param {Element} element */
export function optionsOf(element) {
  const text = (/** @type {string} */ name) => element.getAttribute(name) || undefined;
  const isOn = (/** @type {string} */ name) => ![null, "false"].includes(element.getAttribute(name));
  const panels = text("panels")?.match(/[^\s,]+/g) ?? USUAL_PANELS;
  /** @type {"full" | "player"} */
  const build = panels.some((panel) => FULL_PANELS.includes(panel)) ? "full" : "player";
  return {
    src: text("src"),
    link: text("link"),
    mark: text("mark"),
    autoplay: isOn("autoplay"),
    readonly: isOn("readonly"),
    predict: isOn("predict"),
    language: languageOf(element),
    sandbox: sandboxOf(element),
    panels,
    build,
  };
}
