// A <heap-lab> that has woken. It keeps a player in line with the element's options and text.

import { Box } from "./box.js";
import { words } from "./built/index.js";
import { instantiate } from "./engine.js";
import { Instance } from "./instance.js";
import { PANELS, optionsOf } from "./options.js";
import { exampleIn, fetchScene } from "./source.js";

/** @import { Engine, Player } from "./built/index.js" */
/** @import { Step } from "./heaplab.js" */
/** @import { Options } from "./options.js" */
/** @import { Say } from "./source.js" */

/**
 * @typedef {object} Texts
 * @property {string} [given] The author's.
 * @property {string} [current] The reader's.
 * @property {number} [step] Where the reader is in it.
 * @property {string} [opened] What the reader began with.
 * @property {string} [source] Where that came from.
 */

/** A second panic sooner than this after a restart will only come again. */
const RELAPSE_MS = 2000;

export class Embed {
  #element;
  #texts;
  #box;
  #language = new MutationObserver(() => this.refresh());
  #sight = new IntersectionObserver((entries) => this.#seen(entries), { threshold: 0.3 });
  /** @type {Promise<unknown>} Changes take effect in the order that they were asked for. */
  #queue = Promise.resolve();
  /** @type {Record<string, string> | undefined} */
  #words;
  /** @type {Options | undefined} As last applied. */
  #options;
  /** @type {Instance | undefined} */
  #instance;
  #isExample = false;
  #isLoaded = false;
  #willPlay = false;
  #isStopped = false;
  #fragileUntil = 0;

  /**
   * @param {HTMLElement} element
   * @param {Texts} texts
   */
  constructor(element, texts) {
    this.#element = element;
    this.#texts = texts;
    this.#box = new Box(element);
    this.#language.observe(document, { attributeFilter: ["lang"], subtree: true });
    this.refresh();
  }

  /** Rejects if the player cannot be fetched. */
  update() {
    return this.#next(() => this.#update());
  }

  /** An update that nobody waits for. */
  refresh() {
    this.update().catch(({ message }) => this.#emit("error", { message }));
  }

  /** @param {(player: Player) => void} command */
  send(command) {
    return this.#next(() => this.#tell(command));
  }

  play() {
    // A player that is playing would not answer.
    return this.#next(async () => this.#instance?.step?.playing || this.#tell((player) => player.play()));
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
    this.#drop();
    this.#box.remove();
  }

  /** @param {() => Promise<unknown>} task */
  #next(task) {
    const done = this.#queue.then(task).then(() => this.#instance?.step);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {(player: Player) => void} command */
  async #tell(command) {
    // The first fetch failed, but this one may not.
    if (!this.#words) await this.#update();
    await this.#instance?.tell(command);
  }

  async #update() {
    const options = optionsOf(this.#element);
    const { language, build } = options;
    // Until these and the scene have come, the element's own content stays on show.
    const [catalogue, engine] = await Promise.all([
      words[language](),
      this.#instance && this.#options?.build === build ? undefined : instantiate(build),
    ]);
    this.#words = catalogue.default;
    try {
      await this.#apply(options, engine);
    } catch (error) {
      this.#fail(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {Options} options
   * @param {Engine | undefined} engine If the running one will not do.
   */
  async #apply(options, engine) {
    const { language, readonly, predict, panels, sandbox, src, link, mark, autoplay } = options;
    const [texts, last] = [this.#texts, this.#options];
    this.#options = options;
    const name = panels.find((panel) => !PANELS.includes(panel));
    if (name) throw new Error(this.#say("embed.no_panel", { name, names: PANELS.join(", ") }));

    const source = JSON.stringify([texts.given, src, link, mark]);
    const isSame = texts.source === source && texts.current !== undefined;
    const edited = isSame && texts.current !== texts.opened ? texts.current : undefined;
    const needsTranslating = this.#isExample && edited === undefined && language !== last?.language;
    const opens = engine || !isSame || needsTranslating;
    const text = opens ? (texts.given ?? (src ? await fetchScene(src, this.#say) : "")) : "";
    const example = await exampleIn(text, this.#say);
    if (this.#isStopped) return;

    this.#show();
    if (engine) this.#start(engine);
    const instance = this.#instance;
    if (!instance) return;
    if (opens) {
      [this.#isLoaded, this.#isExample] = [false, example !== undefined];
      if (edited === undefined) Object.assign(texts, { source, opened: text, current: text });
    }
    await instance.tell((player) => {
      player.configure(language, readonly, predict, panels.join(" "), sandbox);
      if (!opens) return;
      if (text || !link) return player.load(example ?? text, example !== undefined, mark);
      const problem = player.follow(link.slice(link.indexOf("#") + 1));
      if (problem) throw new Error(problem);
      if (mark) player.visit(mark);
    });
    if (opens) await this.#finishOpening(instance, edited);

    this.#willPlay = autoplay && (this.#willPlay || !isSame || !last?.autoplay);
    // Observing afresh makes it report at once.
    this.#sight.disconnect();
    if (!this.#isStopped) this.#sight.observe(this.#element);
  }

  /**
   * @param {Instance} instance
   * @param {string | undefined} edited What the reader had made of the scene before a restart.
   */
  async #finishOpening(instance, edited) {
    const opened = instance.text;
    if (edited !== undefined) {
      await instance.tell((player) => {
        player.restore(edited);
        if (this.#texts.step !== undefined) player.seek(this.#texts.step);
      });
    }
    if (this.#instance !== instance) return;
    Object.assign(this.#texts, { opened, current: instance.text });
    this.#isLoaded = true;
    this.#fragileUntil = Math.min(this.#fragileUntil, performance.now() + RELAPSE_MS);
    this.#emit("ready", instance.step);
    if (instance.step) this.#stepped(instance.step);
  }

  /** @param {Step} step */
  #stepped(step) {
    this.#texts.step = step.step;
    this.#emit("step", step);
  }

  /** @param {Engine} engine */
  #start(engine) {
    this.#drop();
    this.#instance = new Instance(engine, this.#box.newRoot(), {
      word: (key) => this.#words?.[key],
      stepped: (step) => this.#isLoaded && this.#stepped(step),
      edited: (text) => this.#isLoaded && this.#emit("edit", { text: (this.#texts.current = text) }),
      crashed: () => this.#recover(),
    });
  }

  #show() {
    this.#box.show(this.#options?.language ?? "", this.#say("embed.label"));
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #seen(entries) {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    // A hidden embed does not hear that the page has changed its theme.
    this.#box.paint();
    if (this.#willPlay && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
    this.#willPlay = false;
  }

  #recover() {
    const isRelapse = performance.now() < this.#fragileUntil;
    this.#fragileUntil = Infinity;
    this.#drop();
    if (isRelapse) this.#fail(`${this.#say("embed.crashed")}\n\n${this.#texts.current ?? ""}`);
    else this.refresh();
  }

  /** @param {string} message */
  #fail(message) {
    if (this.#isStopped) return;
    this.#drop();
    this.#show();
    this.#box.fail(message);
    this.#emit("error", { message });
  }

  #drop() {
    this.#instance?.destroy();
    this.#instance = undefined;
  }

  /** @type {Say} */
  #say = (key, holes = {}) => (this.#words?.[key] ?? key).replace(/%\{(\w+)\}/g, (_, name) => holes[name]);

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
