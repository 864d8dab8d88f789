// Drives Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
/** @import { Page } from "playwright-core" */

export * from "./sites.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
/** The pace of touch() at which a finger drags, and does not flick. */
export const SLOWLY = 300;

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});

after(() => browser.close());

/**
 * A tab in a new profile, in English unless the device has a locale. The test fails if a script throws.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export async function newPage(t, device = DESKTOP) {
  const context = await browser.newContext({ locale: "en-US", ...device });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

/** A new tab at an address, once its boards are drawn. @param {import("node:test").TestContext} t @param {string} url */
export async function visit(t, url, device = DESKTOP) {
  const page = await newPage(t, device);
  await page.goto(url);
  await drawn(page);
  return page;
}

/** A board that cannot be read is hidden, and may come first, so every wait for a board passes over those. */
const SHOWN_BOARDS = "canvas[role=application]:visible";

/** Waits until there is a board, and each shows its game's position in its skin. @param {Page | import("playwright-core").Locator} within */
export async function drawn(within) {
  const ready = '[aria-busy="false"]:not(.awaits-skin)';
  await within.locator(SHOWN_BOARDS + ready).first().waitFor();
  await within.locator(`${SHOWN_BOARDS}:not(${ready})`).first().waitFor({ state: "detached" });
}

/** Keeps a toast from going away before a slow machine has seen it. @param {Page} page */
export function holdToasts(page) {
  return page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, delay) => (delay > 2000 ? 0 : setTimeout(action, delay));
  });
}

/** Waits until an element's text matches, and fails with the text if it never does. @param {import("playwright-core").Locator} locator @param {RegExp} pattern */
export async function says(locator, pattern) {
  await locator.filter({ hasText: pattern }).first().waitFor({ state: "attached", timeout: 15_000 }).catch(async () => {
    assert.fail(`${pattern} is not in ${JSON.stringify(await locator.allTextContents())}`);
  });
}

/** @param {Page} page @param {RegExp} pattern */
export const statusSays = (page, pattern) => says(page.getByRole("status"), pattern);

/** Presses an arrow for each LURD letter, with no pause. @param {Page} page @param {string} moves */
export async function press(page, moves) {
  const keys = { u: "ArrowUp", r: "ArrowRight", d: "ArrowDown", l: "ArrowLeft" };
  for (const move of moves.toLowerCase()) await page.keyboard.press(keys[move]);
}

/** Returns where a square of SMALL_LEVEL is in the window, when the board is fitted. @param {Page} page */
export async function squaresOf(page) {
  // A board that has just grown learns of it in the next frame, and is fitted in the one after.
  await settled(page);
  await drawn(page);
  const box = await page.locator(SHOWN_BOARDS).first().boundingBox();
  const tile = Math.min(box.width / 7.3, box.height / 5.6);
  return (x, y) => [box.x + box.width / 2 + (x - 3) * tile, box.y + box.height / 2 + (y - 2) * tile];
}

/**
 * Real touches, with the times that the page is told, so that no test depends on the machine's speed.
 * @param {Page} page
 * @param {number[][][]} path For each moment, where each finger is.
 * @param {number} pace Milliseconds from one moment to the next.
 */
export async function touch(page, path, pace = 20) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, fingers] of [...path, []].entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd",
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      timestamp: (start + index * pace) / 1000,
    });
  }
  await session.detach();
}

/** What axe-core finds wrong with the page as it is now. @param {Page} page */
export async function accessFaults(page) {
  await page.addScriptTag({ path: fileURLToPath(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url)) });
  // Until then a panel lets clicks through, and axe would not know that it covers the page.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

/** @param {Page | import("playwright-core").Locator} within @param {string} name */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** @param {Page} page */
export const picture = (page) => drawn(page).then(() => page.locator(SHOWN_BOARDS).first().evaluate((canvas) => canvas.toDataURL()));

/** Lets what has been done show, so that a test can tell that nothing has. @param {Page} page */
export const settled = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
