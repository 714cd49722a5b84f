import { readFileSync } from "node:fs";
import { Sandbox, expect, test as base } from "./sandbox.js";

export { expect };

export const test = base.extend({ java: ({ page }, use) => use(new JavaTab(page)) });

/** A class file that javac wrote. */
export const LAYER = readFileSync(new URL("../../crates/classfile/tests/recorded/Hen$Layer.class", import.meta.url));

/** The Java tab, as a reader of English finds things on it. */
export class JavaTab extends Sandbox {
  constructor(page) {
    super(page);
    this.source = page.getByRole("textbox", { name: /^The text of / });
    this.errors = page.getByRole("list", { name: "Errors and notes" }).getByRole("button");
    this.code = page.getByRole("listbox", { name: "Bytecode" });
    this.pool = page.getByRole("listbox", { name: "Constant pool" });
    this.bytes = page.getByRole("listbox", { name: "Bytes" });
    this.meaning = page.getByRole("status", { name: "Explanation" });
    this.litLines = this.source.locator(".lit, .cm-lit");
    this.litCode = this.code.getByRole("option", { selected: true });
    this.litBytes = this.bytes.locator(".lit");
  }

  async open() {
    await this.page.goto("./#java");
    await expect(this.code).toBeVisible();
  }

  /** Replaces the text of the file shown. */
  async write(text) {
    if (await this.button("Edit").isVisible()) await this.press("Edit");
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Drops files, given as names and contents, on the source. */
  async drop(files) {
    const listed = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]);
    const dataTransfer = await this.page.evaluateHandle((listed) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of listed) transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      return transfer;
    }, listed);
    await this.source.or(this.canvas).dispatchEvent("drop", { dataTransfer });
  }

  async download(item) {
    const started = this.page.waitForEvent("download");
    await this.press("Download", item);
    const download = await started;
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
