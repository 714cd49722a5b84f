// The element, as readers and authors use it.

import AxeBuilder from "@axe-core/playwright";
import { GAP, LOADER, SCENE, block, expect, test } from "./blog.js";
import { fragmentOf } from "./link.js";
import { Sandbox } from "./sandbox.js";

test("a block becomes a heap that a reader plays, edits by gesture and by text, and resets", async ({ blog, lab, page }) => {
  await blog.open(block());
  await lab.expectWorking();
  await expect(page.locator("main > pre")).toBeHidden();
  await lab.choose("Speed", "8×");
  await lab.press("Play");
  await expect(lab.sentence).toHaveText("Key is gone.", { timeout: 15_000 });
  await lab.expectCollected("Key");

  await lab.press("Reset", "Scene");
  await lab.drag(lab.handle("List"), lab.card("Key"));
  await lab.expectCard("Key", /strong/);
  await expect(lab.editor).toHaveValue(/^List\.\w+ = Key$/m);
  await lab.editor.fill("static typed = new Typed");
  await lab.expectCard("Typed", /strong/);

  await lab.press("Reset");
  await expect(lab.editor).toHaveValue(SCENE);
  await lab.expectWorking();
});

test("the sandbox beside the loader opens with the reader's edits", async ({ blog, lab, context }) => {
  await blog.open(block());
  await lab.press("+ Object");
  await expect(lab.card("A")).toBeVisible();
  const [tab] = await Promise.all([context.waitForEvent("page"), lab.link.click()]);
  const sandbox = new Sandbox(tab);
  await expect(sandbox.card("A")).toBeVisible();
  await expect(sandbox.button("Share")).toBeVisible();
  expect(tab.url()).toContain(`${blog.origin}/pkg/sandbox.html`);
});

