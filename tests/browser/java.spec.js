// The Java tab: writing, browsing what it became, and keeping it.

import { expectNothingSerious } from "./axe.js";
import { STRICT_CSP } from "./blog.js";
import { JavaTab, LAYER, expect, test } from "./java.js";
import { fragmentOf } from "./link.js";
import { PHONE } from "./sandbox.js";

const HEN = `class Hen {
  int lay(int eggs) {
    return eggs + 100000;
  }
  class Egg {
    long size() { return 7; }
  }
}`;

test("the library is fetched when the tab opens, and the editor when the reader writes", async ({ java, sandbox, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/library\.bin|editor\.js/) ?? [])));
  await sandbox.open();
  expect(fetched).toEqual([]);
  await java.press("Java");
  await expect(java.litCode).toHaveText([/getstatic/, /ldc.*Hello, bytecode/, /invokevirtual/]);
  expect(fetched).toEqual(["library.bin"]);
  await expect(page.locator("[style]")).toHaveCount(0);

  await java.source.getByText("0", { exact: true }).click({ position: { x: 1, y: 8 } });
  await expect(page.locator(".cm-content")).toBeFocused();
  await page.keyboard.type("77 + ");
  await expect(java.litCode).toHaveText([/bipush 77/, /istore_1 sum/]);
  expect(fetched).toEqual(["library.bin", "editor.js"]);
});

test("line, instruction, constant and bytes light up together, from whichever is pointed at", async ({ java }) => {
  await java.open();
  await java.write(HEN);
  await expect(java.code).toContainText("lay(int)");
  const expectLit = async (bytes) => {
    await expect(java.litLines).toHaveText([/return eggs/]);
    await expect(java.code.locator(".lit, .tied").filter({ hasText: "ldc" })).toBeVisible();
    await expect(java.pool.locator(".lit, .tied")).toHaveText([/Integer 100000/]);
    await expect.poll(async () => (await java.litBytes.allTextContents()).join("").trim()).toMatch(bytes);
    await expect(java.litBytes.first()).toBeInViewport();
  };
  await java.source.getByText("100000").hover();
  await expectLit(/^1b 12 .. 60 ac$/);
  await java.pool.getByText("100000").hover();
  await expectLit(/^03 00 01 86 a0$/);
  await java.code.getByText("ldc").hover();
  await expectLit(/^12 ..$/);
  await expect(java.meaning).toContainText("Pushes 100000, which is constant #");
  await java.litBytes.first().hover();
  await expect(java.meaning).toContainText("12 is the opcode of ldc");
  await expectLit(/^12 ..$/);

  await java.source.getByText("size").click();
  await expect(java.button("Hen$Egg")).toHaveAttribute("aria-current", "true");
  await expect(java.litCode).toHaveText([/ldc2_w.*7L/, /lreturn/]);
});

test("the keyboard reaches the editor, the instructions and the bytes", async ({ java, page }) => {
  await java.open();
  await java.button("Files").focus();
  await page.keyboard.press("Tab");
  await expect(page.locator(".cm-content")).toBeFocused();
  await java.code.press("End");
  await java.code.press("ArrowUp");
  await expect(java.litLines).toHaveText([/println\(sum\)/]);
  await expect(java.meaning).toContainText("Calls PrintStream.println(int)");
  await java.bytes.press("ArrowDown");
  await java.bytes.press("Home");
  await expect(java.meaning).toContainText("CAFEBABE");
  for (let presses = 0; presses < 2; presses++) await java.bytes.press("ArrowRight");
  await expect(java.meaning).toContainText("Major version 52");
  await java.choose("JDK", "JDK 21");
  await java.code.press("Home");
  await expect(java.meaning).toContainText("runs on JDK 21 or later");
});

test("an error is marked at its place, is listed with a fix, and leaves the last classes in view", async ({ java, page }) => {
  await java.open();
  await java.write(HEN);
  await expect(java.code).toContainText("lay(int)");
  await java.write(`// 🐔 母鸡\n${HEN.replace("100000;", "100000；")}`);
  await expect(java.errors).toHaveText([/^Hen\.java:4:25 .*full-width/]);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("；");
  await expect(page.getByText("out of date")).toBeVisible();
  await expect(java.code).toContainText("lay(int)");

  await java.errors.click();
  await page.keyboard.type(";");
  await expect(java.errors).toHaveCount(0);
  await expect(page.getByText("out of date")).toBeHidden();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(java.errors).toHaveCount(1);
});

