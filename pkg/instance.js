// One instance of the player, from its start until it is destroyed or panics.

/** @import { Engine, Player } from "./built/index.js" */
/** @import { Step } from "./heaplab.js" */

/**
 * @typedef {object} Owner
 * @property {(key: string) => string | undefined} word
 * @property {(text: string) => void} edited
 * @property {(step: Step) => void} stepped
 * @property {() => void} crashed
 */

export class Instance {
  /** @type {Step | undefined} */
  step;
  text = "";
  #root;
  /** @type {Player | undefined} */
  #player;
  #settle = () => {};

  /**
   * @param {Engine} engine
   * @param {HTMLElement} root
   * @param {Owner} owner
   */
  constructor(engine, root, owner) {
    this.#root = root;
    this.#player = new engine.Player(root, {
      word: owner.word,
      edited: (text) => this.#player && text !== this.text && owner.edited((this.text = text)),
      shown: (step, steps, line, phase, sentence, playing) => {
        const shown = { step, steps, line, phase: phase.replace("phase.", ""), sentence, playing };
        if (this.#player && JSON.stringify(shown) !== JSON.stringify(this.step)) owner.stepped((this.step = shown));
        this.#settle();
      },
      crashed: () => {
        if (!this.#player) return;
        // It must not be called again, even to destroy it.
        this.#player = undefined;
        this.#settle();
        owner.crashed();
      },
    });
  }

  /**
   * Resolves when the outcome is on screen, which takes many tasks in a long scene or on a slow
   * machine. One command at a time.
   * @param {(player: Player) => void} command
   * @returns {Promise<void>}
   */
  async tell(command) {
    if (!this.#player) return;
    command(this.#player);
    await new Promise((resolve) => {
      this.#settle = () => resolve(undefined);
      // With no width, nothing will be drawn.
      if (!this.#player || !this.#root.offsetWidth) setTimeout(resolve);
    });
  }

  destroy() {
    this.#player?.destroy();
    this.#player = undefined;
    this.#settle();
  }
}
