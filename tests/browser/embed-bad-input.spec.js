import { SCENE, block, expect, test } from "./blog.js";
import { fragmentOf } from "./link.js";

const OVERSIZED = "#".repeat(5 << 20);

test("a broken scene shows its error in its own box, and the next embed works", async ({ blog, lab }) => {
  await blog.open(block("new A\noops") + block());
  await expect(lab.alert).toContainText("Line 2, column 1: No statement starts with oops");
  await blog.lab(1).element.scrollIntoViewIfNeeded();
  await blog.lab(1).expectWorking();
  await expect(blog.lab(1).alert).toHaveCount(0);
});

test("an unknown example or panel is named, with those that exist", async ({ blog, lab }) => {
  await blog.open(block("example constructor"));
  await expect(lab.alert).toHaveText(/no example called constructor.*weak/);
  await lab.call("load", SCENE);
  await lab.set("panels", "graph grpah");
  await expect(lab.alert).toHaveText(/no panel called grpah.*timeline/);
  await lab.set("panels", null);
  await lab.expectWorking();
});

for (const [what, path] of Object.entries({ script: /element\.js$/, wasm: /\.wasm$/, words: /\/en-.*\.js$/ })) {
  test(`a failed fetch of the player's ${what} leaves the block readable`, async ({ blog, page }) => {
    blog.tolerated = /status of 503/;
    blog.routes.get(path, (_, response) => response.sendStatus(503));
    await blog.open(block());
    await expect.poll(() => blog.heard("error")).toHaveLength(1);
    await expect(page.getByText("List.key = weak new Key")).toBeVisible();
  });
}

test("an element shows its own content while the wasm cannot be fetched, and a later call tries again", async ({ blog, lab, page }) => {
  let isDown = true;
  blog.tolerated = /status of 503/;
  blog.routes.get(/\.wasm$/, (_, response, next) => (isDown ? response.sendStatus(503) : next()));
  await blog.open(`<heap-lab>A picture</heap-lab>`);
  await expect(lab.call("load", SCENE)).rejects.toThrow("503");
  await expect(page.getByText("A picture")).toBeVisible();
  isDown = false;
  await lab.call("pause");
  await lab.expectWorking();
});

for (const [what, answer, words] of [
  ["gives 404", (response) => response.sendStatus(404), "404"],
  ["gives a web page", (response) => response.send("<!doctype html><p>Home"), "the server sent a web page"],
  ["is too large", (response) => response.send(OVERSIZED), "it is larger than 4 MB"],
]) {
  test(`a src that ${what} says so, and a good one then replaces the message`, async ({ blog, lab }) => {
    blog.tolerated = /status of 404/;
    blog.routes.get("/bad.heap", (_, response) => answer(response));
    blog.file("/first.heap", "new First");
    blog.file("/good.heap", SCENE);
    await blog.open(`<heap-lab src="first.heap"></heap-lab>`);
    await blog.expectReady();
    await lab.set("src", "bad.heap");
    await expect(lab.alert).toContainText(`The scene bad.heap could not be fetched: ${words}`);
    expect(await blog.heard("error")).toEqual([{ message: await lab.alert.textContent() }]);
    await lab.set("src", "good.heap");
    await lab.expectWorking();
  });
}

for (const [what, fragment, words] of [
  ["a cut-off", fragmentOf(SCENE).slice(0, -9), "cut off"],
  ["an oversized", fragmentOf(OVERSIZED), "more than 4 MB"],
]) {
  test(`${what} link says so in the iframe page`, async ({ blog, lab, page }) => {
    await page.goto(`${blog.origin}/pkg/embed.html${fragment}`);
    await expect(lab.alert).toContainText(words);
  });
}

test("markup stays text in a caption, in the editor and in an error", async ({ blog, lab, page }) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  await blog.open(block(`say ${markup}`));
  await expect(lab.sentence).toHaveText(markup);
  await lab.press("Scene");
  await expect(lab.editor).toHaveValue(/<img/);
  await expect(page.locator("img")).toHaveCount(0);
  await lab.call("load", `example ${markup}`);
  await expect(lab.alert).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test.describe("after a panic", () => {
  /** Yew panics when it cannot make an element, which the next new card needs. */
  const breakDrawing = (page, times) =>
    page.evaluate((times) => {
      document.createElementNS = () => {
        if (--times === 0) delete document.createElementNS;
        throw new Error("broken on purpose");
      };
    }, times);

  test.beforeEach(async ({ blog, page }) => {
    blog.tolerated = /unreachable/;
    await page.setViewportSize({ width: 1000, height: 1600 });
    await blog.open(block() + block());
    await blog.expectReady(2);
    await blog.lab(0).press("+ Object");
    await expect(blog.lab(0).card("A")).toBeVisible();
  });

  test("the embed starts afresh with the reader's text, and its neighbour never notices", async ({ blog, lab, page }) => {
    await breakDrawing(page, 1);
    await lab.press("+ Object");
    await blog.expectReady(3);
    await expect(lab.card("A")).toBeVisible();
    await blog.lab(1).expectWorking();
    await lab.press("Reset");
    await expect(lab.card("A")).toHaveCount(0);
    await lab.expectWorking();
  });

  test("that comes again, the embed shows the reader's text", async ({ blog, lab, page }) => {
    await breakDrawing(page, Infinity);
    await lab.press("+ Object");
    await expect(lab.alert).toHaveText(/Heaplab has failed on this scene.*local list = new List.*new A/s);
    expect(await blog.heard("error")).toHaveLength(1);
  });
});
