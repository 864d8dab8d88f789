import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, SLOWLY, SMALL_LEVEL, asFile, button, drawn, holdToasts, makeSite, newPage, picture, press, says, scratch, served, sknkit, squaresOf, statusSays, touch, visit } from "./harness.js";

/** Links hold it, so it must never change. */
const SMALL_ID = "bdb8defc";
const LONG_LEVEL = `${"#".repeat(120)}\n#@${" ".repeat(114)}$ .#\n${"#".repeat(120)}`;
const site = makeSite(
  "play",
  `Collection: Trials\n\nRoom\n\n${SMALL_LEVEL}\nAuthor: Us\n\nSolution\nRR\n\nHall\n\n${LONG_LEVEL}\n\nNook\n\n#####\n#@$.#\n#####\n`,
  "warehouse",
  "pixel",
);

for (const [where, url] of [["a file", asFile(site)], ["a server's subfolder", served(site)]]) {
  test(`keys solve a level from ${where}, which asks for nothing outside its folder`, async (t) => {
    const page = await newPage(t);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(url);
    await drawn(page);
    assert.ok(await page.getByText("Use the arrow keys").isVisible());
    await press(page, "udRR");
    await statusSays(page, /^Solved: 4 moves, 2 pushes$/);
    await says(page.locator(".card.solved"), /Room/);
    await page.keyboard.press("Enter");
    await says(page.locator("h1"), /Hall/);
    assert.equal(await page.getByRole("alert").textContent(), "");
    assert.deepEqual(requests.filter((each) => !each.startsWith("blob:") && !each.startsWith(url.replace("index.html", ""))), []);
  });

  test(`a thumb plays on a phone from ${where}`, async (t) => {
    const page = await visit(t, url, PHONE);
    assert.ok(await page.getByText("Swipe to step").isVisible());
    await button(page, "Got it").tap();
    const at = await squaresOf(page);
    await touch(page, [0, 1, 2, 3, 4].map((x) => [at(1 + x, 5)]));
    await statusSays(page, /^1 move, 1 push$/);
    await button(page, "Undo").tap();
    await page.touchscreen.tap(...at(1, 1));
    await statusSays(page, /^2 moves, 0 pushes$/);
    await touch(page, [[at(3, 2)], [at(4, 2)], [at(5, 2)]], SLOWLY);
    await statusSays(page, /^Solved: 6 moves, 2 pushes$/);
    await button(page, "Levels").tap();
    await page.getByRole("link", { name: "Nook" }).tap();
    await says(page.locator("h1"), /Nook/);
    assert.ok(await page.locator("#collection").isHidden());
  });
}

test("undo, redo, restart and the keys in the places of W A S D", async (t) => {
  const page = await visit(t, served(site));
  for (const [key, status] of [
    ["w", /^1 move,/], ["a", /^2 moves,/], ["s", /^3 moves,/], ["d", /^4 moves, 0/], ["d", /^5 moves, 1 push/],
    ["Backspace", /^4 moves, 0/], ["Control+z", /^3 moves/], ["Control+y", /^4 moves/], ["Control+Shift+Z", /^5 moves/],
    ["Home", /^0 moves/], ["End", /^5 moves/], ["Shift+Backspace", /^4 moves/],
  ]) {
    await page.keyboard.press(key);
    await statusSays(page, status);
  }
  // On a French keyboard, Z is in the place of W.
  await page.dispatchEvent("#board", "keydown", { key: "z", code: "KeyW" });
  await statusSays(page, /^5 moves, 0/);
  await page.dispatchEvent("#board", "keydown", { key: "z", code: "KeyW", ctrlKey: true });
  await statusSays(page, /^4 moves/);
  await button(page, "Restart").click();
  await button(page, "Redo").click();
  await statusSays(page, /^1 move,/);
});

test("no key press is lost to gliding, which ends in the picture that reduced motion shows at once", async (t) => {
  const pictures = [];
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await newPage(t, { ...DESKTOP, reducedMotion });
    await page.clock.install();
    await page.goto(`${served(site)}#level=1`);
    await drawn(page);
    await page.clock.pauseAt(Date.now() + 60_000);
    await press(page, "udlr".repeat(5) + "u");
    await statusSays(page, /^21 moves/);
    await page.clock.runFor(20);
    assert.equal(await page.locator("#board").getAttribute("aria-busy"), String(reducedMotion !== "reduce"));
    await page.clock.runFor(2000);
    pictures.push(await picture(page));
  }
  assert.ok(pictures[0] === pictures[1]);
});

