import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { SMALL_LEVEL, asFile, drawn, makeSite, newPage, press, says, scratch, served, statusSays, visit } from "./harness.js";

const site = makeSite("bad", `Room\n\n${SMALL_LEVEL}\n\nShort of goals\n\n######\n#@$$.#\n######\n`);
const KEY = `sknkit:board:${SMALL_LEVEL}`;

/** The page has the message, and its level can still be solved. @param {import("playwright-core").Page} page @param {RegExp} message */
async function tellsAndPlays(page, message, moves = "RR") {
  await says(page.getByRole("alert"), message);
  await drawn(page);
  await press(page, moves);
  await statusSays(page, /^Solved/);
}

for (const level of ["3", "0", "-1", "1.5", "two", "", "%", "<b>"]) {
  test(`level "${level}" in the address`, async (t) => {
    await tellsAndPlays(await visit(t, `${served(site)}#level=${level}`), new RegExp(`no level “${level}”. The last one is 2`));
  });
}

test("moves in the address are made up to the first that is illegal", async (t) => {
  await tellsAndPlays(await visit(t, `${served(site)}#level=1&moves=uu`), /Move 2 in the address, “u”/, "dRR");
  await tellsAndPlays(await visit(t, `${served(site)}#level=1&moves=R!R`), /Move 2 in the address, “!”/, "R");
  await tellsAndPlays(await visit(t, `${served(site)}#moves=R`), /no level/);
});

test("a link to a finished game is a replay, and solves nothing for the visitor", async (t) => {
  const page = await visit(t, `${served(site)}#level=1&moves=RR`);
  await statusSays(page, /^Replay: 2 moves/);
  await says(page.locator("#solution"), /From the link: 2\/2/);
  await page.keyboard.press("Escape");
  await statusSays(page, /^0 moves/);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), null);
});

test("an unplayable level says why, and the others play", async (t) => {
  const page = await visit(t, `${served(site)}#level=2`);
  await says(page.getByRole("alert"), /Level 2 cannot be played: it has 2 boxes and 1 goal/);
  await page.keyboard.press("PageUp");
  await says(page.locator("h1"), /Room/);
  await tellsAndPlays(page, /^$/);
});

for (const [name, harm] of Object.entries({
  missing: (skin) => rmSync(skin, { recursive: true }),
  "without its picture": (skin) => rmSync(`${skin}/atlas.png`),
  damaged: (skin) => ["json", "js"].forEach((ending) => writeFileSync(`${skin}/atlas.${ending}`, "{}")),
})) {
  test(`an atlas that is ${name}`, async (t) => {
    const harmed = makeSite(name, SMALL_LEVEL, "pixel");
    harm(scratch(harmed.replace("index.html", "skins/1")));
    for (const url of [served(harmed), asFile(harmed)]) await tellsAndPlays(await visit(t, url), /The skin “Pixel” could not be loaded/);
  });
}

for (const text of ["{", "null", "[]", '{"version":1}', '{"version":1,"best":["R"],"moves":"","played":0}', '{"version":1,"best":[],"moves":"uuu","played":3}']) {
  test(`damaged storage: ${text}`, async (t) => {
    const page = await visit(t, served(site));
    await page.evaluate(([key, value]) => [key, ...Object.keys(localStorage)].forEach((each) => localStorage.setItem(each, value)), [KEY, text]);
    await page.reload();
    await says(page.locator("#tally"), /^0 of 2/);
    await tellsAndPlays(page, /damaged/);
    await page.reload();
    await says(page.locator("#tally"), /^1 of 2/);
    assert.equal(await page.getByRole("alert").textContent(), "");
  });
}

test("what a newer version stored is left as it is", async (t) => {
  const page = await visit(t, served(site));
  await page.evaluate((key) => localStorage.setItem(key, '{"version":2}'), KEY);
  await page.reload();
  await tellsAndPlays(page, /newer version/);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), '{"version":2}');
});

for (const [name, spoil] of Object.entries({
  refused: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => {
    for (let size = 1 << 23, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(String(count++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`storage that is ${name}`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(spoil);
    await page.goto(served(site));
    await tellsAndPlays(page, /storage is full or turned off/);
    await says(page.locator("#tally"), /^1 of 2/);
    await page.keyboard.press("PageDown");
    await says(page.getByRole("alert"), /^This browser's storage is full.*Level 2 cannot be played/);
    if (name !== "full") return;
    await page.evaluate(() => localStorage.clear());
    await page.keyboard.press("PageUp");
    await says(page.getByRole("alert"), /^$/);
    assert.match(await page.evaluate((key) => localStorage.getItem(key), KEY), /"best":\["RR"\]/);
  });
}

test("a damaged position costs no solution, nor a damaged solution the rest", async (t) => {
  const page = await visit(t, served(site));
  for (const [entry, status] of [['"best":["udRR"],"moves":"uuu","played":3', /^0 moves/], ['"best":["R",7,"udRR"],"moves":"u","played":1', /^1 move/]]) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, `{"version":1,${entry}}`]);
    await page.reload();
    await says(page.getByRole("alert"), /damaged/);
    await statusSays(page, status);
    await press(page, "l");
    await page.reload();
    await says(page.locator("#best"), /^Best 4\/2$/);
  }
});

test("plain shapes stand in for a skin that is still on its way", async (t) => {
  const page = await newPage(t);
  const asked = new Promise((resolve) => page.route(/atlas\.json/, resolve));
  await page.goto(served(site));
  await page.waitForFunction(() => document.querySelector("#board").getContext("2d").getImageData(2, 2, 1, 1).data[3] === 255);
  await press(page, "R");
  await statusSays(page, /^1 move/);
  await (await asked).continue();
  await tellsAndPlays(page, /^$/, "R");
});

test("titles, authors and notes stay text", async (t) => {
  const markup = `</script></noscript></title>"><u>&amp; {{notes}} \${x}`;
  const text = `Collection: C${markup}\nAuthor: A${markup}\nN${markup}\n\n${SMALL_LEVEL}\nTitle: T${markup}\nAuthor: B${markup}\nL${markup}\n`;
  const page = await visit(t, served(makeSite("markup", text)));
  const shown = await page.locator("#game, #collection, #help").allTextContents();
  for (const start of "CANTBL") assert.ok(shown.join().includes(start + markup), start);
  assert.equal(await page.locator("u").count(), 0);
});
