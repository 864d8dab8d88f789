// What a visitor kept from a site of release 7bd2ef4: the browser's storage, and addresses that Share gave.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drawn, makeSite, newPage, press, says, served, statusSays, visit } from "./harness.js";

/** @param {string} name */
const stored = (name) => readFileSync(new URL(`../data/releases/7bd2ef4/${name}`, import.meta.url), "utf8");
const { storage, addresses } = JSON.parse(stored("browser.json"));
// Under the same path as then, since the last visit is stored by it.
const site = served(makeSite("rooms", stored("site-levels.sok"), "warehouse", "pixel"));

test("the level, skin, language, positions and solutions of release 7bd2ef4 open whole", async (t) => {
  const page = await newPage(t);
  await page.addInitScript((entries) => Object.assign(localStorage, entries), storage);
  await page.goto(site);
  await drawn(page);
  await says(page.locator("h1"), /Hall/);
  await statusSays(page, /^2 Züge, 1 Schub$/);
  await says(page.locator("#tally"), /^1 von 3/);
  assert.equal(await page.locator("#skin").inputValue(), "Pixel");
  assert.ok(await page.locator("#lesson").isHidden());
  // Nothing changes, but that the last visit now names its board too.
  const visitKey = "sknkit:site:/my%20sites/rooms/";
  const board = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("board");
  const visitNow = JSON.stringify({ ...JSON.parse(storage[visitKey]), board });
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { ...storage, [visitKey]: visitNow });

  await page.keyboard.press("End");
  await statusSays(page, /^3 Züge, 2 Schübe$/);
  await page.keyboard.press("PageDown");
  await statusSays(page, /^1 Zug, 1 Schub$/);
  await page.getByRole("link", { name: "Größe" }).click();
  await says(page.locator("#best"), /4\/2$/);
  assert.equal(await page.getByRole("alert").textContent(), "");
});

for (const [kind, title, status, rest] of [["level", /Nook/, /^0 moves/, "RR"], ["position", /Hall/, /^3 moves, 2 pushes$/, "R"]]) {
  test(`an address of a ${kind} from release 7bd2ef4 opens it`, async (t) => {
    const page = await visit(t, new URL(addresses[kind], site).href);
    await says(page.locator("h1"), title);
    await statusSays(page, status);
    await press(page, rest);
    await statusSays(page, /^Solved/);
  });
}
