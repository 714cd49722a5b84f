import { centre, distance, expect, test } from "./sandbox.js";

test.beforeEach(({ sandbox }) => sandbox.open());

test("an arrow dragged from the roots to a card becomes a line of the scene", async ({ sandbox }) => {
  await sandbox.drag(sandbox.button("Add a jni root"), sandbox.card("Photo"));
  await expect(sandbox.graph.getByRole("button", { name: /^jni .*strong reference to Photo/ })).toBeVisible();
  await sandbox.press("Scene");
  await expect(sandbox.editor).toHaveValue(/^jni \w+ = Photo$/m);
});

test("an arrow dragged to empty space makes an object there", async ({ sandbox }) => {
  const spot = await sandbox.emptySpace();
  await sandbox.drag(sandbox.handle("Shop"), spot);
  await expect(sandbox.arrow("Shop.ref")).toHaveAccessibleName(/strong reference to A/);
  expect(await distance(sandbox.card("A"), spot)).toBeLessThan(5);
});

test("a new object takes 256 KB of Eden, and is garbage until something holds it", async ({ sandbox }) => {
  await sandbox.press("+ Object");
  await sandbox.expectCard("A", /garbage, 256 KB, Eden/);
  await expect(sandbox.strip).toHaveAccessibleName(/Eden: 1.25 MB of 8 MB/);
});

test("a dragged card stays put through a collection and a reload", async ({ sandbox, page }) => {
  const spot = await sandbox.emptySpace();
  await sandbox.drag(sandbox.card("Shop"), spot);
  await expect.poll(() => distance(sandbox.card("Shop"), spot)).toBeLessThan(5);

  await sandbox.run("Minor GC");
  await sandbox.expectCard("Shop", /age 1/);
  expect(await distance(sandbox.card("Shop"), spot)).toBeLessThan(5);

  // A reload frames the graph afresh, so the place is measured from another card.
  const offset = async () => {
    const [shop, cart] = await Promise.all(["Shop", "Cart"].map((name) => centre(sandbox.card(name))));
    return [shop.x - cart.x, shop.y - cart.y];
  };
  const before = await offset();
  await page.reload();
  await expect.poll(offset).toEqual(before.map((pixels) => expect.closeTo(pixels, -1)));
});

test("the graph pans, zooms, and fits the screen again", async ({ sandbox }) => {
  const cart = sandbox.card("Cart");
  const [fitted, home, spot] = [await cart.boundingBox(), await centre(cart), await sandbox.emptySpace()];
  const width = async () => (await cart.boundingBox()).width;

  await sandbox.drag(spot, { x: spot.x - 80, y: spot.y + 40 });
  await expect.poll(() => distance(cart, { x: home.x - 80, y: home.y + 40 })).toBeLessThan(1);
  await sandbox.press("Zoom in");
  await expect.poll(width).toBeGreaterThan(fitted.width * 1.1);
  await sandbox.press("Zoom out", "Zoom out");
  await expect.poll(width).toBeLessThan(fitted.width * 0.9);
  await sandbox.press("Fit to the screen");
  await expect.poll(() => cart.boundingBox()).toEqual(fitted);
});

test("a cleared reference joins its queue, and poll() takes it out", async ({ sandbox }) => {
  await sandbox.changeArrow("Item.photo", "weak");
  await sandbox.changeArrow("Item.photo", "With a queue");
  await expect(sandbox.queues).toContainText("empty");
  await sandbox.run("Minor GC");
  await expect(sandbox.queues).toContainText("Item.photo");

  await sandbox.press("Details", "poll()");
  await expect(sandbox.sentence).toContainText("poll() takes");
  await expect(sandbox.queues).toContainText("empty");
});

test("a method's local keeps its object only until the method returns", async ({ sandbox }) => {
  await sandbox.press("More", "Call a method", "Add a local root", "New object");
  await expect(sandbox.graph).toContainText("work()");
  await sandbox.expectCard("A", /strong/);

  await sandbox.press("More", "Return from the method");
  await sandbox.expectCard("A", /garbage/);
  await sandbox.expectCard("Cart", /strong/);
});

test("bursts of garbage fill Eden until it is collected unasked", async ({ sandbox }) => {
  await sandbox.run("+ Garbage ×10");
  await sandbox.expectCard("10 ×", /garbage/);
  await expect(sandbox.strip).toHaveAccessibleName(/Eden: 3.5 MB of/);
  await sandbox.run("+ Garbage ×10");
  await sandbox.run("+ Garbage ×10");
  await sandbox.expectCard("Cart", /age 1/);
});

test("filling memory costs a soft reference first, and then ends in OutOfMemoryError", async ({ sandbox }) => {
  await sandbox.changeArrow("Item.photo", "soft");
  await sandbox.run("More", "Fill memory");
  await sandbox.expectCollected("Photo");
  await expect(sandbox.sentence).toContainText("a soft reference is cleared");
  await sandbox.run("More", "Fill memory");
  await expect(sandbox.sentence).toContainText("OutOfMemoryError");
});

test("resizing rewrites the object's line, and what is no size is refused", async ({ sandbox }) => {
  await sandbox.press("Scene");
  await sandbox.card("Photo").click();
  await sandbox.enter("Size", "2m");
  await sandbox.expectCard("Photo", /2 MB/);
  await expect(sandbox.editor).toHaveValue(/^Item.photo = new Photo 2m$/m);

  await sandbox.enter("Size", "huge");
  await expect(sandbox.notice).toContainText("huge is not a size");
  await sandbox.expectCard("Photo", /2 MB/);
});

test("a gesture is undone and redone, by button and by key", async ({ sandbox, page }) => {
  await expect(sandbox.button("Undo")).toBeDisabled();
  await sandbox.changeArrow("Cart.item", "Cut");
  await sandbox.press("Undo");
  await sandbox.expectCard("Item", /strong/);
  await sandbox.press("Redo");
  await sandbox.expectCard("Item", /garbage/);
  await page.keyboard.press("ControlOrMeta+z");
  await sandbox.expectCard("Item", /strong/);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await sandbox.expectCard("Item", /garbage/);
});

test("the keyboard alone makes an arrow and cuts one", async ({ sandbox, page }) => {
  const activate = async (control) => {
    const isFocused = () => control.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 80 && !(await isFocused()); tabs++) await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await activate(sandbox.handle("Item"));
  await activate(sandbox.card("Shop"));
  await expect(sandbox.arrow("Item.ref")).toHaveAccessibleName(/strong reference to Shop/);

  await activate(sandbox.arrow("Item.photo"));
  await activate(sandbox.button("Cut"));
  await sandbox.expectCard("Photo", /garbage/);
});

test("Escape closes an arrow's menu, and gives the focus back to the arrow", async ({ sandbox, page }) => {
  await sandbox.arrow("Cart.item").press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(sandbox.arrow("Cart.item")).toBeFocused();
});

test("an arrow's menu and a dragged arrow leave the cards' elements alone, so that they can animate", async ({ sandbox }) => {
  const cart = await sandbox.card("Cart").elementHandle();
  await sandbox.changeArrow("Item.photo", "weak");
  await sandbox.drag(sandbox.handle("Shop"), sandbox.card("Photo"));
  await expect(sandbox.arrow("Shop.ref")).toBeVisible();
  expect(await cart.evaluate((card) => card.isConnected)).toBe(true);
});
