// Times the Java compiler in the page and as a command, beside the `javac` on PATH. It prints each
// figure beside its target, and fails only if a program does not compile.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import config from "../playwright.config.js";
import serveSite from "../tests/browser/global-setup.js";
import { HEAPLAB, median, ms, report } from "./report.js";

/** @import { Browser, Page } from "@playwright/test" */

const SHOP = readFileSync(new URL("Shop.java", import.meta.url), "utf8");
const SIZES = [100, 1000, 10_000];
const ROUNDS = 11;
const TARGET = { ms: 16, ratio: 20, growth: 12 };

await inThePage();
asACommand();

/**
 * One file of copies of `Shop`, each under its own name.
 * @param {number} lines
 */
function program(lines) {
  const [imports, body] = SHOP.split(/(?=class Shop)/);
  const copies = Array.from({ length: lines / 100 }, (_, copy) => body.replaceAll("Shop", `Shop${copy}`));
  return imports + copies.join("\n\n\n");
}

async function inThePage() {
  console.log(`\nCompiling in the page, from the text to the class files (medians of ${ROUNDS})`);
  const stopServer = await serveSite();
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    for (const [name, compile] of Object.entries({ first: cold, pasted, "1 s later": pastedLater })) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await onNewPage(browser, compile));
      report(`100 lines, ${name}`, ms(median(times)), ms(TARGET.ms), median(times) < TARGET.ms);
    }
    const warm = [];
    for (const lines of SIZES) warm.push(await onNewPage(browser, (page) => warmed(page, lines)));
    report("100 lines, warm", ms(warm[0]), ms(TARGET.ms), warm[0] < TARGET.ms);
    reportGrowth(warm);
  } finally {
    await browser.close();
    stopServer();
  }
}

/**
 * @param {Browser} browser
 * @param {(page: Page) => Promise<number>} measure
 */
async function onNewPage(browser, measure) {
  const page = await browser.newPage({ viewport: config.use?.viewport });
  return measure(page).finally(() => page.close());
}

/**
 * The page finds the program in its storage, so no part of the compiler has run yet.
 * @param {Page} page
 */
async function cold(page, lines = 100) {
  const record = JSON.stringify({ files: [{ name: "Shop.java", text: program(lines) }] });
  await page.addInitScript((record) => localStorage.setItem("heaplab.java.v1", record), record);
  await page.goto(`${process.env.HEAPLAB_URL}#java`);
  return compileTime(page, "Shop0");
}

/**
 * The program takes the place of the example that a first visit shows.
 * @param {Page} page
 */
async function pasted(page, pause = 0) {
  await page.goto(`${process.env.HEAPLAB_URL}#java`);
  await compileTime(page, "Hello");
  await page.waitForTimeout(pause);
  const file = { name: "Shop.java", mimeType: "text/plain", buffer: Buffer.from(program(100)) };
  await page.locator("input[type=file]").setInputFiles(file);
  return compileTime(page, "Shop0");
}

/**
 * By then the page has rehearsed on its other examples.
 * @param {Page} page
 */
function pastedLater(page) {
  return pasted(page, 1000);
}

/**
 * Picking a JDK compiles the program again.
 * @param {Page} page
 * @param {number} lines
 */
async function warmed(page, lines) {
  await cold(page, lines);
  const times = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await page.evaluate(() => performance.clearMeasures());
    await page.getByLabel("JDK").selectOption({ index: round % 2 });
    times.push(await compileTime(page, "Shop0"));
  }
  return median(times);
}

/**
 * The time that the page measured for its latest compile, once it shows this class.
 * @param {Page} page
 * @param {string} name
 */
async function compileTime(page, name) {
  await expect(page.locator(".classes .chips")).toContainText(name, { timeout: 60_000 });
  const time = await page.waitForFunction(() => performance.getEntriesByName("compile", "measure")[0]?.duration);
  return time.jsonValue();
}

function asACommand() {
  const { stdout, stderr } = spawnSync("javac", ["-version"], { encoding: "utf8" });
  console.log(`\nheaplab compile beside ${(stdout + stderr).trim()}, from start to exit (medians of ${ROUNDS})`);
  const folder = mkdtempSync(join(tmpdir(), "heaplab-bench-"));
  try {
    reportGrowth(SIZES.map((lines) => race(folder, lines)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The two take turns, so that a busy machine slows both. Returns Heaplab's time.
 * @param {string} folder
 * @param {number} lines
 */
function race(folder, lines) {
  const source = join(folder, "Shop.java");
  writeFileSync(source, program(lines));
  /** @param {string} command @param {string} argument */
  const time = (command, argument) => {
    const output = mkdtempSync(join(folder, "classes-"));
    const start = performance.now();
    execFileSync(command, [argument, source, "-d", output]);
    const elapsed = performance.now() - start;
    assert.ok(readdirSync(output).length >= 5 * (lines / 100), `${command} wrote every class`);
    return elapsed;
  };
  const rounds = Array.from({ length: ROUNDS }, () => [time(HEAPLAB, "compile"), time("javac", "-g")]);
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const figure = `${ms(ours)} to ${ms(theirs)}: ${(theirs / ours).toFixed(0)}×`;
  report(`${lines} lines`, figure, `${TARGET.ratio}× as fast`, theirs / ours >= TARGET.ratio);
  return ours;
}

/** @param {number[]} times One for each of the sizes. */
function reportGrowth(times) {
  for (let size = 1; size < SIZES.length; size++) {
    const growth = times[size] / times[size - 1];
    const figure = `${ms(times[size])}: ${growth.toFixed(1)}× as long`;
    report(`${SIZES[size - 1]} to ${SIZES[size]} lines`, figure, "about 10×", growth <= TARGET.growth);
  }
}
