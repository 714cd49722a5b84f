// The loader. It defines <heap-lab>, puts one beside each scene block, and fetches the player only
// when an embed nears the screen. Its types are in heaplab.d.ts.

/** @import { Embed, Texts } from "./element.js" */

/** @type {typeof import("./api.js").check} */
export const check = async (text, options) => (await import("./api.js")).check(text, options);

/** @type {typeof import("./api.js").run} */
export const run = async (text, options) => (await import("./api.js")).run(text, options);

const FLAGS = ["autoplay", "readonly", "predict"];
const OPTIONS = [...FLAGS, "lang", "theme", "mark", "panels"];
const LABELLED =
  "[class*=language-heaplab i], .lang-heaplab, code.heaplab, [data-lang=heaplab i], [data-language=heaplab i]";
// What Hexo, Hugo, VitePress, Docusaurus and Jekyll put around a block.
const WRAPPER = ".highlight:not(pre, :has(p)), .theme-code-block, div[class^=language-]:has(> pre)";

if (globalThis.customElements && !customElements.get("heap-lab")) install();

function install() {
  /** @type {WeakMap<Element, HeapLab>} */
  const owners = new WeakMap();
  const nearness = new IntersectionObserver(
    (entries) => entries.forEach((at) => at.isIntersecting && owners.get(at.target)?.wake()),
    { rootMargin: "400px" },
  );
  const watch = (/** @type {Element} */ target, /** @type {HeapLab} */ owner) => {
    owners.set(target, owner);
    nearness.observe(target);
  };

  class HeapLab extends HTMLElement {
    static observedAttributes = [...OPTIONS, "src", "link", "sandbox"];
    /** @type {Texts} Kept here, so that they outlive a panic. */
    #texts = {};
    /** @type {Promise<Embed> | undefined} */
    #embed;

    connectedCallback() {
      // A property that was set before this class existed hides the setter.
      const early = Object.getOwnPropertyDescriptor(this, "scene");
      if (early && Reflect.deleteProperty(this, "scene")) this.scene = early.value;
      watch(this, this);
      // Its new place may have another language.
      this.attributeChangedCallback();
    }

    async disconnectedCallback() {
      // Being moved is no reason to stop.
      await 0;
      if (this.isConnected) return;
      nearness.unobserve(this);
      this.#embed?.then((embed) => embed.stop(), Boolean);
      this.#embed = undefined;
    }

    attributeChangedCallback() {
      this.#embed?.then((embed) => embed.refresh(), Boolean);
    }

    get scene() {
      return this.#texts.current ?? this.#texts.given ?? "";
    }

    set scene(text) {
      Object.assign(this.#texts, { given: text, current: undefined });
      this.attributeChangedCallback();
    }

    wake() {
      if (this.#embed) return this.#embed;
      this.#embed = import("./element.js").then(({ Embed }) => new Embed(this, this.#texts));
      this.#embed.catch(({ message }) => {
        this.dispatchEvent(new CustomEvent("heaplab:error", { bubbles: true, detail: { message } }));
      });
      return this.#embed;
    }

    /** @param {string} text */
    async load(text) {
      this.scene = text;
      return (await this.wake()).update();
    }
    play = async () => (await this.wake()).play();
    pause = async () => (await this.wake()).send((player) => player.pause());
    reset = async () => (await this.wake()).send((player) => player.reset());
    step = async (by = 1) => (await this.wake()).send((player) => player.step(by));
    seek = async (/** @type {number | string} */ to) => (await this.wake()).seek(to);
  }
  for (const name of HeapLab.observedAttributes) {
    if (name in HeapLab.prototype) continue;
    const isFlag = FLAGS.includes(name);
    Object.defineProperty(HeapLab.prototype, name, {
      get() {
        return isFlag ? this.hasAttribute(name) : (this.getAttribute(name) ?? "");
      },
      set(value) {
        if (isFlag) this.toggleAttribute(name, value === "" || Boolean(value));
        else this.setAttribute(name, value ?? "");
      },
    });
  }
  customElements.define("heap-lab", HeapLab);

  /** @type {Map<HTMLElement, { text: string, lab: HeapLab, undo: (() => void)[] }>} */
  const blocks = new Map();
  function scan() {
    // Until Docusaurus has hydrated, React takes a new element for an error.
    if (document.documentElement.dataset.hasHydrated === "false") return;
    for (const [pre, { text, lab, undo }] of blocks) {
      if (pre.isConnected && lab.isConnected && text === textOf(pre)) continue;
      lab.remove();
      undo.forEach((restore) => restore());
      nearness.unobserve(pre);
      blocks.delete(pre);
    }
    for (const pre of document.querySelectorAll("pre")) {
      const isLabelled = (pre.querySelector("code") ?? pre).closest(LABELLED);
      if (blocks.has(pre) || pre.querySelector("pre")) continue;
      if (!(isLabelled || /heaplab/i.test(pre.textContent ?? ""))) continue;
      const text = textOf(pre);
      const heading = /^\s*#[^\S\n]*heaplab(?!\S)(.*)/i.exec(text);
      const isNumbering = /^[\d\s]+$/.test(text);
      if ((heading || (isLabelled && !isNumbering)) && !pre.closest("heap-lab, [contenteditable]")) {
        upgrade(pre, text, heading?.[1] ?? "");
      }
    }
  }

  /** @type {(pre: HTMLElement, text: string, options: string) => void} */
  function upgrade(pre, text, options) {
    const lab = new HeapLab();
    lab.scene = text;
    for (const [name, value = ""] of options.split(/\s+/).map((option) => option.split("="))) {
      if (OPTIONS.includes(name)) lab.setAttribute(name, value);
    }
    // Inside its wrapper, a framework that owns the page neither trips over it nor leaves it behind.
    const wrapper = /** @type {HTMLElement | null} */ (pre.closest(WRAPPER));
    (wrapper?.lastElementChild ?? pre).after(lab);
    /** @type {(() => void)[]} */
    const undo = [];
    const restyle = (/** @type {HTMLElement} */ { style }, /** @type {string} */ rules) => {
      const old = style.cssText;
      undo.unshift(() => (style.cssText = old));
      style.cssText = rules;
    };
    lab.addEventListener("heaplab:ready", () => {
      const code = /** @type {HTMLElement[]} */ (wrapper ? [...wrapper.children] : [pre]);
      code.forEach((part) => restyle(part, part === lab ? "visibility:visible" : "display:none!important"));
      // Its ::before must go too, and as one tab of several it keeps the site's `display`.
      if (wrapper) restyle(wrapper, "all:unset!important;display:revert-layer!important;visibility:hidden!important");
    });
    blocks.set(pre, { text, lab, undo });
    watch(pre, lab);
  }

  let timer = setTimeout(scan);
  new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(scan);
  }).observe(document, { childList: true, characterData: true, subtree: true, attributeFilter: ["data-has-hydrated"] });
}

/** A block's text without line numbers, whether its lines end in newlines or in <br>. */
function textOf(/** @type {Element} */ pre) {
  const copy = /** @type {Element} */ (pre.cloneNode(true));
  copy.querySelectorAll("br").forEach((br) => br.replaceWith("\n"));
  copy.querySelectorAll(".ln, .lineno, [style*=user-select], button").forEach((extra) => extra.remove());
  return copy.textContent ?? "";
}
