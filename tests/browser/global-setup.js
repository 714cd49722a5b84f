import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import express from "express";

const SITE = fileURLToPath(new URL("../../dist/", import.meta.url));

// An absolute URL in the site would work at the root, and break on most readers' hosts.
const SUB_PATH = "/heaplab/";

/** Serves the built site on a free port, and returns the function that stops it. */
export default async function serveSite() {
  if (!existsSync(`${SITE}index.html`)) {
    throw new Error("There is no site to test. Run `cargo xtask build --site` first.");
  }
  const server = express().use(SUB_PATH, express.static(SITE)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  process.env.HEAPLAB_URL = `http://127.0.0.1:${port}${SUB_PATH}`;
  return () => {
    server.close();
    server.closeAllConnections();
  };
}
