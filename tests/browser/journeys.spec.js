// What a learner comes for, by gestures alone: nothing here types into the scene.

import { expect, test } from "./sandbox.js";

test.beforeEach(({ sandbox }) => sandbox.open());

test("a first visit shows four objects, a legend and one prompt, with the panels closed", async ({ sandbox, page }) => {
  await expect(sandbox.cards).toHaveCount(4);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText(
    /strong.*soft.*weak.*finalizable.*phantom.*garbage/,
  );
  await expect(sandbox.sentence).toHaveText("Cut the arrow Cart.item, then press Minor GC.");
  await expect(sandbox.editor).toBeHidden();
  await expect(sandbox.details).toBeHidden();
});

test("following the prompt plays a collection to its end", async ({ sandbox }) => {
  await sandbox.choose("Speed", "8×");
  await sandbox.changeArrow("Cart.item", "Cut");
  await sandbox.press("Minor GC");
  await expect(sandbox.sentence).toContainText("Heap use went from 1 MB to 512 KB");
  await sandbox.expectCollected("Item", "Photo");
  await sandbox.expectCard("Cart", /strong.*S1, age 1/);
});

test("a cycle stays as garbage until a collection takes it", async ({ sandbox }) => {
  await sandbox.drag(sandbox.handle("Photo"), sandbox.card("Item"));
  await expect(sandbox.arrow("Photo.ref")).toHaveAccessibleName(/strong reference to Item/);
  await sandbox.changeArrow("Cart.item", "Cut");
  await sandbox.expectCard("Item", /garbage/);
  await sandbox.expectCard("Photo", /garbage/);

  await sandbox.run("Minor GC");
  await sandbox.expectCollected("Item", "Photo");
  await expect(sandbox.cards).toHaveCount(2);
});

test("a strong arrow turned weak loses its object", async ({ sandbox }) => {
  await sandbox.changeArrow("Item.photo", "weak");
  await sandbox.expectCard("Photo", /weak/);

  await sandbox.run("Minor GC");
  await sandbox.expectCollected("Photo");
  await expect(sandbox.arrow("Item.photo")).toHaveAccessibleName(/weak reference to null/);
});

test("finalize() resurrects an object once, and not a second time", async ({ sandbox, page }) => {
  await sandbox.card("Photo").click();
  await sandbox.choose("finalize()", "resurrects it");
  await sandbox.changeArrow("Item.photo", "Cut");
  await sandbox.run("Full GC");
  await sandbox.expectCard("Photo", /finalizable.*F-Queue/);
  await expect(sandbox.queues).toContainText("Photo");

  await sandbox.button("Run finalizer", sandbox.graph).click();
  await expect(sandbox.sentence).toContainText("Resurrection");
  await sandbox.expectCard("Photo", /strong/);

  await page.getByRole("button", { name: /^static .* reference to Photo$/ }).click();
  await sandbox.press("Cut");
  await sandbox.expectCard("Photo", /garbage/);
  await sandbox.run("Full GC");
  await sandbox.expectCollected("Photo");
});

test("a Full GC slides the survivors of Old together", async ({ sandbox }) => {
  const gap = async () => {
    const [cart, shop] = await Promise.all(["Cart", "Shop"].map((name) => sandbox.block(name).boundingBox()));
    return Math.abs(shop.x - cart.x - cart.width) / cart.width;
  };
  await sandbox.run("Full GC");
  await expect(sandbox.strip).toHaveAccessibleName(/Old: 1 MB of/);
  await sandbox.changeArrow("Cart.item", "Cut");
  await sandbox.press("Full GC", "Pause");
  await sandbox.stepTo("Marking never reached");
  await sandbox.expectCollected("Item", "Photo");
  expect(await gap()).toBeGreaterThan(1.5);

  await sandbox.stepTo("Shop slides 512 KB");
  await expect.poll(gap).toBeLessThan(0.25);
  await sandbox.stepTo("Heap use went");
  await expect(sandbox.strip).toHaveAccessibleName(/Old: 512 KB of/);
});

test("stepping back brings a collected object back, and making it soft saves it", async ({ sandbox }) => {
  await sandbox.changeArrow("Item.photo", "weak");
  const before = Number(await sandbox.position.inputValue());
  await sandbox.run("Minor GC");
  await sandbox.expectCollected("Photo");

  for (let step = Number(await sandbox.position.inputValue()); step > before; step--) {
    await sandbox.press("Step back");
  }
  await sandbox.expectCard("Photo", /weak.*Eden/);
  await sandbox.changeArrow("Item.photo", "soft");
  await sandbox.run("Minor GC");
  await sandbox.expectCard("Photo", /soft.*(S1|Old)/);

  await sandbox.press("Scene");
  await expect(sandbox.editor).toHaveValue(/^Item.photo = soft new Photo 256k$/m);
  expect((await sandbox.editor.inputValue()).match(/gc minor/g)).toHaveLength(1);
});

test("a shared link opens the same scene at the same step in another browser", async ({ sandbox, stranger }) => {
  await sandbox.changeArrow("Item.photo", "weak");
  await sandbox.press("Minor GC", "Pause");
  await sandbox.stepTo("is cleared");

  await stranger.goto(await sandbox.shareLink());
  await expect(stranger.sentence).toHaveText(await sandbox.sentence.textContent());
  await expect(stranger.position).toHaveValue(await sandbox.position.inputValue());
  await sandbox.press("Scene");
  await stranger.press("Scene");
  await expect(stranger.editor).toHaveValue(await sandbox.editor.inputValue());
});

test("at least twelve examples are a click away, and each opens on a caption", async ({ sandbox, page }) => {
  await sandbox.press("Examples");
  const examples = page.getByRole("dialog", { name: "Examples" }).getByRole("button");
  const titles = await examples.allTextContents();
  expect(titles.length).toBeGreaterThanOrEqual(12);
  await sandbox.press("Scene");
  for (const title of titles) {
    await sandbox.press("Examples", title);
    await expect(sandbox.editor).toHaveValue(new RegExp(`^# ${RegExp.escape(title)}\n`));
    await expect(sandbox.sentence, title).toContainClass("caption");
  }
});