test("an input method's text is compiled once it is chosen", async ({ java, page, context }) => {
  await java.open();
  await java.write("class Hen { int ; }");
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowLeft");
  const devtools = await context.newCDPSession(page);
  for (const text of ["j", "ji", "ji'd", "ji'dan"]) {
    await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await devtools.send("Input.insertText", { text: "鸡蛋" });
  await expect(java.source).toHaveText("class Hen { int 鸡蛋; }");
  await expect(java.code).toContainText("int 鸡蛋");
});

test("files are dropped, added, renamed and removed, and an error leads to its own", async ({ java, sandbox }) => {
  await sandbox.open();
  await java.drop({ "Farm.java": "class Farm {\r\n  Barn barn;\r\n}", "Hen.java": HEN });
  await expect(java.errors).toHaveText([/^Farm\.java:2:3 .*Barn/]);
  await java.press("Add a file");
  await expect(java.page.locator(".cm-content")).toBeFocused();
  await java.write("class Barn {}");
  await expect(java.source).toHaveAccessibleName("The text of Barn.java");
  await java.press("Files");
  await java.enter("File name", "Shed");
  await expect(java.source).toHaveAccessibleName("The text of Shed.java");
  await java.press("Remove this file", "Hen.java");
  await java.errors.click();
  await expect(java.source).toHaveAccessibleName("The text of Farm.java");
  await java.press("Undo");
  await expect(java.button("Shed.java")).toBeVisible();
  await expect(java.errors).toHaveCount(0);
});

test("the text outlives a reload, an example and a scene's link", async ({ java, sandbox, page }) => {
  await java.open();
  await java.write(HEN);
  await page.reload();
  await expect(java.source).toContainText("return eggs");
  await expect(java.code).toContainText("class Hen");
  await java.press("Examples", "Constant folding");
  await expect(java.litCode).toContainText(["86400"]);
  await page.reload();
  await java.press("Examples", "Hen.java, 8 lines");
  await expect(java.source).toContainText("return eggs");

  await sandbox.goto(`./${fragmentOf("local a = new Cart")}`);
  await expect(sandbox.card("Cart")).toBeVisible();
  await java.press("Java");
  await expect(java.source).toContainText("return eggs");
});

test("what was compiled downloads as a class or a jar, which can be dropped back", async ({ java }) => {
  await java.open();
  await java.write(Array.from({ length: 150 }, (_, number) => `class Hen${number} { int eggs${number}; }`).join("\n"));
  await expect(java.page.getByText("Pick one of 150 classes")).toBeVisible();
  await java.source.getByText("eggs149").click();
  const one = await java.download("Hen149.class");
  expect([one.name, one.bytes.readUInt32BE()]).toEqual(["Hen149.class", 0xcafebabe]);
  const jar = await java.download("All classes as a jar");

  await java.drop({ "hens.jar": jar.bytes });
  await expect(java.page.getByText("Browsing hens.jar")).toBeVisible();
  await java.page.getByTitle("Pick one of 150 classes").click();
  await java.field("Find a class").fill("n77");
  await java.press("Hen77");
  await expect(java.code).toContainText("int eggs77");
  await expect(java.source, "the editor took no file as text").toContainText("class Hen149");
});

test("a damaged class is shown as far as it reads, and a bad file is refused by name", async ({ java, page }) => {
  await java.open();
  await java.drop({ "Cut.class": LAYER.subarray(0, -9) });
  await expect(page.getByRole("alert")).toContainText(/damaged at byte \d+ .* It ends too soon/);
  await expect(java.code).toContainText("class Hen$Layer");
  await java.press("Back to your program");
  await java.drop({ "text.jar": "text" });
  await expect(page.getByRole("alert")).toContainText("text.jar is not a jar");
  await java.drop({ "Gbk.java": [0x2f, 0x2f, 0xb5, 0xb0] });
  await expect(page.getByRole("alert")).toContainText("Gbk.java is not UTF-8");
  await java.drop({ "photo.png": [0x89] });
  await expect(page.getByRole("alert")).toContainText("photo.png is not a .java");
  await expect(java.code).toContainText("class Hello");
  await java.drop({ "Hen.txt": HEN });
  await expect(java.code).toContainText("lay(int)");
});

test("of a long class, only the lines in view are drawn", async ({ java, page }) => {
  await java.open();
  await java.drop({ "Long.java": `class Long { void count(int n) {\n${"n = n * 31 + 7;\n".repeat(5000)}} }` });
  await expect(java.code).toContainText("count(int)");
  await java.code.press("End");
  await expect(java.litCode).toHaveText([/40000 return/]);
  await expect(java.litCode).toBeInViewport();
  await expect(java.litLines).toBeInViewport();
  expect(await page.getByRole("option").count()).toBeLessThan(200);
});

test("a failed fetch can be tried again, and a compiler's crash loses nothing", async ({ browser }) => {
  // Not the usual context, which fails a test on the browser's complaints.
  const page = await browser.newPage();
  const java = new JavaTab(page);
  await page.route(/library\.bin|editor\.js/, (route) => route.abort());
  await page.goto("./#java");
  await expect(page.getByRole("alert")).toContainText("class library could not be fetched");
  await java.press("Edit");
  await expect(page.getByText("The editor could not be fetched")).toBeVisible();
  await page.unrouteAll();
  for (const name of ["Class files", "Java source"]) await java.button("Try again", page.getByRole("region", { name })).click();
  await expect(java.code).toContainText("class Hello");
  await expect(page.locator(".cm-content")).toBeFocused();

  // The page calls the compiler through `call`, straight after marking the time.
  await page.evaluate(() => {
    performance.mark = () => {
      delete performance.mark;
      const { call } = Function.prototype;
      Function.prototype.call = () => {
        Function.prototype.call = call;
        throw new WebAssembly.RuntimeError("unreachable");
      };
    };
  });
  await java.write(HEN);
  await expect(page.getByRole("alert")).toContainText("your text is safe");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("has not been compiled again");
  await java.press("Try again");
  await expect(java.code).toContainText("lay(int)");
  await page.reload();
  await expect(java.code).toContainText("lay(int)");
  await page.close();
});

test("the package's own sandbox has the tab, and its editor works under a strict CSP", async ({ java, page }) => {
  await page.route("**/sandbox.html", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": STRICT_CSP } });
  });
  await page.goto("./pkg/sandbox.html#java");
  await expect(java.code).toBeVisible();
  await java.write(HEN);
  await expect(java.code).toContainText("lay(int)");
  await expect(java.source.getByText("return").first()).toHaveCSS("color", "rgb(26, 95, 208)");
});

