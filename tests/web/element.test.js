import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SLOWLY, SMALL_LEVEL, accessFaults, asFile, button, drawn, makeSite, press, says, scratch, served, settled, squaresOf, statusSays, touch, visit } from "./harness.js";

makeSite("kit", SMALL_LEVEL, "warehouse");
/** @param {string} text */
const board = (text, skin = "my sites/kit/skins/1/atlas.json") => `<sknkit-board skin="${skin}">\n${text}\n</sknkit-board>`;

/** Somebody's page, with the script before the boards. @param {string} name @param {string[]} boards */
function blog(name, ...boards) {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="my sites/kit/sknkit.js"></script>';
  writeFileSync(scratch(name), `<!doctype html><html lang="en"><title>Blog</title>${head}<main><h1>Blog</h1>${boards.join("")}</main>`);
  return name;
}

for (const address of [served, asFile]) {
  test(`boards take keys only with the focus, and say when they are solved: ${address.name}`, async (t) => {
    const page = await visit(t, address(blog("two.html", board(SMALL_LEVEL), board("#####<br>\n#@$.#<br />#####"))));
    const [first, second] = await page.locator("sknkit-board").all();
    await page.evaluate(() => document.addEventListener("solved", (event) => (window.wins ??= []).push(event.detail)));
    await press(page, "r");
    await page.keyboard.press("Tab");
    await press(page, "udRR");
    await says(first.getByRole("status"), /^Solved: 4 moves/);
    await says(second.getByRole("status"), /^0 moves/);
    await second.locator("canvas").click({ position: { x: 5, y: 5 } });
    await press(page, "r");
    assert.deepEqual(await page.evaluate(() => window.wins), [{ moves: "udRR", pushes: 2 }, { moves: "R", pushes: 1 }]);
    await says(first.locator("small"), /Warehouse/);
    assert.deepEqual(await accessFaults(page), []);
  });
}

test("a board on a phone lets the page scroll until it is tapped, and again once it is solved", async (t) => {
  const page = await visit(t, served(blog("one.html", board(SMALL_LEVEL), '<p style="height: 3000px">Text</p>')), PHONE);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const at = await squaresOf(page);
  const scrolls = async () => {
    await touch(page, [4, 3, 2, 1, 0].map((y) => [at(1, y)]), SLOWLY);
    await settled(page);
    const scrolled = await page.evaluate(() => scrollY > 0);
    await page.evaluate(() => scrollTo(0, 0));
    await settled(page);
    return scrolled;
  };
  const invitation = page.getByText("Tap to play");
  assert.ok((await invitation.isVisible()) && (await scrolls()));
  await touch(page, [[at(3, 2)], [at(4, 2)], [at(5, 2)]], SLOWLY);
  await page.touchscreen.tap(...at(2, 1));
  await invitation.waitFor({ state: "hidden" });
  await statusSays(page, /^0 moves/);
  assert.ok(!(await scrolls()));
  await statusSays(page, /^1 move/);

  await page.getByText("Blog").last().tap();
  await invitation.waitFor();
  await page.touchscreen.tap(...at(2, 1));
  await invitation.waitFor({ state: "hidden" });
  await touch(page, [[at(3, 2)], [at(4, 2)], [at(5, 2)]], SLOWLY);
  await statusSays(page, /^Solved: 4 moves/);
  assert.ok(await scrolls());
});

test("an embedded board gives hints, marks a win with them, and gets the keys back from its buttons", async (t) => {
  const page = await visit(t, asFile(blog("hints.html", board(SMALL_LEVEL))));
  await page.evaluate(() => document.addEventListener("solved", (event) => (window.win = event.detail)));
  await button(page, "Hint").click();
  await says(page.locator(".advice"), /Push the marked box right/);
  assert.equal(await page.locator("canvas:focus").count(), 1);
  await button(page, "Hint").click();
  await press(page, "R");
  await statusSays(page, /^Solved: 2 moves, 2 pushes, with hints$/);
  assert.deepEqual(await page.evaluate(() => window.win), { moves: "RR", pushes: 2, hinted: true });
});

test("a bad board or skin gets a message, and the rest works", async (t) => {
  const boards = [board("#####\n#@x.#"), board(""), board("#@$$.#"), board(SMALL_LEVEL, "gone.json")];
  const page = await visit(t, served(blog("bad.html", ...boards)));
  const elements = await page.locator("sknkit-board").all();
  const messages = [/cannot be read: line 2 has "x"/, /no board/, /cannot be played: it has 2 boxes and 1 goal/, /gone.json: the server answered 404/];
  for (const [index, message] of messages.entries()) await says(elements[index].getByRole("alert"), message);
  await elements[0].evaluate((element) => (element.textContent = "#@$.#"));
  for (const element of [elements[0], elements[3]]) {
    await drawn(element);
    await element.locator("canvas").focus();
    await press(page, "RR");
    await says(element.getByRole("status"), /^Solved/);
  }
  assert.equal(await elements[0].getByRole("alert").count(), 0);
});
