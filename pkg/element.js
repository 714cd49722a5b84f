// A <heap-lab> that has woken: its shadow root, its instance of the player, and its events.

import { styles, words } from "./built/index.js";
import { instantiate } from "./engine.js";
import { exampleIn, fetchScene } from "./source.js";
import { languageOf, sandboxOf, themeOf } from "./surroundings.js";

/** @import { Host, Player } from "./built/index.js" */
/** @import { Step } from "./heaplab.js" */
/** @import { Say } from "./source.js" */

/** @typedef {{ given?: string, current?: string }} Texts The author's text, and the reader's. */

const USUAL_PANELS = ["toolbar", "graph", "legend", "strip", "sentence", "timeline"];
const FULL_PANELS = ["inspector", "queues", "log", "chart"];
const PANELS = [...USUAL_PANELS, "scene", ...FULL_PANELS];
/** A second panic sooner than this after a restart will only come again. */
const RELAPSE_MS = 2000;

// A <style> element would be void under a strict CSP.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/**
 * @param {HTMLElement} element
 * @param {Texts} texts
 */
export async function start(element, texts) {
  const session = new Session(element, texts);
  await session.update();
  return session;
}

export class Session {
  #element;
  #texts;
  #probe = part("i", "probe");
  #box = part("div", "embed");
  #language = new MutationObserver(() => this.update());
  #sight = new IntersectionObserver((entries) => this.#autoplay(entries), { threshold: 0.3 });
  /** @type {Promise<unknown>} Changes take effect in the order that they were asked for. */
  #queue = Promise.resolve();
  /** @type {Record<string, string>} */
  #words = {};
  /** @type {{ build: string, player: Player, source?: string, example?: string, isLoaded?: boolean } | undefined} */
  #running;
  /** @type {Step | undefined} */
  #step;
  #crashedAt = -Infinity;
  #isStopped = false;

