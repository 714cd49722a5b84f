import { defineConfig } from "@playwright/test";
import which from "which";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  globalSetup: "./tests/browser/global-setup.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  reporter: "list",
  use: {
    // Set by the global set-up. It has a sub-path, so tests open "./" and not "/".
    baseURL: process.env.HEAPLAB_URL,
    viewport: { width: 1280, height: 800 },
    // So that things are where they end up. The tests of motion turn it back on.
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
      // `cargo xtask` always sets CHROMIUM. The last resort is Playwright's own download.
      executablePath:
        process.env.CHROMIUM || which.sync("chromium", { nothrow: true }) || undefined,
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
