// Input goes only where it was meant.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SLOWLY, SMALL_LEVEL, button, drawn, makeSite, picture, press, says, served, settled, squaresOf, statusSays, touch, visit } from "./harness.js";

const WALL = "#".repeat(90);
const HALL = [WALL, `#@$${" ".repeat(85)}.#`, ...Array(80).fill(`#${" ".repeat(88)}#`), WALL].join("\n");
const PIT = "#####\n# @ #\n# $ #\n#   #\n#   #\n# . #\n#####";
const site = served(makeSite("input", `Room\n\n${SMALL_LEVEL}\n\nSolution\nudlrudlrudlrudlrRR\n\nHall\n\n${HALL}\n\nPit\n\n${PIT}\n`, "pixel", "print"));
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" };

test("a flick that starts on a box is one step, whether it is short or still under way", async (t) => {
  const page = await visit(t, site, SMALL_PHONE);
  const at = await squaresOf(page);
  await touch(page, [[at(3, 2)], [at(3, 1.5)], [at(3, 1)]]);
  await statusSays(page, /^1 move, 0 pushes$/);
  const late = [3, 3.5, 3.6, 3.7, 3.8, 3.9, 4, 4.1, 4.2, 5].map((x) => [at(x, 2)]);
  await touch(page, late, 40);
  await statusSays(page, /^2 moves, 0 pushes$/);
});

test("the winning tap does not press what appears under it, nor does a second one", async (t) => {
  const page = await visit(t, `${site}#level=3`, { ...SMALL_PHONE, viewport: { width: 640, height: 360 } });
  await button(page, "Got it").tap();
  await settled(page);
  // So that the second tap is quick on any machine.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  const box = await page.locator("#board").boundingBox();
  const at = (y) => [box.x + box.width / 2, box.y + box.height / 2 + ((y - 3) * box.height) / 7.6];
  await page.touchscreen.tap(...at(2));
  await page.touchscreen.tap(...at(5.3));
  await statusSays(page, /^Solved/);
  const next = await page.locator("#onward").boundingBox();
  assert.ok(next.y < at(5.3)[1] && at(5.3)[1] < next.y + next.height);
  await page.touchscreen.tap(...at(5.3));
  await settled(page);
  await says(page.locator("h1"), /Pit/);
  assert.match(page.url(), /level=3/);
});

test("the board gets the keys back from a picker and a button", async (t) => {
  const page = await visit(t, site);
  for (const [label, option] of [["Skin", "Print"], ["Language", "English"]]) {
    const picker = page.getByLabel(label, { exact: true });
    await picker.focus();
    await picker.selectOption({ label: option });
    await press(page, "ud");
    assert.equal(await picker.locator(":checked").textContent(), option);
  }
  await statusSays(page, /^4 moves/);
  await button(page, "Restart").click();
  assert.equal(await page.evaluate(() => document.activeElement.id), "board");
  // Whoever comes by Tab can press a button again, until they play.
  await button(page, "Redo").focus();
  for (const key of ["Enter", "Enter", "d", "d"]) await page.keyboard.press(key);
  await statusSays(page, /^Solved: 4 moves/);
  await page.keyboard.press("Enter");
  await says(page.locator("h1"), /Hall/);
});

test("a replay pauses at a step by hand, and P goes on after the slider", async (t) => {
  const page = await visit(t, site);
  await page.keyboard.press("p");
  await statusSays(page, /^Replay: [2-9] moves/);
  await press(page, "l");
  await says(page.locator("#pause"), /^Play$/);
  await page.getByRole("slider").click();
  await page.keyboard.press("p");
  await statusSays(page, /^Replay: 18 moves/);
});

test("a large level says how to zoom, fits, and follows a dragged box", async (t) => {
  const page = await visit(t, `${site}#level=2`, SMALL_PHONE);
  assert.ok(await page.getByText("Pinch to zoom").isVisible());
  const opened = await picture(page);
  await button(page, "Fit").tap();
  assert.ok((await picture(page)) !== opened);
  await button(page, "Zoom in").tap();
  assert.ok((await picture(page)) === opened);

  // The board begins one square in, and a square has 28 pixels.
  const y = (await page.locator("#board").boundingBox()).y + 2.5 * 28;
  await page.mouse.move(3.5 * 28, y);
  await page.mouse.down();
  await page.mouse.move(359, y, { steps: 3 });
  // Until the far wall has come to rest one square from the edge.
  await page.waitForFunction(() => {
    const colourAt = (column, row) => String(document.querySelector("#board").getContext("2d").getImageData(360 - 28 * column, 28 * row, 1, 1).data);
    return colourAt(0.05, 5.5) === colourAt(0.05, 0.5) && colourAt(0.95, 5.5) === colourAt(0.95, 0.5);
  });
  await page.mouse.move(360 - 2.5 * 28, y);
  await page.mouse.up();
  await statusSays(page, /^Solved: 86 moves/);
});

test("two fingers move the view as far as they go, however they go", async (t) => {
  const pictures = [];
  for (const steps of [1, 30]) {
    const page = await visit(t, `${site}#level=2`, SMALL_PHONE);
    const path = Array.from({ length: steps + 1 }, (_, step) => [240, 300].map((x) => [x - (210 * step) / steps, x + 150 - (210 * step) / steps]));
    const before = await picture(page);
    await touch(page, path, SLOWLY / steps);
    await drawn(page);
    pictures.push(await picture(page));
    assert.ok(pictures.at(-1) !== before);
  }
  assert.ok(pictures[0] === pictures[1]);
});
