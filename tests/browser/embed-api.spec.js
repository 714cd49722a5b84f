// `check` and `run` give the same in Node and in a browser.

import { pathToFileURL } from "node:url";
import { PACKAGE, SCENE, expect, test } from "./blog.js";

/** Runs in either. */
async function callEach([address, scene]) {
  const { check, run } = await import(address);
  return {
    holds: await check(scene),
    falseClaim: await check(`${scene}expect Key alive`),
    mistake: await check("new A\noops", { lang: "zh-CN" }),
    narrated: await run(scene),
    withFlags: await run("new Big 2m\nexpect Big in old", { jdk: 17, flags: "-XX:PretenureSizeThreshold=1m" }),
    withoutFlags: await run("new Big 2m\nexpect Big in old"),
    refused: await run("oops"),
    java: await run("System.out.print(args[0] + System.in.read()); System.exit(3);", { args: ["é"], stdin: "A" }),
    javaRefused: await run("class A { void main() {} }", { jdk: 17, flags: "-XX:PermSize=1m" }),
    // The timer can fire only between slices.
    endless: await run("while (true) {}", { signal: AbortSignal.timeout(1500) }).catch((reason) => reason.name),
    misuses: await Promise.all([check(7), run(scene, { jdk: "8" }), run(scene, { flags: [] })].map((call) => call.catch(String))),
  };
}

const EXPECTED = {
  holds: { claims: 1, failures: [] },
  falseClaim: { claims: 2, failures: [{ line: 8, message: expect.stringContaining("Key") }] },
  mistake: { failures: [{ line: 2, column: 1, message: expect.stringMatching(/\p{Script=Han}/u) }] },
  narrated: { stdout: expect.stringContaining("Key is gone."), stderr: "", exitCode: 0 },
  withFlags: { exitCode: 0 },
  withoutFlags: { exitCode: 1 },
  refused: { stderr: expect.stringContaining("oops"), exitCode: 2 },
  java: { stdout: "é65", stderr: "", exitCode: 3 },
  javaRefused: { stderr: expect.stringContaining("Unrecognized VM option 'PermSize=1m'"), exitCode: 1 },
  endless: "TimeoutError",
  misuses: ["the text", "jdk", "flags"].map((what) => expect.stringContaining(`TypeError: heaplab: ${what} must`)),
};

test("check and run work in Node", async () => {
  expect(await callEach([pathToFileURL(`${PACKAGE}heaplab.js`).href, SCENE])).toMatchObject(EXPECTED);
});

test("check and run work in a browser", async ({ blog, page }) => {
  await blog.open("", { head: "" });
  expect(await page.evaluate(callEach, [`${blog.origin}/pkg/heaplab.js`, SCENE])).toMatchObject(EXPECTED);
});
