// What sites do to a widget.

import { GAP, LOADER, PACKAGE, SCENE, STRICT_CSP, block, expect, test } from "./blog.js";
import { fragmentOf } from "./link.js";
import { PHONE, centre, distance } from "./sandbox.js";

function allowOtherOrigins({ routes }) {
  routes.use((_, response, next) => {
    response.set("Access-Control-Allow-Origin", "*");
    next();
  });
}

test("the files may come from a second origin", async ({ blog, lab, serve }) => {
  const files = await serve();
  allowOtherOrigins(files);
  await blog.open(block(), { head: LOADER.replace("/pkg", `${files.origin}/pkg`) });
  await lab.expectWorking();
  expect(blog.fetched()).toEqual([]);
  expect(await lab.link.getAttribute("href")).toContain(`${files.origin}/pkg/sandbox.html#`);
});

test("the wasm may come under a wrong MIME type", async ({ blog, lab, page }) => {
  blog.routes.get("/pkg/built/:name.wasm", ({ params }, response) => {
    response.type("text/plain").sendFile(`built/${params.name}.wasm`, { root: PACKAGE });
  });
  const wasm = page.waitForResponse(/\.wasm$/);
  await blog.open(block());
  expect((await wasm).headers()["content-type"]).toContain("text/plain");
  await lab.expectWorking();
});

test("a strict CSP is never violated", async ({ blog, lab, page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.effectiveDirective));
  });
  await blog.open(block(), { headers: { "Content-Security-Policy": STRICT_CSP } });
  await lab.expectWorking();
  await expect(page.locator("pre:has(> .language-heaplab)")).toBeHidden();
  await lab.set("panels", "toolbar graph strip timeline scene inspector queues log chart");
  await blog.expectReady(2);
  await lab.changeArrow("List.key", "soft");
  await expect(lab.editor).toHaveValue(/soft/);
  expect(await page.evaluate(() => window.violations)).toEqual([]);

  blog.tolerated = /inline style/;
  await page.evaluate(() => document.body.setAttribute("style", "color: red"));
  await expect.poll(() => page.evaluate(() => window.violations), "the policy is in force").toEqual(["style-src-attr"]);
});

test("the iframe page works with nothing allowed but scripts, and tells its height", async ({ blog, page }) => {
  allowOtherOrigins(blog);
  const listener = `<script>onmessage = ({ data }) => (window.told = data.heaplab.height)</script>`;
  const src = `/pkg/embed.html?theme=dark&lang=en${fragmentOf(SCENE)}`;
  await blog.open(`<iframe sandbox="allow-scripts" width="700" height="700" src="${src}"></iframe>`, { head: listener });
  const lab = blog.lab(0, page.frameLocator("iframe"));
  await lab.expectWorking();
  await expect(lab.box).toHaveCSS("color-scheme", "dark");
  expect(await lab.element.evaluate(() => origin)).toBe("null");
  await expect.poll(() => page.evaluate(() => window.told)).toBeCloseTo((await lab.box.boundingBox()).height, -0.5);
});

