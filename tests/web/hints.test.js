import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { SMALL_LEVEL, asFile, button, drawn, makeSite, newPage, press, says, scratch, served, serving, sknkit, statusSays, visit } from "./harness.js";

/** After "rrrU" no box is in a corner or frozen, but two have only one goal between them. */
const TRAP = "########\n# $   .#\n#   $  #\n#@  .  #\n########";
const LEVELS = `Room\n\n${SMALL_LEVEL}\n\nTrap\n\n${TRAP}\n\nKnown\n\n######\n#@$ .#\n######\n\nSolution\nRR\n`;
const site = makeSite("hints", LEVELS);
/** @param {import("playwright-core").Page} page @param {RegExp} pattern */
const adviceSays = (page, pattern) => says(page.locator(".advice p"), pattern);

for (const address of [served, asFile]) {
  test(`Hint shows a push and then plays it, and such a win is no best: ${address.name}`, async (t) => {
    const page = await visit(t, address(site));
    assert.equal(await page.locator('script[src*="solver"]').count(), 0);
    await press(page, "u");
    await button(page, "Hint").click();
    await adviceSays(page, /^Push the marked box right/);
    await statusSays(page, /^1 move/);
    await button(page, "Hint").click();
    await statusSays(page, /^3 moves, 1 push$/);
    await page.reload();
    await press(page, "R");
    await statusSays(page, /^Solved: 4 moves, 2 pushes, with hints$/);
    await says(page.locator(".card.aided"), /Room.*With help/);
    assert.equal(await page.locator("#best").textContent(), "");
    await page.keyboard.press("Home");
    await press(page, "udRR");
    await statusSays(page, /^Solved: 4 moves, 2 pushes$/);
    await says(page.locator("#tally"), /^1 of 3 solved$/);
  });
}

test("hints alone solve levels that came without their solutions", async (t) => {
  sknkit("gallery", "depths", "-o", "depths", "--play", "--no-solutions");
  const page = await visit(t, served("depths/index.html"));
  assert.equal(await button(page, "Replay").getAttribute("aria-disabled"), "true");
  await page.keyboard.press("h");
  await adviceSays(page, /^Push/);
  for (let pushes = 0; pushes < 200 && (await page.locator("#onward").isHidden()); pushes++) await page.keyboard.press("h");
  await statusSays(page, /^Solved.*with hints$/);
});

test("a position that only the solver knows to be lost is marked, and Hint leads back", async (t) => {
  const page = await visit(t, `${served(site)}#level=2`);
  await press(page, "rrrU");
  await statusSays(page, /^Deadlock!/);
  await button(page, "Hint").click();
  await adviceSays(page, /^This position is lost\. Go back 1 push\.$/);
  await button(page, "Go back").click();
  await statusSays(page, /^3 moves, 0 pushes$/);
  await button(page, "Hint").click();
  await adviceSays(page, /^Push/);
});

for (const [forbidden, policy] of Object.entries({ workers: "worker-src 'none'", WebAssembly: "script-src 'self' blob:" })) {
  test(`a page that forbids ${forbidden} says so, still plays, and has hints from a known solution`, async (t) => {
    serving.headers = { "Content-Security-Policy": policy };
    t.after(() => (serving.headers = {}));
    const page = await newPage(t);
    await page.goto(served(site));
    await drawn(page);
    await press(page, "R");
    await page.keyboard.press("h");
    await adviceSays(page, /^There is no hint: this page does not let the solver run\.$/);
    await press(page, "R");
    await statusSays(page, /^Solved: 2 moves, 2 pushes$/);
    await page.getByRole("link", { name: "Known" }).click();
    await says(page.locator("h1"), /Known/);
    await page.keyboard.press("h");
    await adviceSays(page, /^Push the marked box right/);
  });
}

test("a site for a contest has no hints", async (t) => {
  const page = await visit(t, `${served(makeSite("contest", LEVELS, "--no-hints"))}#level=3`);
  await page.keyboard.press("h");
  await press(page, "R");
  await statusSays(page, /^1 move/);
  assert.equal(await page.locator(".advice p").textContent(), "");
  assert.ok((await button(page, "Hint").isHidden()) && !existsSync(scratch("my sites/contest/solver.js")));
});
