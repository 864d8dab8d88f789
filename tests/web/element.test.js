import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SMALL_LEVEL, accessFaults, asFile, drawn, makeSite, press, says, scratch, served, squaresOf, touch, visit } from "./harness.js";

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

test("a board on a phone fits, and plays by touch", async (t) => {
  const page = await visit(t, served(blog("one.html", board(SMALL_LEVEL))), PHONE);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const at = await squaresOf(page);
  await page.touchscreen.tap(...at(2, 1));
  await touch(page, [[at(1, 1)], [at(1, 2)], [at(1, 3)]]);
  await touch(page, [[at(3, 2)], [at(4, 2)], [at(5, 2)]]);
  await says(page.getByRole("status"), /^Solved: 4 moves/);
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
