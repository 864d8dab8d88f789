// Progress outlasts new editions, other tabs, links, the network and the browser's storage.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, SMALL_LEVEL, button, drawn, makeSite, newPage, press, says, scratch, served, serving, sknkit, statusSays, visit } from "./harness.js";

const ROOM = `Room\n\n${SMALL_LEVEL}\n\n`;
const BEND = "Bend\n\n#####\n#@$.#\n# $ #\n# . #\n#   #\n#####\n\n";
const NOOK = "Nook\n\n#####\n#@$.#\n#####\n\n";
const site = served(makeSite("progress", ROOM + BEND));

for (const serviceWorkers of ["allow", "block"]) {
  test(`links, the last level and a cache follow a new edition; service workers: ${serviceWorkers}`, async (t) => {
    serving.headers = { "Cache-Control": "max-age=86400" };
    t.after(() => (serving.headers = {}));
    const address = served(makeSite(serviceWorkers, ROOM + BEND));
    const page = await visit(t, address, { ...DESKTOP, serviceWorkers });
    const roomLink = page.url();
    await page.keyboard.press("PageDown");
    await says(page.locator("h1"), /Bend/);
    const bendLink = page.url();
    if (serviceWorkers === "allow") await page.waitForFunction(() => navigator.serviceWorker.controller);

    makeSite(serviceWorkers, NOOK + ROOM + BEND);
    for (const [link, byline] of [[address, /^3 of 3/], [roomLink, /^2 of 3/], [bendLink, /^3 of 3/], [`${address}#level=1`, /^1 of 3/]]) {
      await page.goto("about:blank");
      await page.goto(link);
      await says(page.locator("#byline"), byline);
    }
    makeSite(serviceWorkers, NOOK + BEND);
    await page.goto("about:blank");
    await page.goto(`${roomLink}&moves=R`);
    await says(page.getByRole("alert"), /changed or removed/);
    await statusSays(page, /^0 moves/);
  });
}

test("a served site can be installed, and plays offline with its hints", async (t) => {
  const page = await visit(t, site);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  serving.isDown = true;
  t.after(() => (serving.isDown = false));
  await page.goto("about:blank");
  await page.goto(`${site}#level=2`);
  await drawn(page);
  await page.keyboard.press("h");
  await says(page.locator(".advice"), /Push the marked box/);
  assert.equal(await page.getByRole("alert").textContent(), "");
});

for (const isFrozen of [false, true]) {
  test(`a second tab goes on from the first one's position, also if it has missed the news: ${isFrozen}`, async (t) => {
    const page = await visit(t, site);
    const second = await page.context().newPage();
    if (isFrozen) await second.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await second.goto(site);
    await drawn(second);
    await press(page, "ulddr");
    await second.waitForFunction((board) => localStorage.getItem(`sknkit:board:${board}`)?.includes("ulddr"), SMALL_LEVEL);
    if (isFrozen) await press(second, "u");
    await statusSays(second, /^5 moves/);
    await press(second, "l");
    await statusSays(page, /^6 moves/);
  });
}

test("a shared position, even the start, leaves the visitor's own alone until they choose", async (t) => {
  const page = await visit(t, site, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Share").click();
  const start = await page.evaluate(() => navigator.clipboard.readText());
  await press(page, "uld");
  await page.goto(start);
  await statusSays(page, /^0 moves/);
  await button(page, "Back to mine").click();
  await statusSays(page, /^3 moves/);

  await page.goto(`${start}udR`);
  await statusSays(page, /^3 moves, 1 push/);
  await page.keyboard.press("Backspace");
  await press(page, "RR");
  await statusSays(page, /^Solved: 4 moves, 2 pushes, from a link$/);
  await says(page.locator("#tally"), /^0 of 2 solved, and 1 with help$/);
  await page.goto(site);
  await statusSays(page, /^3 moves, 0 pushes/);

  await page.goto(`${start}R`);
  await button(page, "Keep this one").click();
  await page.reload();
  await statusSays(page, /^1 move, 1 push/);
});

/** @param {import("playwright-core").Page} page @param {string | Buffer} content @param {RegExp} report */
async function load(page, content, report) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Load solutions").click()]);
  await chooser.setFiles({ name: "<b>.sok", mimeType: "text/plain", buffer: Buffer.from(content) });
  await says(page.locator("#report"), report);
}

test("saved solutions load again, however the file has been saved since, and a win asks for lasting storage", async (t) => {
  const page = await visit(t, site);
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.hasAsked = true)));
  await press(page, "udRR");
  assert.ok(await page.evaluate(() => window.hasAsked));
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save solutions").click()]);
  const saved = readFileSync(await download.path(), "utf8");
  const forms = [saved, `\ufeff${saved.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${saved}`, "utf16le"), "7#|#5-#|#-@$-.#|#5-#|7#\nSolution\nud\n2(r)"];
  for (const form of forms) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await load(page, form, /^The file solves 1 level of this site; new or better: 1\.$/);
    await says(page.locator("#best"), /^Best 4\/2$/);
  }
  await load(page, `${NOOK}Solution\nR\n\n${ROOM}Solution\nRuR\n`, /solves 0 levels.* 2 other levels/);
  for (const other of ["Dear Ann", ROOM, ""]) await load(page, other, /^“<b>.sok” was not loaded: it holds no board with moves/);
  await load(page, `${ROOM}999999999(999999999r)`, /solves 0 levels/);
});

test("the desktop game's export loads, however its levels are turned, and only the player's own count", async (t) => {
  const turnedBend = "  ########\n  ##@   #\n  ##$$. #\n  ##.   #\n  #######\n";
  writeFileSync(scratch("mine.sok"), `${turnedBend}\nSolution\nDR\n\n${ROOM}Solution (SknKit solver)\nRR\n`);
  writeFileSync(scratch("theirs.sok"), `${ROOM}Solution\nudRR\n`);
  sknkit("solutions", "import", "mine.sok");
  sknkit("solutions", "import", "theirs.sok", "--reference");
  for (const [options, tally] of [[[], /^1 of 2 solved$/], [["--all"], /^1 of 2 solved, and 1 with help$/]]) {
    const page = await newPage(t);
    await page.goto(`${site}#level=2`);
    await load(page, sknkit("solutions", "export", ...options, "-o", "-"), /^The file solves/);
    await says(page.locator("#tally"), tally);
    await says(page.locator("#best"), /^Best 2\/2$/);
  }
});
