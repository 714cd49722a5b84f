// Reloads, files and links: the ways in which a reader's work could be lost.

import { readFile } from "node:fs/promises";
import { expect, test } from "./sandbox.js";

const MINE = "local a = new Mine 256k\n";

function openFile(sandbox, buffer) {
  const file = { name: "lesson.heap", mimeType: "text/plain", buffer };
  return sandbox.page.getByLabel("Open", { exact: true }).setInputFiles(file);
}

async function stopInACollection(sandbox) {
  await sandbox.changeArrow("Cart.item", "Cut");
  await sandbox.press("Minor GC", "Pause");
  await sandbox.stepTo("Shop, held by the root");
}

test("a reload keeps the text, the step and what can be undone", async ({ sandbox, page }) => {
  await sandbox.open();
  await sandbox.press("Scene");
  await stopInACollection(sandbox);
  const text = await sandbox.editor.inputValue();

  await page.reload();
  await expect(sandbox.editor).toHaveValue(text);
  await expect(sandbox.sentence).toContainText("Shop, held by the root");
  await sandbox.press("Undo", "Undo");
  await sandbox.expectCard("Item", /strong/);
});

test("a reload keeps what was changed since a link was opened", async ({ sandbox, page }) => {
  await sandbox.open(MINE);
  await sandbox.press("+ Object");
  await page.reload();
  await expect(sandbox.cards).toHaveText([/Mine/, /A/]);
});

test("a reload keeps a change made while the page was busy", async ({ sandbox, page }) => {
  await sandbox.open(MINE);
  await page.evaluate(() => {
    // By this clock all drawing is slow, so Yew defers its next work to a timer. None ever fires.
    let time = Date.now();
    Date.now = () => (time += 20);
    addEventListener("click", () => (window.setTimeout = () => 0), { capture: true });
  });
  await sandbox.press("+ Object");
  await page.reload();
  await expect(sandbox.cards).toHaveText([/Mine/, /A/]);
});

test("where storage is barred, the address keeps the text and the step", async ({ sandbox, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await sandbox.open();
  await stopInACollection(sandbox);
  const link = await sandbox.shareLink();

  // The second reload shows that opening the address does not use it up.
  for (let reloads = 0; reloads < 2; reloads++) {
    await expect(page).toHaveURL(link);
    await page.reload();
    await expect(sandbox.sentence).toContainText("Shop, held by the root");
    await sandbox.expectCard("Item", /garbage/);
  }
});

test("Copy puts the link on the clipboard", async ({ sandbox, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await sandbox.open();
  const link = await sandbox.shareLink();
  await sandbox.press("Copy");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test.describe("with a scene of one's own", () => {
  test.beforeEach(async ({ sandbox }) => {
    await sandbox.open(MINE.trim());
    await sandbox.press("Scene");
  });

  test("Save gives the scene as a file", async ({ sandbox, page }) => {
    const [download] = await Promise.all([page.waitForEvent("download"), sandbox.press("Save")]);
    expect(download.suggestedFilename()).toBe("scene.heap");
    expect(await readFile(await download.path(), "utf8")).toBe(MINE);
  });

  test("a file with a byte-order mark and CRLF opens, and Undo brings the old scene back", async ({ sandbox }) => {
    await openFile(sandbox, Buffer.from("\uFEFFlocal a = new 缓存\r\ngc minor\r\n"));
    await sandbox.expectCard("缓存", /age 1/);
    await expect(sandbox.editor).toHaveValue("local a = new 缓存\ngc minor\n");
    await sandbox.press("Undo");
    await expect(sandbox.editor).toHaveValue(MINE);
  });

  for (const [kind, contents, message] of [
    ["in UTF-16", () => Buffer.from("\uFEFFnew A\n", "utf16le"), "lesson.heap is not UTF-8 text"],
    ["over 4 MB", () => Buffer.alloc(4 * 2 ** 20 + 1, "#\n"), "lesson.heap is larger than 4 MB"],
  ]) {
    test(`a file ${kind} gets a message, and replaces nothing`, async ({ sandbox }) => {
      await openFile(sandbox, contents());
      await expect(sandbox.notice).toContainText(message);
      await expect(sandbox.editor).toHaveValue(MINE);
    });
  }

  test("a cut-off link says so, and replaces nothing", async ({ sandbox, stranger }) => {
    const cut = (await sandbox.shareLink()).slice(0, -8);
    for (const reader of [sandbox, stranger]) {
      await reader.goto(cut);
      await expect(reader.notice).toContainText("This link is cut off or damaged");
    }
    await expect(sandbox.editor).toHaveValue(MINE);
    await expect(stranger.cards).toHaveCount(4);
  });
});

test("a reload leaves garbage where it stood", async ({ sandbox, page }) => {
  await sandbox.open();
  await sandbox.changeArrow("Cart.item", "Cut");
  const before = await sandbox.card("Item").boundingBox();
  await page.reload();
  await expect.poll(() => sandbox.card("Item").boundingBox()).toEqual(before);
});
