// What an embed costs a reader: bytes, requests, time while idle, and memory once it is gone.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GAP, PACKAGE, block, expect, test } from "./blog.js";
import budget from "./embed-budget.json" with { type: "json" };

const gzipped = (path) => gzipSync(readFileSync(path.replace("/pkg/", PACKAGE)), { level: 9 }).length;

test("the loader is within its budget", () => {
  const bytes = gzipped("/pkg/heaplab.js");
  console.log(`The loader is ${bytes} bytes gzipped, of ${budget.loaderBytesGzipped}.`);
  expect(bytes).toBeLessThanOrEqual(budget.loaderBytesGzipped);
});

test("all that a scene embed fetches is within its budget, and comes from the author's host", async ({ blog, lab, page }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url().replace(blog.origin, "")));
  await blog.open(block());
  await lab.expectWorking();
  await lab.press("Scene", "Full GC");
  await expect(lab.editor).toHaveValue(/gc full/);

  const bytes = blog.fetched().reduce((sum, path) => sum + gzipped(path), 0);
  console.log(`A scene embed fetches ${bytes} bytes gzipped, of ${budget.embedBytesGzipped}.`);
  expect(bytes).toBeLessThanOrEqual(budget.embedBytesGzipped);
  expect(requested.filter((url) => url !== "/favicon.ico").sort()).toEqual(["/post", ...blog.fetched()].sort());
});

test("nothing but the loader is fetched until an embed nears the screen", async ({ blog, lab, page }) => {
  await blog.open(GAP + block());
  await expect(lab.element).toBeAttached();
  await page.waitForLoadState("networkidle");
  expect(blog.fetched()).toEqual(["/pkg/heaplab.js"]);

  await page.locator("pre").evaluate((pre) => scrollTo(0, pre.offsetTop - innerHeight - 200));
  await blog.expectReady();
  await expect(lab.element).not.toBeInViewport();
});

test("20 embeds fetch each file once, work apart, and use no CPU while idle", async ({ blog, page, context }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await blog.open(block().repeat(20));
  await expect(page.locator("heap-lab")).toHaveCount(20);
  await page.locator("heap-lab").evaluateAll((labs) => Promise.all(labs.map((lab) => lab.pause())));
  await blog.lab(19).expectWorking();
  await expect(blog.lab(18).position).toHaveValue("2");
  expect(blog.fetched()).toEqual([...new Set(blog.fetched())]);

  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable");
  const work = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.filter(({ name }) => ["ScriptDuration", "LayoutCount", "RecalcStyleCount"].includes(name));
  };
  const worksSince = async (before) =>
    (await work()).filter(({ value }, index) => value !== before[index].value).map(({ name }) => name);
  const worksWithin = async (millis) => {
    const before = await work();
    await new Promise((resolve) => setTimeout(resolve, millis));
    return worksSince(before);
  };
  // The last step's motion has to end first. Any timer or frame would count as script time.
  await expect.poll(() => worksWithin(1500), { timeout: 10_000 }).toEqual([]);

  // Measured from before it starts, since on a busy machine a short play can end unseen.
  const idle = await work();
  await blog.lab(19).call("play");
  await expect.poll(() => worksSince(idle), "the same measure sees one that plays").toContain("ScriptDuration");
});

test("a removed embed is freed with its memory, even while it plays", async ({ blog, page }) => {
  await page.addInitScript(() => {
    window.made = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.made.push(new WeakRef(instance.exports.memory));
      return instance;
    };
  });
  await blog.open(block());
  await blog.expectReady();
  // No locators, which would hold on to what they find.
  await page.evaluate(async () => {
    const lab = document.querySelector("heap-lab");
    window.made.push(new WeakRef(lab));
    await lab.play();
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.made.map((made) => made.deref()?.constructor.name).filter(Boolean));
  };
  expect(await alive()).toEqual(["Memory", "HeapLab"]);
  await page.evaluate(() => document.querySelector("main").replaceChildren());
  await expect.poll(alive).toEqual([]);
});
