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
import { ms, report } from "./report.js";

const SHOP = readFileSync(new URL("Shop.java", import.meta.url), "utf8");
const HEAPLAB = join(process.env.CARGO_TARGET_DIR ?? "target", "release/heaplab");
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
    const firsts = [];
    for (let round = 0; round < ROUNDS; round++) firsts.push(...(await compiles(browser, 100, 1)));
    const first = median(firsts);
    report("100 lines, first", ms(first), ms(TARGET.ms), first < TARGET.ms);
    const warm = [];
    for (const lines of SIZES) warm.push(median((await compiles(browser, lines, 1 + ROUNDS)).slice(1)));
    report("100 lines, warm", ms(warm[0]), ms(TARGET.ms), warm[0] < TARGET.ms);
    reportGrowth(warm);
  } finally {
    await browser.close();
    stopServer();
  }
}

/**
 * A new page finds the program in its storage, so its first compile meets a cold compiler. Picking
 * a JDK then compiles it again.
 * @param {import("@playwright/test").Browser} browser
 * @param {number} lines
 * @param {number} count
 */
async function compiles(browser, lines, count) {
  const page = await browser.newPage({ viewport: config.use?.viewport });
  const record = JSON.stringify({ files: [{ name: "Shop.java", text: program(lines) }] });
  await page.addInitScript((record) => localStorage.setItem("heaplab.java.v1", record), record);
  await page.goto(`${process.env.HEAPLAB_URL}#java`);
  await expect(page.getByRole("listbox", { name: "Bytecode" })).toContainText("Shop0", { timeout: 60_000 });
  const times = [];
  for (let after = 0; times.length < count; ) {
    if (times.length > 0) await page.getByLabel("JDK").selectOption({ index: times.length % 2 });
    const entry = await page.waitForFunction(
      (after) => performance.getEntriesByName("compile", "measure").find((it) => it.startTime > after)?.toJSON(),
      after,
    );
    const { startTime, duration } = await entry.jsonValue();
    times.push(duration);
    after = startTime;
  }
  await page.close();
  return times;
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

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
