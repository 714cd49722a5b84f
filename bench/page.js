// Times the built page in Chromium. It prints each figure beside its target, and fails only if a
// scene does not do what it is there to measure.

import assert from "node:assert/strict";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import config from "../playwright.config.js";
import serveSite from "../tests/browser/global-setup.js";
import { fragmentOf } from "../tests/browser/link.js";
import { ms, report } from "./report.js";

/** @import { Locator, Page } from "@playwright/test" */

const FRAME = 1000 / 60;
const ROUNDS = 11;
const LONG_TASK = 50;

const SMALL = `local cart = new Cart 256k
Cart.item = new Item 256k
Item.photo = new Photo 256k
static shop = new Shop 256k`;

// 5,000 objects. The survivor spaces can take them all, so that each collection moves every one.
const LARGE = `flags -Xmx60m -Xmn30m -XX:SurvivorRatio=1
${SMALL}
repeat 10
  Shop[$i] = new Node$i 1k
end
repeat 4986
  Node$i.next = new Node$(i+10) 1k
end`;

const CHAIN = `local head = new Node0
repeat 99999
  Node$(i-1).next = new Node$i
end
gc minor
gc full
local head = null
gc full
say Collected.`;

const stopServer = await serveSite();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  console.log(`Chromium ${browser.version()} without a GPU, ${cpus().length} × ${cpus()[0].model}`);
  await download();
  await gestures("4 objects", SMALL);
  await gestures("5,000 objects", LARGE);
  await animation();
  await chain();
} finally {
  await browser.close();
  stopServer();
}

async function download() {
  const page = await newPage();
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await open(page, SMALL);
  const bytes = sum((await Promise.all(bodies)).map((body) => gzipSync(body).length));
  console.log(`\nThe page fetches ${bodies.length} files, ${Math.round(bytes / 1024)} KB gzipped.`);
  await page.close();
}

/**
 * @param {string} title
 * @param {string} scene
 */
async function gestures(title, scene) {
  console.log(`\nA gesture on ${title}, from the click until its result is laid out (${ROUNDS} times)`);
  const page = await open(await newPage(), scene);
  const target = (/** @type {string} */ id) => page.locator(`[role=button][data-target="${id}"]`);
  const button = (/** @type {string} */ name) => page.locator(`button:text-is("${name}")`);
  const labelled = (/** @type {string} */ start) => `[aria-label^="${start}"]:not(.leaving *)`;
  const arrow = page.locator(labelled("Item.photo,"));
  // From afar there are no handles, so come as near as a reader must.
  while (!(await target("handle:Shop").isVisible())) await press(page.getByLabel("Zoom in"));
  /** @type {[string, Locator[], string][]} A name, what to click, and what the last click draws. */
  const all = [
    ["new object", [button("+ Object")], labelled("A, garbage")],
    ["new arrow", [target("handle:Shop"), target("card:Photo")], labelled("Shop.ref, strong")],
    ["make an arrow weak", [arrow, button("weak")], labelled("Photo, weak")],
    ["cut an arrow", [arrow, button("Cut")], labelled("Photo, garbage")],
  ];
  for (const [name, clicks, result] of all) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const click of clicks.slice(0, -1)) await press(click);
      await settle(page);
      const timing = await page.evaluateHandle(timeNextClick, result);
      await press(clicks[clicks.length - 1]);
      times.push(await timing.evaluate(({ elapsed }) => elapsed));
      await page.keyboard.press("ControlOrMeta+z");
      await expect(page.locator(result)).toHaveCount(0);
    }
    const [median, worst] = [times.toSorted((a, b) => a - b)[ROUNDS >> 1], Math.max(...times)];
    report(name, `median ${ms(median)}, worst ${ms(worst)}`, ms(FRAME), worst <= FRAME);
  }
  await page.close();
}

/**
 * Among 150 cards a target is a few pixels wide and may lie under another, so the click is sent
 * straight to it.
 * @param {Locator} target
 */
function press(target) {
  return target.dispatchEvent("click");
}

/**
 * Runs in the page. The promise is wrapped, or Playwright would wait for it before the click.
 * @param {string} result A selector that matches once the gesture is drawn.
 */
