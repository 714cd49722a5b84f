// Which code blocks become embeds. Each piece of markup imitates what one generator writes.

import { expect, test } from "@playwright/test";

const BODY = `# A comment -- with "quotes", List<Foo> & {{1}}

local list = new 列表 256k


repeat 2
  gc minor
end
`;
const HEADED = `# heaplab readonly\n${BODY}`;

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const eachLine = (text, markup, between = "") =>
  text.trimEnd().split("\n").map((line, index) => markup(escaped(line), index + 1)).join(between);
const numbers = (text) => eachLine(text, (_, number) => `${number}\n`);
const plain = (text) => `<pre><code class="language-heaplab">${escaped(text)}</code></pre>`;

const hexo = (text) => `<figure class="highlight plaintext"><figcaption>a.heap</figcaption><table><tr>
  <td class="gutter"><pre>${eachLine(text, (_, number) => `<span class="line">${number}</span><br>`)}</pre></td>
  <td class="code"><pre>${eachLine(text, (line) => `<span class="line">${line}</span><br>`)}</pre></td>
  </tr></table></figure>`;

const hugo = (text, numbering) => `<div class="highlight"><pre><code data-lang="text">${eachLine(
  text,
  (line, number) => `<span style="display:flex"><span ${numbering}>${number}</span><span>${line}\n</span></span>`,
)}</code></pre></div>`;

const vitePress = (text, extra = "") => `<div class="language-heaplab line-numbers-mode ${extra}">
  <button class="copy">Copy</button><span class="lang">heaplab</span>
  <pre class="shiki"><code>${eachLine(text, (line) => `<span class="line">${line}</span>`, "\n")}</code></pre>
  <div class="line-numbers-wrapper">${numbers(text)}</div></div>`;

const docusaurus = (text) => `<div class="language-heaplab theme-code-block"><div>a.heap</div><div>
  <pre class="prism-code"><code>${eachLine(text, (line) => `<div class="token-line">${line}<br></div>`)}</code></pre>
  <div><button>Copy</button></div></div></div>`;

/** The name, the text, and its markup. Where the label is lost, the text has the heading. */
const GENERATORS = [
  ["plain HTML", BODY, plain],
  ["Hexo", HEADED, hexo],
  ["Hexo, unhighlighted", BODY, (text) => `<pre><code class="highlight heaplab">${escaped(text)}</code></pre>`],
  ["Hugo, numbered by style", HEADED, (text) => hugo(text, 'style="white-space:pre;user-select:none"')],
  ["Hugo, numbered by class", HEADED, (text) => hugo(text, 'class="ln"')],
  [
    "Hugo, numbered in a table",
    HEADED,
    (text) => `<div class="highlight"><div><table><tr><td><pre><code>${numbers(text)}</code></pre></td>
      <td><pre><code class="language-fallback">${escaped(text)}</code></pre></td></tr></table></div></div>`,
  ],
  ["VitePress", BODY, vitePress],
  ["Docusaurus", BODY, docusaurus],
  [
    "mdBook",
    BODY,
    (text) => `<pre><div><button>Copy</button></div><code class="language-heaplab hljs">${escaped(text)}</code></pre>`,
  ],
  [
    "a numbered table inside a block",
    BODY,
    (text) => `<div class="language-heaplab"><div class="highlight"><pre class="highlight"><code><table><tr>
      <td><pre class="lineno">${numbers(text)}</pre></td><td><pre>${escaped(text)}</pre></td>
      </tr></table></code></pre></div></div>`,
  ],
];

async function open(page, markup, rootAttributes = "") {
  await page.route("**/post.html", (route) =>
    route.fulfill({
      contentType: "text/html; charset=utf-8",
      body: `<!doctype html><html lang="en" ${rootAttributes}>
        <script type="module" src="pkg/heaplab.js"></script><main>${markup}</main>`,
    }),
  );
  await page.goto("post.html");
}

const players = (page) => page.locator("heap-lab .frame:visible");
const sceneOf = (page) => page.locator("heap-lab").evaluate((lab) => lab.scene.trimEnd());

for (const [name, text, markup] of GENERATORS) {
  test(`${name}: the embed gets the text as written, and nothing else of the block shows`, async ({ page }) => {
    await open(page, markup(text));
    await expect(players(page)).toHaveCount(1);
    await expect(page.locator("main")).toHaveJSProperty("innerText", "");
    expect(await sceneOf(page)).toBe(text.trimEnd());
    await expect(page.locator("heap-lab[readonly]")).toHaveCount(text === HEADED ? 1 : 0);
  });
}

test("other code stays code, even if it mentions Heaplab", async ({ page }) => {
  const others = ["# heaplabs\nnew A", "heaplab check post.md", "ls\n# heaplab"];
  await open(page, others.map(hexo).join("") + plain(BODY));
  await expect(players(page)).toHaveCount(1);
  await expect(page.locator("heap-lab")).toHaveCount(1);
  await expect(page.locator(".code pre:visible")).toHaveCount(others.length);
});

test("a theme's frame and ornaments go with the block", async ({ page }) => {
  const theme = `<style>.highlight { padding: 30px; background: black }
    .highlight::before { content: "●●●"; position: absolute }</style>`;
  await open(page, theme + hexo(HEADED));
  await expect(players(page)).toHaveCount(1);
  const figure = page.locator("figure");
  await expect(figure).toHaveCSS("padding", "0px");
  expect(await figure.evaluate((element) => getComputedStyle(element, "::before").visibility)).toBe("hidden");
});

test("prose in a highlighted box is not taken for part of the block", async ({ page }) => {
  await open(page, `<div class="highlight"><p>Note this.</p>${plain(BODY)}</div>`);
  await expect(page.locator("pre")).toBeHidden();
  await expect(page.getByText("Note this.")).toBeVisible();
});

test("an embed in a tab comes and goes with its tab", async ({ page }) => {
  await open(page, `<style>main > div:not(.active) { display: none }</style>${vitePress(BODY, "active")}`);
  const toggle = () => page.locator("main > div").evaluate((tab) => tab.classList.toggle("active"));
  await expect(players(page)).toHaveCount(1);
  await expect(page.locator("pre")).toBeHidden();
  await toggle();
  await expect(players(page)).toHaveCount(0);
  await toggle();
  await expect(players(page)).toHaveCount(1);
});

test("Docusaurus's markup is left alone until it has hydrated", async ({ page }) => {
  await open(page, docusaurus(BODY), 'data-has-hydrated="false"');
  // This timer comes after the loader's first scan.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
  expect(await page.locator("heap-lab").count()).toBe(0);
  await page.evaluate(() => (document.documentElement.dataset.hasHydrated = "true"));
  await expect(players(page)).toHaveCount(1);
});

test("a block that is reused for other code gets its looks back", async ({ page }) => {
  await open(page, hexo(HEADED));
  await expect(page.locator("table")).toBeHidden();
  await page.locator(".code pre").evaluate((pre) => (pre.textContent = "int answer;"));
  await expect(page.getByText("int answer;")).toBeVisible();
  await expect(page.locator("heap-lab")).toHaveCount(0);
});
