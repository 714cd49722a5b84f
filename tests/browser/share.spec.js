import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { PHONE, expect, test } from "./sandbox.js";

const TABS = ["Link", "Markdown", "HTML", "Iframe", "Picture", "QR code"];
const TITLE = '"><img src=x onerror=alert(1)>](x)';
const CAPTION = "<img src=x onerror=alert(1)> ]]> </code> &amp;";
const HOSTILE = [`# ${TITLE}`, "new A # ````", `say ${CAPTION}`];
const COLLECTION = ["local a = new Kept 256k", "new Junk 256k", "gc minor"];

const dialog = (page) => page.getByRole("dialog");
const tab = (page, name) => page.getByRole("tab", { name, exact: true });
const site = (page) => new URL(".", page.url()).href;

async function share(sandbox, name) {
  await sandbox.press("Share");
  await tab(sandbox.page, name).click();
}

async function save(page, file) {
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: `Save ${file}` }).click();
  expect((await download).suggestedFilename()).toBe(file);
  return readFile(await (await download).path());
}

/** Each element of some HTML or SVG, as a browser reads it. */
function parse(page, source, type = "text/html") {
  return page.evaluate(
    ([source, type]) =>
      [...new DOMParser().parseFromString(source, type).querySelectorAll(":not(html, head, body)")].map((element) => ({
        name: element.localName,
        text: element.textContent,
        around: element.parentElement?.getAttribute("transform"),
        ...Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      })),
    [source, type],
  );
}

async function saveSvg(sandbox) {
  await share(sandbox, "Picture");
  await sandbox.press("SVG");
  return parse(sandbox.page, String(await save(sandbox.page, "heap.svg")), "image/svg+xml");
}

/** The size of the preview, and the red of a pixel near its top right corner. */
function inspect(page) {
  return dialog(page)
    .getByRole("img")
    .evaluate(async (image) => {
      await image.decode();
      const { naturalWidth: width, naturalHeight: height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      return { width, height, red: context.getImageData(width - 8, 8, 1, 1).data[0] };
    });
}

test("the fenced block outlasts the scene's backticks, and each text is copied", async ({ sandbox, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await sandbox.open(...HOSTILE);
  await sandbox.press("Predict");
  await share(sandbox, "Markdown");
  const texts = [
    ["`````heaplab", "# heaplab predict", ...HOSTILE, "`````", ""].join("\n"),
    `<script type="module" src="${site(page)}pkg/heaplab.js"></script>`,
  ];
  for (const [index, text] of texts.entries()) {
    await sandbox.button("Copy").nth(index).click();
    await expect(dialog(page).getByRole("status").nth(index)).toHaveText("Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
});

test("where copying is barred, the text is selected", async ({ sandbox, page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("barred"))));
  await sandbox.open("new A");
  const link = await sandbox.shareLink();
  await sandbox.press("Copy");
  await expect(dialog(page).getByRole("status")).toContainText("copy it by hand");
  expect(await sandbox.field("Link").evaluate((field) => field.selectionEnd - field.selectionStart)).toBe(link.length);
});

test("a scene stays text in the HTML, the iframe and the picture's Markdown", async ({ sandbox, page }) => {
  await sandbox.open(...HOSTILE);
  const link = await sandbox.shareLink();

  await tab(page, "HTML").click();
  expect(await parse(page, await sandbox.field("HTML").inputValue())).toMatchObject([
    { name: "script", type: "module", src: `${site(page)}pkg/heaplab.js` },
    { name: "pre" },
    { name: "code", class: "language-heaplab", text: HOSTILE.join("\n") },
  ]);

  await tab(page, "Iframe").click();
  expect(await parse(page, await sandbox.field("Iframe").inputValue())).toMatchObject([
    { name: "iframe", src: `${site(page)}pkg/embed.html${new URL(link).hash}`, title: TITLE, loading: "lazy" },
  ]);

  await tab(page, "Picture").click();
  const alternative = String.raw`"\>\<img src=x onerror=alert(1)\>\](x)`;
  await expect(sandbox.field("Markdown")).toHaveValue(`[![${alternative}](heap.png)](${link})`);
});

test("a caption stays text in the SVG", async ({ sandbox }) => {
  await sandbox.open(...HOSTILE);
  const elements = await saveSvg(sandbox);
  expect(elements).toContainEqual(expect.objectContaining({ name: "text", text: CAPTION }));
  expect(elements.filter(({ name }) => ["img", "parsererror"].includes(name))).toEqual([]);
});

test("a picture has the step on screen, with a dragged card where the reader put it", async ({ sandbox, page }) => {
  await sandbox.open("new Junk 256k", "start", "gc minor");
  await sandbox.drag(sandbox.card("Junk"), await sandbox.emptySpace());
  const place = await page.locator(".card").getAttribute("transform");
  expect(place).not.toBe("translate(180.0 31.0)");
  expect(await saveSvg(sandbox)).toContainEqual(expect.objectContaining({ text: "Junk", around: place }));
});

test("a picture has the reader's theme and language, and the views that are chosen", async ({ sandbox, page }) => {
  await sandbox.open(...COLLECTION);
  await page.emulateMedia({ colorScheme: "dark" });
  await share(sandbox, "Picture");
  await sandbox.press("Graph", "Sentence", "Spaces");
  await expect.poll(() => inspect(page)).toEqual({ width: 1520, height: 216, red: 0x1a });
  expect((await save(page, "heap.png")).toString("latin1", 1, 4)).toBe("PNG");

  await page.keyboard.press("Escape");
  await sandbox.choose("Theme", "Light");
  await sandbox.choose("Language", "简体中文");
  await sandbox.press("分享");
  await tab(page, "图片").click();
  await sandbox.press("SVG");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "保存 heap.svg" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(">老年代<");
  expect((await inspect(page)).red).toBe(0xff);
});

test("the print strip is three pictures tall, and needs a collection", async ({ sandbox, page }) => {
  await sandbox.open(...COLLECTION);
  await share(sandbox, "Picture");
  const { height } = await inspect(page);
  await sandbox.press("Print strip");
  expect((await save(page, "collection.png")).readUInt32BE(20)).toBeGreaterThan(3 * height);

  await page.keyboard.press("Escape");
  await sandbox.open("new Alone");
  await expect(sandbox.card("Alone")).toBeVisible();
  await share(sandbox, "Picture");
  await sandbox.press("Print strip");
  await expect(dialog(page).getByRole("alert")).toContainText("no collection");
  await expect(sandbox.button("Save collection.png")).toBeDisabled();
});

test("a GIF has a frame for each step, and the page paints while it is made", async ({ sandbox, page }) => {
  await sandbox.open(...COLLECTION);
  const steps = Number(await sandbox.position.inputValue()) + 1;
  await share(sandbox, "Picture");
  const shown = await page.evaluateHandle(() => {
    const values = new Set();
    const look = () => {
      values.add(document.querySelector("progress")?.value);
      requestAnimationFrame(look);
    };
    look();
    return values;
  });
  await sandbox.press("GIF");
  const gif = await save(page, "heap.gif");
  expect(await shown.evaluate((values) => values.size)).toBeGreaterThan(5);

  const frames = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  }, Array.from(gif));
  // One object flies, in seven frames.
  expect(frames).toBe(steps + 7);
});

