// The main path in an ordinary Firefox. Playwright drives only its own patched one, and its
// `moz-firefox` channel sends a command that Firefox 157 does not know, so Puppeteer drives this.

import puppeteer from "puppeteer-core";
import which from "which";
import { LOADER, SCENE, STRICT_CSP, block, expect, test as base } from "./blog.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  tab: async ({}, use) => {
    // `cargo xtask` always sets FIREFOX.
    const executablePath = process.env.FIREFOX || which.sync("firefox", { nothrow: true }) || which.sync("firefox-esr");
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1000, height: 1000 },
      extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    });
    const [tab, errors] = [await browser.newPage(), []];
    tab.on("pageerror", (error) => errors.push(String(error)));
    await use(tab);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test("in Firefox, under a strict CSP, a reader plays, edits and resets an embed that follows the theme", async ({ tab, serve }) => {
  test.slow();
  const { origin, routes } = await serve();
  routes.get("/post", (_, response) => {
    response.set("Content-Security-Policy", STRICT_CSP).send(`<!doctype html><html lang="en">${LOADER}${block()}`);
  });
  const find = (selector) => tab.waitForSelector(`heap-lab >>> ${selector}`, { visible: true });
  const click = async (selector) => (await find(selector)).click();
  const expectOf = (selector, read) => expect.poll(async () => (await find(selector)).evaluate(read), { timeout: 20_000 });
  const expectTheme = (theme) => expectOf(".embed", (box) => getComputedStyle(box).colorScheme).toBe(theme);
  const card = (name) => `[data-target="card:${name}"]`;

  await tab.goto(`${origin}/post`);
  await tab.waitForSelector("body > pre", { hidden: true });
  await expectOf(card("Key"), (card) => card.ariaLabel).toBe("Key, weak, 256 KB, Eden");
  await expectTheme("light");
  await tab.evaluate(() => (document.body.style.color = "white"));
  await expectTheme("dark");

  await (await find("select")).select(await (await find("select")).evaluate((speed) => speed.lastChild.value));
  await click("[aria-label=Play]");
  await expectOf(".sentence", (sentence) => sentence.textContent).toBe("Key is gone.");

  const reset = async () => {
    await click(".foot button");
    await expectOf("input[type=range]", (position) => position.value).toBe("2");
  };
  await reset();
  const ends = await Promise.all(['[aria-label="New arrow from List"]', card("Key")].map(find));
  const [from, to] = await Promise.all(ends.map((end) => end.clickablePoint()));
  await tab.mouse.move(from.x, from.y);
  await tab.mouse.down();
  await tab.mouse.move(to.x, to.y, { steps: 4 });
  await tab.mouse.up();
  await expectOf(card("Key"), (card) => card.ariaLabel).toContain("strong");

  await click(".foot [aria-pressed]");
  await (await find("textarea")).evaluate((editor) => (editor.focus(), editor.select()));
  await tab.keyboard.type("new Typed");
  await expectOf(card("Typed"), (card) => card.ariaLabel).toContain("garbage");
  await reset();
  await expectOf("textarea", (editor) => editor.value).toBe(SCENE);
});
