import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectNothingSerious(page) {
  // The page has no frames, and the usual mode opens a second page to gather theirs.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(serious.flatMap(({ nodes }) => nodes.map((node) => `${node.html}\n${node.failureSummary}`))).toEqual([]);
}