test("the sandbox's address is the element's setting, or else the page's, and only a web address", async ({ blog, lab }) => {
  await blog.open(block(), { head: `${LOADER}<meta name="heaplab-sandbox" content="/of-page/">` });
  await expect(lab.link).toHaveAttribute("href", /\d\/of-page\/#v1/);
  await lab.set("sandbox", "/of-element/#old");
  await expect(lab.link).toHaveAttribute("href", /\d\/of-element\/#v1/);
  await lab.set("sandbox", "javascript:void 0");
  await expect(lab.link).toHaveCount(0);
});

test.describe("the scene", () => {
  test("comes from src, follows it, and gives way to the property", async ({ blog, lab }) => {
    blog.file("/first.heap", "new First");
    blog.file("/second.heap", "new Second");
    await blog.open(`<heap-lab src="first.heap"></heap-lab>`);
    await expect(lab.card("First")).toBeVisible();
    await lab.set("src", "second.heap");
    await expect(lab.card("Second")).toBeVisible();
    await lab.element.evaluate((lab) => (lab.scene = "new Third"));
    await expect(lab.card("Third")).toBeVisible();
  });

  test("may be set before the loader runs", async ({ blog, lab }) => {
    await blog.open(`<heap-lab></heap-lab><script>document.querySelector("heap-lab").scene = "new Early"</script>`);
    await expect(lab.card("Early")).toBeVisible();
    await lab.element.evaluate((lab) => (lab.scene = "new Late"));
    await expect(lab.card("Late")).toBeVisible();
  });

  test("may name an example, whose captions follow the language", async ({ blog, lab }) => {
    await blog.open(block("example weak # a comment"));
    await expect(lab.sentence).toContainText("Pool shares one copy");
    await lab.set("lang", "zh-CN");
    await expect(lab.sentence).toContainText("每种颜色");
  });

  test("is drawn when a hidden embed that a script has loaded comes into view", async ({ blog, lab, page }) => {
    await blog.open(`<div hidden><heap-lab></heap-lab></div>`);
    await lab.call("load", SCENE);
    await page.locator("main > div").evaluate((tab) => (tab.hidden = false));
    await lab.expectWorking();
  });
});

test.describe("options", () => {
  test("a caption opens in the page's language", async ({ blog, lab }) => {
    await blog.open(block("say Look\n#zh-Hans 看"), { lang: "zh-CN" });
    await expect(lab.sentence).toHaveText("看");
  });

  test("the language follows the page's switch, a nearer lang, and the embed's own", async ({ blog, lab, page }) => {
    await blog.open(block(), { lang: "zh-CN" });
    await expect(lab.button("重置")).toBeVisible();
    await page.locator("html").evaluate((html) => (html.lang = "fr"));
    await expect(lab.button("Reset")).toBeVisible();
    await page.locator("main").evaluate((main) => (main.lang = "zh-TW"));
    await expect(lab.button("重設")).toBeVisible();
    await lab.set("lang", "en");
    await lab.expectWorking();
  });

  const THEMES = `${LOADER}<style>.dark { color: #ddd; background: #111 }</style>`;
  const switchTheme = (page) => page.evaluate(() => document.body.classList.toggle("dark"));

  test("the theme follows the page's switch, unless the embed has its own", async ({ blog, lab, page }) => {
    await blog.open(block(), { head: THEMES });
    await blog.expectReady();
    await expect(lab.box).toHaveCSS("color-scheme", "light");
    await switchTheme(page);
    await expect(lab.box).toHaveCSS("color-scheme", "dark");
    await lab.set("theme", "light");
    await expect(lab.box).toHaveCSS("color-scheme", "light");
    await lab.set("theme", null);
    await expect(lab.box).toHaveCSS("color-scheme", "dark");
  });

  test("the theme follows the system only on a page that does", async ({ blog, lab, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await blog.open(block());
    await expect(lab.box).toHaveCSS("color-scheme", "light");
    await page.addStyleTag({ content: ":root { color-scheme: light dark }" });
    await expect(lab.box).toHaveCSS("color-scheme", "dark");
    await page.emulateMedia({ colorScheme: "light" });
    await expect(lab.box).toHaveCSS("color-scheme", "light");
  });

  test("an embed that was hidden while the theme changed catches up", async ({ blog, lab, page }) => {
    await blog.open(block(), { head: THEMES });
    await lab.expectWorking();
    await page.locator("main").evaluate((main) => (main.hidden = true));
    await expect(lab.element).not.toBeInViewport();
    await switchTheme(page);
    await page.locator("main").evaluate((main) => (main.hidden = false));
    await expect(lab.box).toHaveCSS("color-scheme", "dark");
  });

  test("mark says where the scene opens, and where Reset returns", async ({ blog, lab }) => {
    await blog.open(block(SCENE, "mark=after"));
    await expect(lab.sentence).toHaveText("Key is gone.");
    await lab.press("Step back", "Reset");
    await expect(lab.position).toHaveValue("10");
    await lab.set("mark", null);
    await expect(lab.position).toHaveValue("2");
  });

  test("autoplay waits until the embed is in sight, and may be turned on later", async ({ blog, lab, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await blog.open(block() + GAP + block(SCENE, "autoplay"));
    const later = blog.lab(1);
    await later.call("step", 0);
    await lab.expectWorking();
    await expect(later.button("Play")).toBeAttached();
    await lab.set("autoplay");
    await expect(lab.button("Pause")).toBeVisible();
    await later.element.scrollIntoViewIfNeeded();
    await expect(later.button("Pause")).toBeVisible();
  });

  test("autoplay spares a reader who has asked for less motion", async ({ blog, lab }) => {
    await blog.open(block(SCENE, "autoplay"));
    await lab.expectWorking();
    expect((await blog.heard("step")).map(({ playing }) => playing)).toEqual([false, false]);
  });

  test("readonly lets a reader step but not edit, until it is taken off", async ({ blog, lab }) => {
    await blog.open(block(SCENE, "readonly"));
    await lab.expectWorking();
    await lab.press("Scene");
    await expect(lab.editor).not.toBeEditable();
    await expect(lab.button("+ Object").or(lab.handle("List"))).toHaveCount(0);
    await lab.set("readonly", "false");
    await lab.press("+ Object");
    await expect(lab.editor).toHaveValue(/^new A/m);
  });

  test("predict hides the verdicts, until it is taken off", async ({ blog, lab }) => {
    await blog.open(block(SCENE, "predict"));
    await lab.expectCard("Key", "Key, 256 KB, Eden");
    await lab.set("predict", null);
    await lab.expectCard("Key", /weak/);
  });

  test("panels picks what shows, and one that needs the full build keeps the reader's edits", async ({ blog, lab }) => {
    await blog.open(block(SCENE, "panels=strip,scene"));
    await expect(lab.strip).toBeVisible();
    for (const part of [lab.canvas, lab.sentence, lab.position]) await expect(part).toBeHidden();
    await lab.editor.fill("new Mine");
    await expect(lab.block("Mine")).toBeVisible();
    await lab.set("panels", "graph log");
    await expect(lab.element.getByRole("heading")).toHaveText(["GC log"]);
    await expect(lab.card("Mine")).toBeVisible();
    await expect(lab.strip).toBeHidden();
  });
});

test.describe("a script", () => {
  test("gets the step that is on screen from each method, even on a slow machine", async ({ blog, lab, page, context }) => {
    await blog.open(`${GAP}<heap-lab></heap-lab>`);
    expect(await lab.call("load", SCENE)).toEqual({
      step: 2,
      steps: 10,
      line: 2,
      phase: "build",
      sentence: expect.stringContaining("Key (256 KB) is born"),
      playing: false,
    });
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (const [call, step] of [
      [["step"], { step: 3, phase: "roots" }],
      [["step", -2], { step: 1 }],
      [["seek", "after"], { step: 10, sentence: "Key is gone." }],
      [["seek", -5], { step: 0 }],
      [["seek", Infinity], { step: 10 }],
      [["reset"], { step: 2 }],
      [["play"], { playing: true }],
      [["play"], { playing: true }],
      [["pause"], { playing: false }],
    ]) {
      expect(await lab.call(...call), call.join(" ")).toMatchObject(step);
    }
  });

  test("waits for a long scene to reach its opening", async ({ blog, lab }) => {
    await blog.open(`<heap-lab></heap-lab>`);
    const step = await lab.call("load", "garbage 300000\nsay Done\nstart");
    expect(step).toMatchObject({ sentence: "Done" });
  });

  test("hears of readiness, of each step and of the reader's edits, and of nothing else", async ({ blog, lab }) => {
    blog.file("/scene.heap", SCENE);
    await blog.open(`<heap-lab src="scene.heap"></heap-lab>`);
    await lab.expectWorking();
    await lab.call("pause");
    expect(await blog.heard("ready")).toMatchObject([{ step: 2 }]);
    expect(await blog.heard("step")).toMatchObject([{ step: 2 }, { step: 3 }]);
    await lab.press("Scene");
    await lab.editor.fill("new Mine");
    await expect.poll(() => blog.heard("edit")).toEqual([{ text: expect.stringMatching(/^new Mine\s*$/) }]);
    expect(await lab.element.evaluate((lab) => lab.scene.trim())).toBe("new Mine");
    expect(await blog.heard("error")).toEqual([]);
  });
});

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing serious in ${theme} embeds, whole or broken`, async ({ blog, page }) => {
    const panels = "toolbar,graph,legend,strip,sentence,timeline,scene,inspector,queues,log,chart";
    const scenes = [[SCENE, `panels=${panels}`], ["oops", "readonly"], ["example none", ""]];
    await page.setViewportSize({ width: 1000, height: 2400 });
    await blog.open(scenes.map(([scene, options]) => block(scene, `theme=${theme} ${options}`)).join(""));
    await blog.expectReady(2);
    await expect(page.getByRole("alert")).toHaveCount(2);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(serious.flatMap(({ nodes }) => nodes.map((node) => `${node.html}\n${node.failureSummary}`))).toEqual([]);
  });
}

test("Share, in the sandbox beside the loader, names that loader", async ({ blog, page }) => {
  const sandbox = new Sandbox(page);
  await sandbox.goto(`${blog.origin}/pkg/sandbox.html`);
  await sandbox.press("Share");
  await page.getByRole("dialog").getByText("HTML", { exact: true }).click();
  expect(await sandbox.field("HTML").inputValue()).toContain(`src="${blog.origin}/pkg/heaplab.js"`);
});

test("a reader who changes the outcome is not told that the author's claim is false", async ({ blog, lab }) => {
  await blog.open(block("local a = weak new A\nstart\ngc minor\nexpect A collected"));
  await lab.changeArrow("local a", "soft");
  await lab.expectCard("A", /soft/);
  await expect(lab.box.getByRole("alert")).toHaveCount(0);
});

test("the height holds while a finalizer comes and goes", async ({ blog, lab, page }) => {
  await blog.open(block("example resurrection"));
  await expect(lab.card("Hero")).toBeVisible();
  const { height } = await lab.box.boundingBox();
  await page.evaluate(() => document.querySelector("heap-lab").seek(1000));
  await lab.expectCollected("Hero");
  expect((await lab.box.boundingBox()).height).toBe(height);
});

test("options are properties too", async ({ blog, lab, page }) => {
  await blog.open(block());
  await lab.expectWorking();
  await page.evaluate(() => Object.assign(document.querySelector("heap-lab"), { theme: "dark", readonly: true }));
  await expect(lab.box).toHaveAttribute("data-theme", "dark");
  await expect(lab.button("Minor GC")).toBeHidden();
});

test("in a frame that is a little too short, Play is still in view", async ({ blog, page }) => {
  await blog.open(`<iframe width="375" height="640" src="/pkg/embed.html${fragmentOf(SCENE)}"></iframe>`);
  const reset = page.frameLocator("iframe").getByRole("button", { name: "Reset" });
  await expect(reset).toBeInViewport({ ratio: 0.99 });
});