test("the iframe page follows its fragment, and lets no address choose what it fetches or links to", async ({ blog, lab, page }) => {
  blog.file("/other.heap", "new Other");
  await page.goto(`${blog.origin}/pkg/embed.html?src=/other.heap&sandbox=/other${fragmentOf("new First")}`);
  await expect(lab.card("First")).toBeVisible();
  await expect(lab.link).toHaveAttribute("href", /\/pkg\/sandbox\.html#/);
  await page.evaluate((fragment) => (location.hash = fragment), fragmentOf("new Second"));
  await expect(lab.card("Second")).toBeVisible();
});

test("aggressive CSS changes no style inside an embed", async ({ blog, lab, page }) => {
  await blog.open(block(SCENE, "theme=light panels=toolbar,graph,legend,strip,sentence,timeline,scene"));
  await blog.expectReady();
  await page.addStyleTag({ content: "heap-lab { width: 700px }" });
  const looks = () =>
    lab.box.evaluate((box) => {
      const names = `color background-color fill stroke stroke-width font line-height letter-spacing word-spacing
        text-transform text-align text-indent text-shadow white-space direction cursor list-style-type
        transition-duration box-sizing padding`.split(/\s+/);
      return [box, ...box.querySelectorAll("*")].map((part) => {
        const style = getComputedStyle(part);
        return `${part.localName}.${part.classList}: ${names.map((name) => style.getPropertyValue(name)).join("; ")}`;
      });
    });
  await lab.call("pause");
  const before = await looks();
  await page.addStyleTag({
    content: `*, ::before, ::after {
      color: red !important; background: yellow !important; fill: red !important; stroke: red !important;
      stroke-width: 9px !important; font: italic 900 31px/3 cursive !important; letter-spacing: 4px !important;
      word-spacing: 9px !important; text-transform: uppercase !important; text-align: right !important;
      text-indent: 2em !important; text-shadow: 1px 1px red !important; white-space: pre !important;
      direction: rtl !important; cursor: wait !important; list-style: square !important; transition: none !important;
      --hue: 210 !important; --tint: red !important; --area: red !important; --beat: 9s !important;
      --gap: 50px !important; --ink: red !important; --paper: red !important; --target: 90px !important;
    }
    svg, button, p, .card, .frame, .embed { display: none !important }`,
  });
  await expect(page.locator("h1")).toHaveCSS("direction", "rtl");
  await expect.poll(looks).toEqual(before);
  await lab.expectWorking();
});

for (const transform of ["translate(60px, 20px)", "scale(0.7)"]) {
  test(`a card follows the pointer inside a host's ${transform}`, async ({ blog, lab }) => {
    await blog.open(`<div style="width: 900px; transform: ${transform}">${block()}</div>`);
    await blog.expectReady();
    const { x, y } = await centre(lab.card("Key"));
    const spot = { x: x + 90, y: y + 30 };
    await lab.drag(lab.card("Key"), spot);
    await expect.poll(() => distance(lab.card("Key"), spot)).toBeLessThan(5);
  });
}

test.describe("after client-side navigation", () => {
  const navigate = (page, html) => page.locator("main").evaluate((main, html) => (main.innerHTML = html), html);

  test("blocks that are added, replaced, changed and removed are followed", async ({ blog, lab, page }) => {
    await blog.open("");
    await navigate(page, block("new Added"));
    await expect(lab.card("Added")).toBeVisible({ timeout: 15_000 });
    await navigate(page, block("new Replaced"));
    await expect(lab.card("Replaced")).toBeVisible();
    await page.locator(".language-heaplab").evaluate((code) => (code.firstChild.data = "new Changed"));
    await expect(lab.card("Changed")).toBeVisible();
    await expect(page.locator("heap-lab")).toHaveCount(1);
    await page.locator("main > pre").evaluate((pre) => pre.remove());
    await expect(page.locator("heap-lab")).toHaveCount(0);
  });

  test("a moved embed keeps its step and its edits, and takes the language of its new place", async ({ blog, lab, page }) => {
    await blog.open(`<section>${block()}</section><aside lang="zh"></aside>`);
    await lab.press("+ Object");
    const step = await lab.call("seek", 1);
    await page.evaluate(() => document.querySelector("aside").append(document.querySelector("section")));
    await expect(lab.button("重置")).toBeVisible();
    await expect(lab.position).toHaveValue(String(step.step));
    expect(await lab.element.evaluate((lab) => lab.scene)).toMatch(/^new A/m);
    expect(await blog.heard("ready")).toHaveLength(1);
  });

  test("an element that is put back later has the reader's text", async ({ blog, lab, page }) => {
    blog.file("/scene.heap", SCENE);
    await blog.open(`<heap-lab src="scene.heap"></heap-lab>`);
    await lab.press("+ Object");
    await expect(lab.card("A")).toBeVisible();
    await lab.element.evaluate((lab) => (window.kept = lab).remove());
    await page.evaluate(() => document.querySelector("main").append(window.kept));
    await blog.expectReady(2);
    await expect(lab.card("A")).toBeVisible();
  });
});

test("the wheel scrolls the article", async ({ blog, lab, page }) => {
  await blog.open(block() + GAP);
  await lab.canvas.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test.describe("the keyboard", () => {
  test.beforeEach(async ({ blog, page }) => {
    await blog.open(`${block(SCENE, "panels=graph,timeline,scene")}<a href="#next">Next</a>${GAP}`);
    await blog.expectReady();
    await page.evaluate(() => {
      window.keys = [];
      for (const type of ["keydown", "keypress"]) document.addEventListener(type, ({ key }) => window.keys.push(key));
    });
  });

  test("reaches the host's shortcuts only with keys that the embed does not use", async ({ lab, page }) => {
    await lab.card("List").press("ArrowRight");
    await expect(lab.position).toHaveValue("3");
    await lab.editor.pressSequentially("#s/");
    await lab.editor.press("Escape");
    expect(await page.evaluate(() => window.keys)).toEqual(["Escape"]);
  });

  test("leaves an embed alone while the focus is outside", async ({ lab, page }) => {
    await page.keyboard.press("ArrowRight");
    expect(await lab.call("pause")).toMatchObject({ step: 2 });
    expect(await page.evaluate(() => window.keys)).toEqual(["ArrowRight"]);
  });

  test("scrolls the article from inside, and Tab leads out", async ({ lab, page }) => {
    await lab.card("List").focus();
    const next = page.getByRole("link", { name: "Next" });
    for (let left = 60; left > 0 && !(await next.evaluate((link) => link.matches(":focus"))); left--) {
      await page.keyboard.press("Tab");
    }
    await expect(next).toBeFocused();
    await lab.card("List").press("PageDown");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(400);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an embed fits the width, and two taps make an arrow", async ({ blog, lab, page }) => {
    await blog.open(block());
    await blog.expectReady();
    for (const part of [lab.canvas, lab.strip, lab.button("Full GC"), lab.button("Play"), lab.link]) {
      await part.scrollIntoViewIfNeeded();
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await lab.handle("List").tap();
    await lab.card("Key").tap();
    await lab.expectCard("Key", /strong/);
  });

  test("a finger on the graph scrolls the article", async ({ blog, lab, page, context }) => {
    await blog.open(block() + GAP);
    await blog.expectReady();
    const { x, y } = await lab.emptySpace();
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const up of [30, 60, 90, 120]) await touch("touchMove", { x, y: y - up });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(80);
  });
});
