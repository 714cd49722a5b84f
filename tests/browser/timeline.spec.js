import { expect, test } from "./sandbox.js";

const SCENE = ["local a = new Kept 256k", "new Lost 256k", "start", "gc minor"];

test("playing pauses on each caption", async ({ sandbox }) => {
  await sandbox.open("new A", "start", "new B", "say First stop", "new C", "say Second stop", "new D");
  await sandbox.choose("Speed", "8×");
  for (const caption of ["First stop", "Second stop"]) {
    await sandbox.press("Play");
    await expect(sandbox.sentence).toHaveText(caption);
    await expect(sandbox.button("Play")).toBeVisible();
  }
  await expect(sandbox.cards).toHaveCount(3);
});

test("8× plays eight steps in the time of one, and Pause stops it", async ({ sandbox, page }) => {
  await page.clock.install({ time: 0 });
  await sandbox.open("start", ...Array.from({ length: 24 }, (_, index) => `new N${index}`));
  await page.clock.pauseAt(3_600_000);
  const stepsPlayed = async (speed) => {
    await sandbox.choose("Speed", speed);
    const before = await sandbox.position.inputValue();
    await sandbox.press("Play");
    await page.clock.runFor(1400);
    await sandbox.press("Pause");
    await page.clock.runFor(10_000);
    // Play takes its first step at once.
    return (await sandbox.position.inputValue()) - before - 1;
  };
  expect(await stepsPlayed("1×")).toBe(1);
  expect(await stepsPlayed("8×")).toBe(8);
});

test("the timeline moves by phase, both ways", async ({ sandbox }) => {
  await sandbox.open(...SCENE);
  for (const [button, phase] of [
    ["Next phase", "Roots"],
    ["Next phase", "Copy"],
    ["Next phase", "Swap"],
    ["Previous phase", "Copy"],
    ["Build", "Build"],
  ]) {
    await sandbox.press(button);
    await expect(sandbox.phase).toContainText(phase);
  }
});

test("the timeline scrubs both ways", async ({ sandbox }) => {
  await sandbox.open(...SCENE);
  const { x, y, width, height } = await sandbox.position.boundingBox();
  const [left, middle, right] = [0, 0.5, 1].map((part) => ({ x: x + width * part, y: y + height / 2 }));
  await sandbox.drag(middle, right);
  await sandbox.expectCard("Kept", /age 1/);
  await sandbox.expectCollected("Lost");
  await sandbox.drag(middle, left);
  await expect(sandbox.sentence).toContainText("The heap is empty");
  await expect(sandbox.cards).toHaveCount(0);
});

test("From and To swap after a Minor GC", async ({ sandbox }) => {
  await sandbox.open(...SCENE);
  await sandbox.stepTo("From and To swap roles: S1 now holds the survivors");
  await expect(sandbox.strip).toHaveAccessibleName(/Eden: 0 B of.*S1.*: 256 KB of/);
});

/** Where the block is before it is copied, halfway through whatever then animates, and afterwards. */
async function flight(sandbox) {
  await sandbox.open(...SCENE);
  await sandbox.stepTo("young objects are traced");
  const block = sandbox.block("Kept");
  const from = await block.boundingBox();
  // Animations are caught as they start and wound by hand, so a slow machine cannot miss them.
  await sandbox.strip.evaluate((strip) => {
    const hold = () => strip.getAnimations({ subtree: true }).forEach((motion) => motion.pause());
    new MutationObserver(hold).observe(strip, { subtree: true, attributes: true });
  });
  await sandbox.stepTo("is copied from Eden");
  const at = async (part) => {
    await sandbox.strip.evaluate((strip, part) => {
      for (const motion of strip.getAnimations({ subtree: true })) {
        motion.currentTime = motion.effect.getComputedTiming().endTime * part;
      }
    }, part);
    return block.boundingBox();
  };
  return { from, halfway: await at(0.5), to: await at(1) };
}

test("under reduced motion a copied block arrives without a flight", async ({ sandbox }) => {
  const { from, halfway, to } = await flight(sandbox);
  expect(to.x - from.x).toBeGreaterThan(200);
  expect(halfway).toEqual(to);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a copied block flies from Eden to the survivor space", async ({ sandbox }) => {
    const { from, halfway, to } = await flight(sandbox);
    expect(halfway.x).toBeGreaterThan(from.x + 50);
    expect(halfway.x).toBeLessThan(to.x - 50);
    expect(halfway.y).toBeLessThan(to.y - 10);
  });
});

test("after a click on Minor GC, Space pauses and collects no more", async ({ sandbox, page }) => {
  await sandbox.open("local a = new A");
  await sandbox.press("Minor GC");
  await expect(sandbox.button("Minor GC")).not.toBeFocused();
  await page.keyboard.press("Space");
  await expect(sandbox.button("Play")).toBeVisible();
  await sandbox.press("Scene");
  await expect(sandbox.editor).toHaveValue("local a = new A\ngc minor\n");
});