function timeNextClick(result) {
  if (document.querySelector(result)) throw new Error(`${result} is there before the gesture`);
  let clicked = NaN;
  addEventListener("click", (event) => (clicked = event.timeStamp), { capture: true, once: true });
  /** @type {Promise<number>} */
  const elapsed = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${result} was never drawn`)), 10_000);
    new MutationObserver((_, observer) => {
      const drawn = document.querySelector(result);
      if (!drawn) return;
      observer.disconnect();
      // Forces style and layout.
      drawn.getBoundingClientRect();
      resolve(performance.now() - clicked);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return { elapsed };
}

async function animation() {
  console.log("\nA Minor GC and a Full GC play on 5,000 objects");
  const page = await open(await newPage(), `${LARGE}\nstart\ngc minor\ngc full\nsay Collected.`);
  await expect(page.locator('[data-target^="handle:"]')).toHaveCount(150);

  await page.getByLabel("Speed").selectOption("4×");
  await reportFrames("collections at 4×", page, ".block", async () => {
    await press(page.locator("[aria-label=Play]"));
    await page.evaluate(untilCaption, "Collected.");
  });

  // A collection moves blocks, but never cards. Zooming moves every card and arrow at once.
  await reportFrames("zooming", page, ".card", () =>
    page.evaluate(async () => {
      for (let round = 0; round < 16; round++) {
        const button = document.querySelector(`[aria-label="Zoom ${round % 2 ? "out" : "in"}"]`);
        button?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
    }),
  );
  await page.close();
}

/**
 * @param {string} name
 * @param {Page} page
 * @param {string} parts A selector for what should be moving.
 * @param {() => Promise<unknown>} play
 */
async function reportFrames(name, page, parts, play) {
  const motion = await page.evaluateHandle(recordMotion, parts);
  const recording = await page.evaluateHandle(recordFrames);
  await play();
  const { gaps } = await recording.evaluate((stop) => stop());
  const [moved, together] = await motion.evaluate(({ moved, together }) => [moved.size, together]);
  assert(moved >= 150, `only ${moved} of ${parts} moved`);

  const rate = (1000 * gaps.length) / sum(gaps);
  const late = gaps.filter((gap) => gap > FRAME * 1.5).length;
  report(name, `${rate.toFixed(1)} frames a second`, "60", rate >= 59.5);
  console.log(`    ${moved} ${parts.slice(1)}s moved, up to ${together} at once`);
  console.log(`    ${late} of ${gaps.length} frames were late, the worst ${ms(Math.max(...gaps))}`);
}

/**
 * Runs in the page. Counts the parts that are moved by a transition of their own or a parent's.
 * @param {string} parts
 */
function recordMotion(parts) {
  const motion = { moved: new Set(), together: 0 };
  const moving = new Set();
  /** @param {TransitionEvent} event */
  const note = ({ type, target, propertyName }) => {
    if (propertyName !== "transform" || !(target instanceof Element)) return;
    for (const part of target.matches(parts) ? [target] : target.querySelectorAll(parts)) {
      motion.moved.add(part);
      moving[type === "transitionrun" ? "add" : "delete"](part);
    }
    motion.together = Math.max(motion.together, moving.size);
  };
  addEventListener("transitionrun", note);
  addEventListener("transitionend", note);
  addEventListener("transitioncancel", note);
  return motion;
}

async function chain() {
  console.log("\nA chain of 100,000 objects is opened, kept by two collections and freed by a third");
  const page = await open(await newPage(), SMALL);
  const recording = await page.evaluateHandle(recordFrames);
  await page.evaluate((fragment) => (location.hash = fragment), fragmentOf(CHAIN));
  await page.evaluate(untilCaption, "Collected.");
  const { gaps, tasks } = await recording.evaluate((stop) => stop());
  await expect(page.locator(".card:not(.leaving)")).toHaveCount(0);

  const task = tasks.length > 0 ? ms(Math.max(...tasks)) : `under ${ms(LONG_TASK)}`;
  console.log(`  ${"in all".padEnd(22)}${ms(sum(gaps))}`);
  report("longest task", task, ms(LONG_TASK), tasks.length === 0);
  report("longest frame gap", ms(Math.max(...gaps)), ms(100), Math.max(...gaps) <= 100);
  await page.close();
}

/** Runs in the page. Returns the function that ends the recording. */
function recordFrames() {
  const times = [performance.now()];
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  let request = requestAnimationFrame(function note() {
    times.push(performance.now());
    request = requestAnimationFrame(note);
  });
  return async () => {
    // Or the task that drew the last step would go uncounted.
    await new Promise(requestAnimationFrame);
    cancelAnimationFrame(request);
    return {
      gaps: times.slice(1).map((time, index) => time - times[index]),
      tasks: [...tasks, ...observer.takeRecords()].map((task) => task.duration),
    };
  };
}

/**
 * Runs in the page, where Playwright's own polling would take time from the frames.
 * @param {string} caption
 * @returns {Promise<void>}
 */
function untilCaption(caption) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`"${caption}" was never shown`)), 120_000);
    const sentence = /** @type {Element} */ (document.querySelector(".sentence"));
    new MutationObserver(() => {
      if (sentence.textContent === caption) resolve();
    }).observe(sentence, { subtree: true, childList: true, characterData: true });
  });
}

function newPage() {
  return browser.newPage({ viewport: config.use?.viewport });
}

/**
 * @param {Page} page
 * @param {string} scene
 */
async function open(page, scene) {
  await page.goto(process.env.HEAPLAB_URL + fragmentOf(scene));
  await page.locator('[data-target="card:Photo"]').waitFor();
  await settle(page);
  await expect(page.getByRole("alert"), "the scene has no mistake").toHaveCount(0);
  return page;
}

/** @param {Page} page */
function settle(page) {
  return page.waitForFunction(() => !document.querySelector(".seeking") && document.getAnimations().length === 0);
}

/** @param {number[]} values */
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
