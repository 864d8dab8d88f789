import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, SMALL_LEVEL, accessFaults, button, makeSite, newPage, press, says, served, statusSays, visit } from "./harness.js";

const levels = Array.from({ length: 2000 }, (_, index) => `\nRoom ${index + 1}\n\n${SMALL_LEVEL}\n`);
const large = makeSite("large", levels.join(""));
const site = makeSite("page", `Collection: Trials\nLicence: MIT\n${levels[0]}Author: Us\nDifficulty: 3.4\n\nSolution\nRR\n\n#####\n#@$.#\n#####\n`, "pixel", "print");

/** The visible controls that are too small for a finger, or reach out of the window. @param {import("playwright-core").Page} page */
function awkwardControls(page) {
  return page.locator("button:visible, select:visible, input:visible, .card:visible").evaluateAll((controls) =>
    controls.filter((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      return width < 44 || height < 44 || left < 0 || right > innerWidth;
    }).map((control) => control.outerHTML),
  );
}

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`every view is accessible and fits: ${size}, ${colorScheme}`, async (t) => {
      const page = await visit(t, `${served(site)}#level=9`, { ...device, colorScheme, reducedMotion: "reduce" });
      const paper = await page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
      assert.equal(paper < 128, colorScheme === "dark");
      for (const keys of [[], ["h"], ["d", "d"], ["p", "p"], ["Escape", "?"], ["Escape", "l"]]) {
        for (const key of keys) await page.keyboard.press(key);
        assert.deepEqual(await accessFaults(page), [], `after ${keys}`);
        assert.deepEqual(await awkwardControls(page), [], `after ${keys}`);
      }
    });
  }
}

test("the canvas has a pixel for each of the screen's, and most of the screen", async (t) => {
  for (const device of [PHONE, { ...DESKTOP, deviceScaleFactor: 1.5 }, { viewport: { width: 3840, height: 2160 } }]) {
    const page = await visit(t, served(site), device);
    const { width, height } = await page.locator("#board").boundingBox();
    const pixels = await page.locator("#board").evaluate((canvas) => [canvas.width, canvas.height]);
    [width, height].forEach((side, axis) => assert.ok(Math.abs(side * (device.deviceScaleFactor ?? 1) - pixels[axis]) <= 1));
    assert.ok(width * height > (device.viewport.width * device.viewport.height) / 2);
  }
});

test("of thousands of levels, only the cards near the screen exist, and they are drawn", async (t) => {
  const page = await visit(t, served(large));
  await page.locator("#list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  const thumbnail = await page.getByRole("link", { name: "Room 2000" }).locator("canvas").elementHandle();
  await page.waitForFunction((canvas) => canvas.getContext("2d").getImageData(50, 40, 1, 1).data[3] === 255, thumbnail);
  assert.ok((await page.locator(".card").count()) <= 60);
  await page.getByLabel("Go to level number").fill("1234");
  await page.keyboard.press("Enter");
  await says(page.locator("h1"), /Room 1234/);
  await press(page, "u");
  await statusSays(page, /^1 move/);
});

test("a level shows the difficulty in its notes, and the credit of the skin in use is marked", async (t) => {
  const page = await visit(t, served(site));
  await says(page.locator("#difficulty"), /^Difficulty 3\.4$/);
  assert.deepEqual(await page.locator(".card small").allTextContents(), ["3.4"]);
  await says(page.locator("#credits [aria-current=true]"), /^Skin in use: Pixel/);
  await page.getByLabel("Skin").selectOption("Print");
  await says(page.locator("#credits [aria-current=true]"), /^Skin in use: Print/);
});

test("on a phone, Play goes to the number typed, Back closes the list, and the pickers stay in sight", async (t) => {
  const page = await visit(t, served(large), PHONE);
  await button(page, "Levels").tap();
  await page.goBack();
  await page.locator("#collection").waitFor({ state: "hidden" });
  await says(page.locator("h1"), /^Room 1$/);

  await button(page, "Levels").tap();
  await page.getByLabel("Go to level number").fill("1500");
  await button(page, "Play").tap();
  await says(page.locator("h1"), /Room 1500/);
  await button(page, "Levels").tap();
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    const { y, height } = await page.getByLabel("Language", { exact: true }).boundingBox();
    assert.ok(y > 0 && y + height < viewport.height);
  }
  // The list leaves no step of its own behind.
  await button(page, "Play").tap();
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  await says(page.locator("h1"), /^Room 1$/);
  assert.ok(await page.locator("#collection").isHidden());
});

test("without JavaScript the boards are text", async (t) => {
  const page = await newPage(t, { ...DESKTOP, javaScriptEnabled: false });
  await page.goto(served(site));
  assert.equal((await page.locator("pre:visible").first().textContent()).trim(), SMALL_LEVEL);
  assert.ok(await page.getByText("Licence: MIT").isVisible());
  assert.equal(await page.locator("button:visible").count(), 0);
});
