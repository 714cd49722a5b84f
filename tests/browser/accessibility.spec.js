import { expectNothingSerious } from "./axe.js";
import { PHONE, expect, test } from "./sandbox.js";

/** It has a card of each verdict, a queue, a log and a false claim. */
const EVERYTHING = [
  "gc minor",
  "local list = new List 256k",
  "List.cache = soft new Image 256k",
  "List.key = weak new Key 256k",
  "List.ghost = phantom new Ghost 256k queue Gone",
  "new Hero 256k finalize",
  "new Junk 256k # a comment",
  "expect Junk collected",
  "say Will List keep Key?",
];

async function openEverything(sandbox) {
  await sandbox.open(...EVERYTHING);
  await sandbox.press("Scene");
  await sandbox.card("Key").click();
  await sandbox.details.getByRole("button", { name: "DefNew" }).click();
}

test("axe finds nothing serious on a first visit", async ({ sandbox, page }) => {
  await sandbox.open();
  await expectNothingSerious(page);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in ${colorScheme}, with everything open and then an arrow's menu`, async ({ sandbox, page }) => {
    await page.emulateMedia({ colorScheme });
    await openEverything(sandbox);
    await expectNothingSerious(page);
    await sandbox.arrow("List.key").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectNothingSerious(page);
  });
}

for (const name of ["Examples", "More", "Heap size and flags", "Share"]) {
  test(`axe finds nothing serious in the dialog "${name}"`, async ({ sandbox, page }) => {
    await sandbox.open("flags -Xmx40m", "new A");
    await sandbox.button(name).or(page.getByTitle(name)).click();
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await expectNothingSerious(page);
  });
}

test("axe finds nothing serious in Chinese", async ({ sandbox, page }) => {
  await openEverything(sandbox);
  await sandbox.choose("Language", "简体中文");
  await expect(sandbox.button("示例")).toBeVisible();
  await expectNothingSerious(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("axe finds nothing serious, with or without a panel", async ({ sandbox, page }) => {
    await sandbox.open(...EVERYTHING);
    await expectNothingSerious(page);
    await sandbox.card("List").tap();
    await expect(sandbox.details).toBeVisible();
    await expectNothingSerious(page);
  });
});
