import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import express from "express";
import { Sandbox } from "./sandbox.js";

export { expect };

export const PACKAGE = fileURLToPath(new URL("../../dist/pkg/", import.meta.url));
export const LOADER = `<script type="module" src="/pkg/heaplab.js"></script>`;
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const GAP = `<div style="height: 3000px"></div>`;

/** It opens at step 2, and its mark is its last step, 10. */
export const SCENE = `local list = new List 256k
List.key = weak new Key 256k
start
gc minor
expect Key collected
say Key is gone.
mark after
`;

/** What Markdown makes of a fenced block. */
export function block(scene = SCENE, options = "") {
  const text = (options && `# heaplab ${options}\n`) + scene;
  return `<pre><code class="language-heaplab">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>`;
}

export const test = base.extend({
  /** Starts a server that has the package at /pkg/. Routes added to it come before those files. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  serve: async ({}, use) => {
    const servers = [];
    const serve = async () => {
      const [routes, requests] = [express.Router(), []];
      const app = express().use((request, response, next) => {
        requests.push(request.path);
        // The browser's cache would hide a second fetch.
        response.set("Cache-Control", "no-store");
        next();
      });
      app.get("/favicon.ico", (_, response) => response.status(204).end());
      const server = app.use(routes).use("/pkg", express.static(PACKAGE)).listen(0, "127.0.0.1");
      servers.push(server);
      await once(server, "listening");
      const origin = `http://127.0.0.1:${server.address().port}`;
      serve.origins.push(origin);
      return { origin, routes, fetched: () => requests.filter((path) => path.startsWith("/pkg/")) };
    };
    serve.origins = [];
    await use(serve);
    for (const server of servers) server.close().closeAllConnections();
  },

  /** An exception, a console message or a request to another host fails the test. */
  blog: async ({ page, context, serve }, use) => {
    const blog = new Blog(page, await serve());
    const complaints = [];
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) complaints.push(message.text());
    });
    context.on("weberror", (error) => complaints.push(String(error.error())));
    context.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol !== "data:" && !serve.origins.includes(origin)) complaints.push(`requested ${request.url()}`);
    });
    await page.addInitScript(recordEvents);
    await use(blog);
    expect(complaints.filter((complaint) => !blog.tolerated?.test(complaint))).toEqual([]);
  },

  /** The page's first embed. */
  lab: ({ blog }, use) => use(blog.lab(0)),
});

/** Runs in the page. It keeps no element alive. */
function recordEvents() {
  window.heard = { ready: [], step: [], edit: [], error: [] };
  for (const [name, details] of Object.entries(window.heard)) {
    addEventListener(`heaplab:${name}`, (event) => details.push(event.detail));
  }
}

/** An author's site. */
class Blog {
  /** @type {RegExp | undefined} The complaints that a test provokes on purpose. */
  tolerated;
  #post;

  constructor(page, server) {
    Object.assign(this, { page }, server);
    this.routes.get("/post", (_, response) => response.set(this.#post.headers).send(this.#post.html));
  }

  async open(body, { head = LOADER, lang = "en", headers = {} } = {}) {
    const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A post</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">${head}
      <body><main><h1>A post</h1>${body}</main>`;
    this.#post = { html, headers };
    await this.page.goto(`${this.origin}/post`);
  }

  file(path, text) {
    this.routes.get(path, (_, response) => response.type("text/plain").send(text));
  }

  lab(index, within = this.page) {
    return new Lab(within.locator("heap-lab").nth(index), this.page);
  }

  /** The details of the `heaplab:NAME` events so far. */
  heard(name) {
    return this.page.evaluate((name) => window.heard[name], name);
  }

  async expectReady(count = 1) {
    await expect.poll(() => this.heard("ready"), { timeout: 20_000 }).toHaveLength(count);
  }
}

/** An embed has the sandbox's parts, so they are found in the same way, but only inside it. */
class Lab extends Sandbox {
  constructor(element, { mouse, keyboard }) {
    super({ getByRole: element.getByRole.bind(element), locator: element.locator.bind(element), mouse, keyboard });
    this.element = element;
    this.box = element.locator(".embed");
    this.alert = element.getByRole("alert");
    this.link = element.getByRole("link", { name: "Open in Heaplab" });
  }

  call(method, ...args) {
    return this.element.evaluate((lab, [method, args]) => lab[method](...args), [method, args]);
  }

  /** Null removes the attribute. */
  set(name, value = "") {
    const set = (lab, [name, value]) => (value === null ? lab.removeAttribute(name) : lab.setAttribute(name, value));
    return this.element.evaluate(set, [name, value]);
  }

  /** Shows that an embed of SCENE is drawn, has its styles, and answers its buttons. */
  async expectWorking() {
    await expect(this.position).toHaveValue("2", { timeout: 15_000 });
    await this.expectCard("Key", /weak, 256 KB, Eden/);
    await expect(this.box).toHaveCSS("border-top-left-radius", "10px");
    await this.press("Step forward");
    await expect(this.position).toHaveValue("3");
  }
}
