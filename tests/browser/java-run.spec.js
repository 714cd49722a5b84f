// The Java tab's console.

import { expectNothingSerious } from "./axe.js";
import { expect, test } from "./java.js";
import { PHONE } from "./sandbox.js";

const program = (comment, body) => `${comment}
public class Hen {
  public static void main(String[] args) throws Exception {
    ${body}
  }
}`;
const ECHO = program(
  "",
  `java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) System.out.println(in.nextLine() + "!");
    System.err.println("no more");
    System.exit(3);`,
);

const output = (page) => page.getByRole("log", { name: "Output" });
const flags = (page) => page.getByRole("textbox", { name: "JVM flags" });
const ending = (page) => page.locator(".ending");

async function run(java, text) {
  await java.open();
  await java.write(text);
  await java.page.keyboard.press("ControlOrMeta+Enter");
}

test("a pasted program runs with the flags of its comment, and prints its GC log", async ({ java, page }) => {
  const text = program("/** VM args: -Xms20M -Xmx20M -Xmn10M -XX:+PrintGCDetails */", "System.gc();");
  await run(java, text);
  await expect(flags(page)).toHaveValue("-Xms20M -Xmx20M -Xmn10M -XX:+PrintGCDetails");
  await expect(output(page)).toContainText(/Full GC \(System\.gc\(\)\).*eden space 8192K/s);
  await expect(ending(page)).toHaveText("The program ended with exit code 0.");
  await expect(page.locator(".cm-line")).toHaveCount(text.split("\n").length);
  await java.press("Class files");
  await expect(java.code).toContainText("System.gc");
});

test("an endless loop outlasts an edit, keeps the end of its output, and stops", async ({ java, page }) => {
  await run(java, program("", `String wide = new String(new char[999]).replace('\\0', 'x'); for (int i = 0; ; i++) System.out.println(i + wide);`));
  await expect(page.getByText("Only the last 1 MB is kept.")).toBeVisible({ timeout: 20_000 });
  await java.write("class Broken {");
  await java.press("Run");
  await expect(page.getByRole("alert")).toHaveText(/does not compile/);
  await expect(ending(page)).toHaveText(/Running.*source has changed/);
  await java.press("Stop");
  await expect(ending(page)).toContainText("You stopped the program.");
  expect((await output(page).textContent()).length).toBeLessThan(2 ** 20 + 100);
});

test("a program waits for input, and is told of its end", async ({ java, page }) => {
  await run(java, ECHO);
  const input = page.getByRole("textbox", { name: "Input" });
  await expect(input).toBeFocused();
  await page.keyboard.insertText("<b>蛋");
  await page.keyboard.press("Enter");
  await expect(output(page)).toContainText("<b>蛋!");
  await expect(input).toBeFocused();
  await java.press("End input");
  await expect(output(page).locator(".stderr")).toHaveText("no more");
  await expect(ending(page)).toHaveText("The program ended with exit code 3.");
  await expect(input).toBeHidden();
});

test("a refused flag gets HotSpot's message, and one press mends it", async ({ java, page }) => {
  await run(java, program("// flags: -Xmx20m -XX:+PrintGCDetail", `System.out.println("laid");`));
  await expect(output(page)).toContainText("Unrecognized VM option 'PrintGCDetail'");
  await java.press("Use -XX:+PrintGCDetails");
  await expect(flags(page)).toHaveValue("-Xmx20m -XX:+PrintGCDetails");
  await expect(output(page)).toContainText("laid");
  await flags(page).fill("-XX:+UseBiasedLocking -XX:+TieredCompilation");
  await expect(page.getByRole("list", { name: "About the flags" })).toContainText("does not model");
});

test("each entry point brings its own flags, and a deadlock is named", async ({ java, page }) => {
  await run(java, `class Hen {
    /** VM args: -Xmx20m */
    static void lay() { System.out.println("laid"); }
    /** VM args: -Xmx30m */
    static void brood() throws Exception { Thread.currentThread().join(); }
  }`);
  await expect(output(page)).toContainText(/-Xmx20m Hen\.lay.*laid/s);
  await page.getByRole("combobox", { name: "Entry point" }).selectOption("Hen.brood");
  await expect(flags(page)).toHaveValue("-Xmx30m");
  await page.getByRole("combobox", { name: "Flags from the comments" }).selectOption("lay: -Xmx20m");
  await java.press("Run");
  await expect(output(page)).toContainText("-Xmx20m Hen.brood");
  await expect(ending(page)).toContainText("Every thread is waiting");
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the console fits, and is accessible", async ({ java, page }) => {
    await run(java, ECHO.replace("java.util", `System.err.println("ready"); java.util`));
    await expect(ending(page)).toHaveText("The program is waiting for input.");
    await expect(page.getByRole("button", { name: "End input" })).toBeInViewport({ ratio: 1 });
    await expectNothingSerious(page);
  });
});
