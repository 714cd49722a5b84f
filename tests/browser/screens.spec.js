import { PHONE, expect, test } from "./sandbox.js";

/** It has every kind of card, arrow and queue. */
const BUSY = [
  "local list = new List 256k",
  "List.cache = soft new Image 256k",
  "List.key = weak new Key 256k queue Stale",
  "static hero = new Hero 256k finalize",
  "static hero = null",
  "garbage 3 256k",
  "start",
  "gc minor",
];

async function expectOneScreen(sandbox) {
  const controls = ["Minor GC", "Full GC", "Play", "Share"].map((name) => sandbox.button(name));
  for (const part of [sandbox.canvas, sandbox.strip, sandbox.sentence, sandbox.position, ...controls]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const { width, height } = sandbox.page.viewportSize();
  const extent = await sandbox.page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  expect(extent).toEqual([width, height]);
}

test("graph, strip, sentence and controls share one screen at 1280×800, with both panels open", async ({ sandbox }) => {
  await sandbox.open(...BUSY);
  await sandbox.press("Scene", "Details");
  await expectOneScreen(sandbox);
});

test("no element has a style attribute, which a strict CSP would void", async ({ sandbox, page }) => {
  await sandbox.open(...BUSY);
  await sandbox.press("Scene");
  await sandbox.drag(sandbox.card("Image"), await sandbox.emptySpace());
  await sandbox.card("List").click();
  await sandbox.stepTo("is copied");
  await sandbox.arrow("List.cache").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator("[style]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("graph, strip, sentence and controls share one screen", async ({ sandbox }) => {
    await sandbox.open(...BUSY);
    await expectOneScreen(sandbox);
  });

  test("two taps make an arrow, and two cut one", async ({ sandbox }) => {
    await sandbox.open();
    await sandbox.handle("Shop").tap();
    await sandbox.card("Item").tap();
    await expect(sandbox.arrow("Shop.ref")).toHaveAccessibleName(/strong reference to Item/);
    await sandbox.arrow("Item.photo").tap();
    await sandbox.button("Cut").tap();
    await sandbox.expectCard("Photo", /garbage/);
  });

  for (const [state, reach] of Object.entries({
    "in a collection": (sandbox) => sandbox.stepTo("is copied"),
    "in an arrow's menu": (sandbox) => sandbox.arrow("List.cache").tap(),
    "in the options": (sandbox) => sandbox.press("Options"),
    "in the scene": (sandbox) => sandbox.press("Scene"),
    "in the details": async (sandbox) => {
      await sandbox.run("Minor GC");
      await sandbox.card("List").tap();
    },
  })) {
    test(`text is at least 12 px and targets at least 44 px ${state}`, async ({ sandbox, page }) => {
      await sandbox.open(...BUSY);
      await reach(sandbox);
      const { texts, targets } = await page.evaluate(measureOnScreen);
      expect(Math.min(texts.length, targets.length)).toBeGreaterThan(20);
      expect.soft(texts.filter(({ size }) => size < 11.95)).toEqual([]);
      expect(targets.filter(({ size }) => size < 43.95)).toEqual([]);
    });
  }
});

/** Runs in the page. Sizes are in screen pixels, after any scaling of the picture. */
function measureOnScreen() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const hasText = (element) =>
    element.matches("select, textarea, input[type=text]") ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const texts = shown("body *").filter(hasText).map((element) => ({
    what: element.textContent,
    size: parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1),
  }));
  // A name inside a sentence is as large as its line, as WCAG allows.
  const controls = shown("button:not(.name), [role=button], input, select");
  const targets = controls.filter((element) => getComputedStyle(element).pointerEvents !== "none").map((element) => {
    const { width, height } = element.getBoundingClientRect();
    return { what: element.ariaLabel ?? element.textContent, size: Math.min(width, height) };
  });
  return { texts, targets };
}