  /**
   * @param {HTMLElement} element
   * @param {Texts} texts
   */
  constructor(element, texts) {
    this.#element = element;
    this.#texts = texts;
    this.#probe.addEventListener("transitionend", () => this.#paint());
    this.#language.observe(document.documentElement, { attributeFilter: ["lang"] });
    // Many sites turn the page on an arrow key, or start a search on a letter.
    this.#box.addEventListener("keydown", (event) => {
      const isField = /** @type {Element} */ (event.target).matches("textarea, input, select");
      if (event.key !== "Escape" && (isField || event.defaultPrevented)) event.stopPropagation();
    });
  }

  /** Brings the player in line with the element's attributes and text. */
  update() {
    return this.#next(() => this.#update());
  }

  /** @param {(player: Player) => void} command */
  send(command) {
    return this.#next(async () => this.#running && command(this.#running.player));
  }

  /** @param {number | string} to A step's number, or a mark. */
  seek(to) {
    const step = Math.min(Math.max(Number(to), 0), 2 ** 31);
    return this.send((player) => (typeof to === "string" ? player.visit(to) : player.seek(step)));
  }

  stop() {
    this.#isStopped = true;
    this.#language.disconnect();
    this.#sight.disconnect();
    this.#clear();
    this.#box.remove();
    this.#probe.remove();
  }

  /** @param {() => Promise<unknown>} task */
  #next(task) {
    const done = this.#queue.then(task).then(nextTask).then(() => this.#step);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #update() {
    const option = (/** @type {string} */ name) => this.#element.getAttribute(name) ?? undefined;
    const isOn = (/** @type {string} */ name) => ![undefined, "false"].includes(option(name));
    const language = languageOf(this.#element);
    const panels = option("panels")?.match(/[^\s,]+/g) ?? USUAL_PANELS;
    const build = panels.some((panel) => FULL_PANELS.includes(panel)) ? "full" : "player";
    // Until these have come, the element's own content stays on show.
    const [catalogue, engine] = await Promise.all([
      words[language](),
      this.#running?.build === build ? undefined : instantiate(build),
    ]);
    if (this.#isStopped) return;
    this.#words = catalogue.default;
    const hasNewLanguage = this.#box.lang !== language;
    this.#box.lang = language;
    this.#show();
    if (engine) {
      this.#clear();
      const [root, host] = [this.#box.appendChild(document.createElement("div")), this.#host()];
      const running = { build, player: new engine.Player(root, host) };
      host.crashed = () => this.#running === running && this.#recover();
      this.#running = running;
    }
    const running = this.#running;
    if (!running) return;
    running.player.configure(language, isOn("readonly"), isOn("predict"), panels.join(" "), sandboxOf(this.#element));

    const source = JSON.stringify([this.#texts.given, option("src"), option("link"), option("mark")]);
    const isUntouchedExample = running.example !== undefined && running.example === this.#texts.current;
    const isCurrent = running.source === source && this.#texts.current !== undefined;
    if (isCurrent && !(hasNewLanguage && isUntouchedExample)) return;
    try {
      const name = panels.find((panel) => !PANELS.includes(panel));
      if (name) throw new Error(this.#say("embed.no_panel", { name, names: PANELS.join(", ") }));
      await this.#load(running, option, running.source === undefined ? this.#texts.current : undefined);
      running.source = source;
      if (isOn("autoplay")) this.#sight.observe(this.#element);
    } catch (error) {
      this.#fail(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {{ player: Player, example?: string, isLoaded?: boolean }} running
   * @param {(name: string) => string | undefined} option
   * @param {string | undefined} edited What the reader had made of the scene before a restart.
   */
  async #load(running, option, edited) {
    const [src, link] = [option("src"), option("link")];
    const text = this.#texts.given ?? (src ? await fetchScene(src, this.#say) : "");
    const example = await exampleIn(text, this.#say);
    if (this.#running !== running) return;
    running.isLoaded = false;
    if (link && !text) {
      const problem = running.player.follow(link.slice(link.indexOf("#") + 1));
      if (problem) throw new Error(problem);
    } else {
      running.player.load(example ?? text, example !== undefined, option("mark"));
    }
    await nextTask();
    if (this.#running !== running) return;
    running.example = example && this.#texts.current;
    running.isLoaded = true;
    if (edited !== undefined && edited !== this.#texts.current) running.player.restore(edited);
    this.#emit("ready", this.#step);
  }

  /** @returns {Host} */
  #host() {
    return {
      word: (key) => this.#words[key],
      crashed() {},
      edited: (text) => {
        this.#texts.current = text;
        if (this.#running?.isLoaded) this.#emit("edit", { text });
      },
      shown: (step, steps, line, phase, sentence, playing) => {
        const shown = { step, steps, line, phase: phase.replace("phase.", ""), sentence, playing };
        if (JSON.stringify(shown) !== JSON.stringify(this.#step)) this.#emit("step", (this.#step = shown));
      },
    };
  }

  #show() {
    const shadow = this.#element.shadowRoot ?? this.#element.attachShadow({ mode: "open" });
    if (!this.#box.parentNode) {
      shadow.adoptedStyleSheets = [sheet];
      shadow.replaceChildren(this.#probe, this.#box);
    }
    Object.assign(this.#box, { role: "group", ariaLabel: this.#say("embed.label") });
    this.#paint();
  }

  #paint() {
    const chosen = this.#element.getAttribute("theme") ?? "";
    this.#box.dataset.theme = ["light", "dark"].includes(chosen) ? chosen : themeOf(this.#probe);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #autoplay(entries) {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    this.#sight.disconnect();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.send((player) => player.play());
  }

  /** The instance has panicked, and must not be called again. */
  #recover() {
    this.#running = undefined;
    const isRelapse = performance.now() - this.#crashedAt < RELAPSE_MS;
    this.#crashedAt = performance.now();
    if (isRelapse) this.#fail(`${this.#say("embed.crashed")}\n\n${this.#texts.current || (this.#texts.given ?? "")}`);
    else this.update();
  }

  /** @param {string} message */
  #fail(message) {
    this.#clear();
    this.#box.append(Object.assign(part("p", "failure"), { role: "alert", textContent: message }));
    this.#emit("error", { message });
  }

  #clear() {
    this.#running?.player.destroy();
    this.#running = this.#step = undefined;
    this.#box.replaceChildren();
  }

  /** @type {Say} */
  #say = (key, holes = {}) => this.#words[key].replace(/%\{(\w+)\}/g, (_, name) => holes[name]);

  /**
   * Not at once, since a listener may call back into the player.
   * @param {string} name
   * @param {unknown} detail
   */
  #emit(name, detail) {
    const event = new CustomEvent(`heaplab:${name}`, { bubbles: true, composed: true, detail });
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }
}

/** By then the player has drawn what it was told. */
function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** @type {(tag: string, className: string) => HTMLElement} */
function part(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}
