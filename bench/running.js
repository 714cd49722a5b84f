// Times `heaplab run` beside the `java` on PATH. It prints each figure beside its target, and fails
// only if the two print different things.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HEAPLAB, median, ms, report } from "./report.js";

const PROGRAMS = fileURLToPath(new URL("programs", import.meta.url));
const SHOP = fileURLToPath(new URL("Shop.java", import.meta.url));
const HEAP = ["-XX:+UseSerialGC", "-Xms256m", "-Xmx256m"];
const ROUNDS = 5;

const { stdout, stderr } = spawnSync("java", ["-version"], { encoding: "utf8" });
console.log(`\nheaplab run beside ${(stdout + stderr).split("\n")[0]}, from start to exit (medians of ${ROUNDS})`);
race("source to result", [SHOP], [SHOP], 10);

const folder = mkdtempSync(join(tmpdir(), "heaplab-bench-"));
try {
  const files = readdirSync(PROGRAMS);
  execFileSync("javac", ["-d", folder, ...files.map((file) => join(PROGRAMS, file))]);
  for (const name of files.map((file) => file.replace(".java", ""))) {
    race(`${name}, to -Xint`, [folder, "--main", name], ["-Xint", ...HEAP, "-cp", folder, name], 1);
  }
} finally {
  rmSync(folder, { recursive: true });
}

/**
 * The two take turns, so that a busy machine slows both.
 * @param {string} name
 * @param {string[]} ours The arguments of `heaplab run`.
 * @param {string[]} theirs Those of `java`.
 * @param {number} target How many times as fast Heaplab should be.
 */
function race(name, ours, theirs, target) {
  const rounds = Array.from({ length: ROUNDS }, () => [timed(HEAPLAB, ["run", ...ours]), timed("java", theirs)]);
  assert.equal(rounds[0][0].output, rounds[0][1].output);
  const [heaplab, java] = [0, 1].map((side) => median(rounds.map((round) => round[side].time)));
  const figure = `${ms(heaplab)} to ${ms(java)}: ${(java / heaplab).toFixed(2)}×`;
  report(name, figure, `${target}× as fast`, java / heaplab >= target);
}

/**
 * @param {string} command
 * @param {string[]} words
 */
function timed(command, words) {
  const start = performance.now();
  const output = execFileSync(command, words, { encoding: "utf8" });
  return { output, time: performance.now() - start };
}
