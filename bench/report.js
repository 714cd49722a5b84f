// What the benchmarks share: the command, and how a figure is printed beside its target.

import { join } from "node:path";

export const HEAPLAB = join(process.env.CARGO_TARGET_DIR ?? "target", "release/heaplab");

/**
 * @param {string} name
 * @param {string} figure
 * @param {string} target
 * @param {boolean} isMet
 */
export function report(name, figure, target, isMet) {
  console.log(`  ${name.padEnd(22)}${figure.padEnd(36)}target ${target}${isMet ? "" : "  MISSED"}`);
}

/** @param {number} time */
export function ms(time) {
  return `${time.toFixed(1)} ms`;
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