test("no picture is drawn until it is shown, or after the dialog closes", async ({ sandbox, page }) => {
  await page.addInitScript(() => {
    const decode = HTMLImageElement.prototype.decode;
    window.drawn = 0;
    HTMLImageElement.prototype.decode = function () {
      window.drawn++;
      return decode.call(this);
    };
  });
  const drawn = () => page.evaluate(() => window.drawn);
  await sandbox.open("local a = new A 1m", ...Array(20).fill("gc minor"));
  await share(sandbox, "Markdown");
  expect(await drawn()).toBe(0);

  await tab(page, "Picture").click();
  await sandbox.press("GIF");
  await expect.poll(drawn).toBeGreaterThan(2);
  await sandbox.button("Close", dialog(page)).click();
  await expect(page.locator("#share")).toBeEmpty();
  const atClosing = await drawn();
  await sandbox.shareLink();
  await tab(page, "HTML").click();
  expect(await drawn()).toBe(atClosing);
});

test("the QR code is saved, and says when the link is too long for one", async ({ sandbox, page }) => {
  await sandbox.open(...COLLECTION);
  await share(sandbox, "QR code");
  const png = await save(page, "qr-code.png");
  // A code has 17 + 4 × version modules a side, and a border of four. Each is eight pixels.
  expect((png.readUInt32BE(16) / 8 - 8 - 17) % 4).toBe(0);
  expect(png.readUInt32BE(20)).toBe(png.readUInt32BE(16));

  await page.keyboard.press("Escape");
  await sandbox.open("new Long", ...Array.from({ length: 600 }, (_, index) => `# ${Math.sin(index)}`));
  await expect(sandbox.card("Long")).toBeVisible();
  await share(sandbox, "QR code");
  await expect(dialog(page).getByRole("alert")).toContainText("too long for a QR code");
});

test("the dialog works by keyboard, and its keys do not move the scene", async ({ sandbox, page }) => {
  await sandbox.open(...COLLECTION);
  const step = await sandbox.position.inputValue();
  await sandbox.button("Share").press("Enter");
  await expect(tab(page, "Link")).toBeVisible();
  for (const [key, name] of [["Tab", "Link"], ["ArrowLeft", "QR code"], ["Home", "Link"], ["ArrowRight", "Markdown"]]) {
    await page.keyboard.press(key);
    await expect(tab(page, name)).toBeFocused();
    await expect(page.getByRole("tabpanel", { name })).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await expect(sandbox.button("Share")).toBeFocused();
  await expect(sandbox.position).toHaveValue(step);
});

for (const [screen, options] of Object.entries({ laptop: {}, "dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("every tab fits the screen, and axe finds nothing in it", async ({ sandbox, page }) => {
      await sandbox.open(...COLLECTION);
      await sandbox.press("Share");
      for (const name of TABS) {
        await tab(page, name).click();
        await expect(page.getByRole("progressbar")).toHaveCount(0);
        await expect(dialog(page)).toBeInViewport({ ratio: 0.999 });
        expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().include("#share").analyze();
        expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary)), name).toEqual([]);
      }
    });
  });
}
