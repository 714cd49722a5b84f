import { test as base, expect } from "@playwright/test";
import { fragmentOf } from "./link.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** Call it on a context to fail the test on a console message, an exception or a foreign request. */
  watch: async ({ baseURL }, use) => {
    const complaints = [];
    await use((context) => {
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) complaints.push(message.text());
      });
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("request", (request) => {
        const isForeign = new URL(request.url()).origin !== new URL(baseURL).origin;
        if (isForeign) complaints.push(`requested ${request.url()}`);
      });
    });
    expect(complaints).toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },

  sandbox: ({ page }, use) => use(new Sandbox(page)),

  /** Another reader, whose browser shares no storage with the first. */
  stranger: async ({ browser, watch }, use) => {
    const context = await browser.newContext();
    watch(context);
    await use(new Sandbox(await context.newPage()));
    await context.close();
  },
});

/** The page, as a reader of English finds things on it. */
export class Sandbox {
  constructor(page) {
    this.page = page;
    this.graph = page.getByRole("region", { name: "Object graph" });
    this.canvas = page.locator(".canvas");
    this.cards = page.locator(".card").getByRole("button", { name: /, / });
    this.strip = page.getByRole("img", { name: "The heap in address order" });
    this.sentence = page.locator(".sentence");
    this.position = page.getByRole("slider");
    this.phase = page.locator("[aria-current=step]");
    this.editor = page.getByRole("textbox", { name: "The scene's text" });
    this.details = page.getByRole("complementary", { name: "Details" });
    this.queues = page.getByRole("group", { name: "Queues" });
    this.notice = this.graph.getByRole("status");
  }

  /** Opens a link to these lines. With none, it is a first visit. */
  async open(...lines) {
    await this.goto(lines.length > 0 ? `./${fragmentOf(lines.join("\n"))}` : "./");
  }

  async goto(address) {
    await this.page.goto(address);
    await expect(this.sentence).not.toBeEmpty();
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  /** Its accessible name reads like "Cart, strong, 256 KB, S1, age 1". */
  card(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}, (?!\\w+ reference)`) });
  }

  /** Its accessible name reads like "Cart.item, weak reference to Item". */
  arrow(place) {
    const name = new RegExp(`^${RegExp.escape(place)}, \\w+ reference`);
    return this.page.getByRole("button", { name });
  }

  handle(from) {
    return this.button(`New arrow from ${from}`);
  }

  block(name) {
    return this.strip.locator(`[data-name="${name}"]:not(.leaving) rect`);
  }

  field(name) {
    return this.page.getByRole("textbox", { name });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async choose(name, label) {
    await this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  async enter(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  /** Presses the buttons of a gesture that plays, and skips to the end of the scene. */
  async run(...names) {
    await this.press(...names);
    await this.page.keyboard.press("End");
    await expect(this.page.locator(".seeking")).toHaveCount(0);
  }

  async changeArrow(place, choice) {
    await this.arrow(place).click();
    await this.button(choice, this.page.getByRole("dialog")).click();
  }

  /** Each end is a locator or a point. */
  async drag(from, to) {
    const [start, end] = await Promise.all([from, to].map((at) => ("x" in at ? at : centre(at))));
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** A point low in the graph, which small scenes leave empty. */
  async emptySpace() {
    const { x, y, width, height } = await this.canvas.boundingBox();
    return { x: x + width * 0.65, y: y + height * 0.75 };
  }

  /** Steps forward until the sentence says this. */
  async stepTo(words) {
    while (!(await this.sentence.textContent()).includes(words)) {
      const step = Number(await this.position.inputValue());
      await this.press("Step forward");
      await expect(this.position, `a step says "${words}"`).toHaveValue(String(step + 1));
    }
  }

  async expectCard(name, facts) {
    await expect(this.card(name)).toHaveAccessibleName(facts);
  }

  async expectCollected(...names) {
    for (const name of names) {
      await expect(this.card(name)).toHaveCount(0);
      await expect(this.block(name)).toHaveCount(0);
    }
  }

  async shareLink() {
    await this.press("Share");
    await expect(this.field("Link")).toHaveValue(/#/);
    return this.field("Link").inputValue();
  }
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function distance(locator, point) {
  const { x, y } = await centre(locator);
  return Math.hypot(x - point.x, y - point.y);
}
