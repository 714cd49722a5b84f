import { expect, test } from "./sandbox.js";

test("typing in the scene redraws at once", async ({ sandbox }) => {
  await sandbox.open();
  await sandbox.press("Scene", "New");
  await sandbox.editor.pressSequentially("local a = new Typed 1m");
  await sandbox.expectCard("Typed", /strong, 1 MB/);
  await sandbox.editor.pressSequentially("\nlocal a = null");
  await sandbox.expectCard("Typed", /garbage/);
});

test("a mistake gets its line, its column and a suggestion, and the lines before it draw", async ({ sandbox, page }) => {
  await sandbox.open();
  await sandbox.press("Scene");
  await sandbox.editor.fill("new Before\ngc major\nnew After");
  const report = /Line 2, column 4: .*Did you mean full\?/;
  await expect(page.getByRole("region", { name: "Scene" }).getByRole("listitem")).toHaveText(report);
  await expect(sandbox.cards).toHaveText([/Before/]);

  await sandbox.press("Scene");
  await expect(page.getByRole("alert")).toHaveText(report);
});

test("markup in a caption stays text", async ({ sandbox, page }) => {
  const markup = `<img src=x onerror="console.error('ran')">`;
  await sandbox.open("new A", `say ${markup}`);
  await sandbox.press("Scene");
  await expect(sandbox.sentence).toHaveText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test("Predict hides verdicts and forecasts until marking arrives", async ({ sandbox }) => {
  await sandbox.open();
  await sandbox.press("Predict");
  await sandbox.changeArrow("Cart.item", "Cut");
  await expect(sandbox.sentence).toHaveText("Cart.item is set to null.");
  await sandbox.expectCard("Item", "Item, 256 KB, Eden");
  await sandbox.card("Cart").click();
  await expect(sandbox.details).toContainText("Will it survive?");
  await expect(sandbox.details).not.toContainText("Minor GC:");

  await sandbox.press("Full GC", "Pause");
  await sandbox.stepTo("Cart, held by the root");
  await sandbox.expectCard("Cart", /strong/);
  await sandbox.expectCard("Item", "Item, 256 KB, Eden");
});

test("the inspector says why an object lives, what it retains and what comes next", async ({ sandbox }) => {
  await sandbox.open();
  await sandbox.card("Item").click();
  await expect(sandbox.details.getByRole("heading", { name: "Strongly reachable" })).toBeVisible();
  await expect(sandbox.details.locator("ol > li")).toHaveText(["local cart → Cart", "Cart.item → Item"]);
  await expect(sandbox.details).toContainText("It alone keeps Photo: 512 KB with itself.");
  await expect(sandbox.details).toContainText("Minor GC: it is copied to S1, at age 1.");
  await expect(sandbox.details).toContainText("Full GC: it moves to Old.");

  await sandbox.changeArrow("Cart.item", "Cut");
  await expect(sandbox.details).toContainText("Minor GC: it is collected.");
});

test("a tiny object can be picked in the strip", async ({ sandbox }) => {
  await sandbox.open("local a = new Large 4m", "local b = new Tiny 16", "garbage 10 256k");
  await sandbox.block("Tiny").click();
  await expect(sandbox.details.getByRole("heading", { name: "Tiny" })).toBeVisible();
});

test("a line of the log explains its own fields", async ({ sandbox }) => {
  await sandbox.open("local a = new Kept 256k", "garbage 3 256k", "gc minor");
  await sandbox.press("Details");
  await sandbox.details.getByRole("button", { name: "DefNew: 1024K->256K" }).click();
  await expect(sandbox.details.getByRole("definition")).toContainText([
    "Serial's name for the young generation",
    "The young generation held 1024K before and 256K after",
  ]);
});

test("the chart draws occupancy, and marks the step shown", async ({ sandbox }) => {
  await sandbox.open();
  await sandbox.press("Details");
  const chart = sandbox.details.getByRole("img", { name: "Memory in use at each step" });
  const box = (part) => chart.locator(part).evaluate((path) => ({ x: path.getBBox().x, height: path.getBBox().height }));
  expect((await box(".old")).height).toBe(0);
  await sandbox.run("Full GC");
  expect((await box(".old")).height).toBeGreaterThan(0);

  const end = (await box(".now")).x;
  await sandbox.press("Previous phase");
  await expect.poll(async () => (await box(".now")).x).toBeLessThan(end);
});

test("choosing a JDK writes its line, and the log takes its format", async ({ sandbox }) => {
  await sandbox.open("new A", "gc minor");
  await sandbox.press("Scene", "Details");
  await expect(sandbox.details).toContainText("[GC (Allocation Failure)");
  await sandbox.choose("JDK", "JDK 21");
  await expect(sandbox.editor).toHaveValue(/^jdk 21$/m);
  await expect(sandbox.details).toContainText("Pause Young (Allocation Failure)");
});

test("a flag changes the outcome, and removing it changes it back", async ({ sandbox, page }) => {
  await sandbox.open("local a = new A", "gc minor");
  await page.getByTitle("Heap size and flags").click();
  await sandbox.enter("Oldest age in young", "0");
  await sandbox.expectCard("A", /Old/);
  await sandbox.press("Remove -XX:MaxTenuringThreshold=0");
  await sandbox.expectCard("A", /S1/);
});

test("a flag that the JDK rejects is refused, and the scene stays as it was", async ({ sandbox, page }) => {
  await sandbox.open("new A");
  await sandbox.press("Scene");
  await page.getByTitle("Heap size and flags").click();
  await sandbox.enter("Add a flag", "-XX:+Nonsense");
  await expect(sandbox.notice).toContainText("Nonsense");
  await expect(sandbox.editor).toHaveValue("new A\n");
});

for (const [name, tag, examples, prompt] of [
  ["简体中文", "zh-Hans", "示例", "剪断箭头"],
  ["繁體中文", "zh-Hant", "範例", "剪斷箭頭"],
]) {
  test(`choosing ${tag} rewords the page and its example, and a reload remembers`, async ({ sandbox, page }) => {
    await sandbox.open();
    await sandbox.choose("Language", name);
    await expect(sandbox.sentence).toContainText(prompt);
    await page.reload();
    await expect(sandbox.button(examples)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
  });
}

test.describe("in a browser from Taiwan", () => {
  test.use({ locale: "zh-TW" });

  test("a first visit is in Traditional Chinese", async ({ sandbox }) => {
    await sandbox.open();
    await expect(sandbox.sentence).toContainText("剪斷箭頭");
  });
});

test("the theme follows the system until the reader chooses one", async ({ sandbox, page }) => {
  const brightness = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  await page.emulateMedia({ colorScheme: "dark" });
  await sandbox.open();
  expect(await brightness()).toBeLessThan(64);
  await sandbox.choose("Theme", "Light");
  await expect.poll(brightness).toBeGreaterThan(192);
});

test("Present enlarges the text, steps by PageUp and PageDown, and ends with Escape", async ({ sandbox, page }) => {
  const size = () => sandbox.sentence.evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  await sandbox.open("new First", "start", "new Second");
  await sandbox.press("Scene");
  const usual = await size();
  await sandbox.press("Present");
  await expect(sandbox.editor).toBeHidden();
  expect(await size()).toBeGreaterThan(usual * 1.4);

  await page.keyboard.press("PageDown");
  await expect(sandbox.cards).toHaveCount(2);
  await page.keyboard.press("PageUp");
  await expect(sandbox.cards).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(sandbox.editor).toBeVisible();
});

test("a JDK that refuses the scene's flags is not shown as chosen", async ({ sandbox, page }) => {
  await sandbox.open("flags -XX:+PrintTenuringDistribution", "new A");
  await sandbox.choose("JDK", "JDK 21");
  await expect(sandbox.notice).toContainText("PrintTenuringDistribution");
  await expect(page.getByRole("combobox", { name: "JDK" })).toHaveValue("JDK 8");
});