for (const [colorScheme, language, words] of [["light", "简体中文", "常量池"], ["dark", "繁體中文", "位元組碼"]]) {
  test(`axe finds nothing serious in ${colorScheme}, before and in the editor, and the tab speaks ${language}`, async ({ java, page }) => {
    await page.emulateMedia({ colorScheme });
    await java.open();
    await java.press("Explain", "Attributes");
    await expectNothingSerious(page);
    await java.write("class Hen { int eggs }");
    await expect(java.errors).toHaveCount(1);
    await expectNothingSerious(page);
    await java.choose("Language", language);
    await expect(page.getByRole("heading", { name: words })).toBeVisible();
    await expect(page.locator(".findings")).toContainText(/\p{Script=Han}/u);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap lights a line in each pane on one screen, and a second starts the editor", async ({ java, page }) => {
    await java.open();
    const line = java.source.getByText("10", { exact: true });
    await line.tap();
    await expect(java.litCode.first()).toBeInViewport();
    await expect(java.meaning).toBeInViewport({ ratio: 1 });
    await java.button("Bytes").tap();
    await expect(java.litBytes.first()).toBeInViewport();
    expect(await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([390, 844]);
    await expectNothingSerious(page);
    await expect(page.locator(".cm-content")).toHaveCount(0);
    await line.tap();
    await expect(page.locator(".cm-content")).toBeFocused();
  });
});
