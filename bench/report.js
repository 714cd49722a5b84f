// How the benchmarks print a figure beside its target.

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
