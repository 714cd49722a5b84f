// An embed's shadow root: what it takes from the page around it, and what it keeps from that page.

import { styles } from "./built/index.js";
import { themeOf } from "./surroundings.js";

// A <style> element would be void under a strict CSP.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export class Box {
  #element;
  #probe = part("i", "probe");
  #box = part("div", "embed");

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#probe.addEventListener("transitionend", () => this.paint());
    for (const name of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
      this.#box.addEventListener(name, keepFromShortcuts);
    }
  }

  /**
   * Takes the place of the element's own content.
   * @param {string} lang
   * @param {string} ariaLabel
   */
  show(lang, ariaLabel) {
    const shadow = this.#element.shadowRoot ?? this.#element.attachShadow({ mode: "open" });
    if (!this.#box.parentNode) {
      shadow.adoptedStyleSheets = [sheet];
      shadow.replaceChildren(this.#probe, this.#box);
    }
    Object.assign(this.#box, { role: "group", lang, ariaLabel });
    this.paint();
  }

  paint() {
    const chosen = this.#element.getAttribute("theme") ?? "";
    this.#box.dataset.theme = ["light", "dark"].includes(chosen) ? chosen : themeOf(this.#probe);
  }

  /** Empties the box, and gives an element for a player to draw in. */
  newRoot() {
    const root = document.createElement("div");
    this.#box.replaceChildren(root);
    return root;
  }

  /** @param {string} message */
  fail(message) {
    this.#box.replaceChildren(Object.assign(part("p", "failure"), { role: "alert", textContent: message }));
  }

  /** A shadow root cannot be taken off, but a slot shows the element's own content again. */
  remove() {
    this.#box.parentNode?.replaceChildren(document.createElement("slot"));
  }
}

/**
 * Many sites turn the page on an arrow key, or start a search on a letter. They spare their own
 * fields, but cannot tell that the focus is in one of ours.
 * @param {KeyboardEvent} event
 */
function keepFromShortcuts(event) {
  const isField = /** @type {Element} */ (event.target).matches("textarea, input, select");
  if (event.key !== "Escape" && (isField || event.defaultPrevented)) event.stopPropagation();
}

/** @type {(tag: string, className: string) => HTMLElement} */
function part(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}