test("the mouse walks, drags a box, and clicks it and a marker; each is one undo", async (t) => {
  const page = await visit(t, served(site));
  await button(page, "Got it").click();
  const at = await squaresOf(page);
  await page.mouse.click(...at(5, 1));
  await statusSays(page, /^4 moves, 0 pushes$/);
  await page.keyboard.press("Backspace");
  await statusSays(page, /^0 moves/);
  await page.mouse.move(...at(3, 2));
  await page.mouse.down();
  await page.mouse.move(...at(3, 1), { steps: 4 });
  await page.mouse.up();
  await statusSays(page, /^Deadlock! 3 moves, 1 push$/);
  await button(page, "Undo").click();
  await statusSays(page, /^0 moves/);
  await page.mouse.click(...at(3, 2));
  await page.mouse.click(...at(5, 2));
  await statusSays(page, /^Solved: 2 moves/);
});

test("the keyboard can point at a box and a marker", async (t) => {
  const page = await visit(t, served(site));
  for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await statusSays(page, /^Solved: 2 moves/);
});

test("on a large level a held swipe walks on, the view follows, and a pinch zooms", async (t) => {
  const page = await visit(t, `${served(site)}#level=2`, { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });
  await touch(page, [20, 60, 100, 140, 180].map((x) => [[x, 450]]), 300);
  await statusSays(page, /^4 moves/);
  await press(page, "r".repeat(40));
  const before = await picture(page);
  // The man has left the first screen, so a tap beside the middle is near him only if the view followed.
  const box = await page.locator("#board").boundingBox();
  await page.touchscreen.tap(270 + 28, box.y + box.height / 2);
  await statusSays(page, /^45 moves/);
  await press(page, "l");
  await touch(page, [30, 60, 90].map((spread) => [[180 - spread, 300], [180 + spread, 300]]));
  assert.ok((await picture(page)) !== before);
  await statusSays(page, /^46 moves/);
});

test("a solution is replayed with a slider, which does not count as solving", async (t) => {
  const page = await visit(t, served(site));
  await press(page, "u");
  await button(page, "Replay").click();
  await statusSays(page, /^Replay: 2 moves/);
  await page.getByRole("slider").fill("1");
  await statusSays(page, /^Replay: 1 move, 1 push/);
  await page.keyboard.press("Escape");
  await statusSays(page, /^1 move, 0 pushes/);
  await says(page.locator("#tally"), /^0 of 3/);
});

test("addresses open levels and positions; Back, Forward and Share", async (t) => {
  const page = await visit(t, `${served(site)}#level=1&moves=udr`, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await statusSays(page, /^3 moves, 1 push/);
  await page.keyboard.press("PageDown");
  await says(page.locator("h1"), /Hall/);
  await page.goBack();
  await statusSays(page, /^3 moves, 1 push/);
  await holdToasts(page);
  await button(page, "Share").click();
  await says(page.locator("#toast"), /copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${served(site)}#level=1&board=${SMALL_ID}&moves=udR`);
  await page.goForward();
  await says(page.locator("h1"), /Hall/);
});

test("the level, position, skin and best solutions outlast the page, and import into the program", async (t) => {
  const page = await visit(t, served(site));
  for (const moves of ["udRR", "RR", "lrRR"]) {
    await press(page, moves);
    await page.keyboard.press("Home");
  }
  await page.getByLabel("Skin").selectOption("Pixel");
  await page.getByRole("link", { name: "Hall" }).click();
  await says(page.locator("h1"), /Hall/);
  await press(page, "rrr");
  await page.goto(served(site));
  await statusSays(page, /^3 moves/);
  assert.equal(await page.getByLabel("Skin").inputValue(), "Pixel");
  await says(page.locator("#tally"), /^1 of 3/);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save solutions").click()]);
  await download.saveAs(scratch("saved.sok"));
  sknkit("solutions", "import", "saved.sok");
  sknkit("solutions", "export", "-o", "again.sok");
  assert.match(readFileSync(scratch("again.sok"), "utf8"), /Room[^]*# @\$ \.#[^]*Solution 2\/2\nRR\n$/);
});

test("what is stored keeps the form of version 1", async (t) => {
  const page = await visit(t, served(site));
  const key = `sknkit:board:${SMALL_LEVEL}`;
  await page.evaluate((name) => localStorage.setItem(name, '{"version":1,"best":["udRR"],"moves":"ulr","played":2}'), key);
  await page.reload();
  await statusSays(page, /^2 moves/);
  await says(page.locator("#best"), /4\/2/);
  await press(page, "d");
  const stored = await page.evaluate(() => Object.fromEntries(Object.entries(localStorage).map(([name, text]) => [name, JSON.parse(text)])));
  assert.deepEqual(stored, {
    [key]: { version: 1, best: ["udRR"], moves: "uld", played: 3 },
    "sknkit:site:/my%20sites/play/": { version: 1, level: 1, board: SMALL_ID, skin: "", taught: false },
  });
});
