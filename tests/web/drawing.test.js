// The site's canvas, at the skin's own size, against `sknkit render`.
import assert from "node:assert/strict";
import { appendFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SMALL_LEVEL, drawn, largestGap, makeSite, newPage, picture, scratch, served, skinWithLargeBackground, sknkit } from "./harness.js";

// Every join of walls, blocks of them, a closed room, a gap in the wall, and each piece on and off a goal.
const BOARD = `
   #########
 ###   #   ##
## $   #   ###
# @* ##### ###
# .$  .#     #
## ##  #  #  #
 # ##     ####
 #   ##  ## #
 ####### ####`;
const POSITIONS = ["", "d", "dR", "l"];

/** Writes noise with holes, in which a pixel out of place shows. @param {import("playwright-core").Page} page @param {string} name @param {number[]} size */
async function writeNoise(page, name, size) {
  const address = await page.evaluate(([width, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const image = new ImageData(width, height);
    let seed = width;
    image.data.set(image.data.map((_, index) => {
      seed = (seed * 48271) % 2147483647;
      return index % 4 < 3 ? seed % 256 : 255 * Number(seed % 4 > 0);
    }));
    canvas.getContext("2d").putImageData(image, 0, 0);
    return canvas.toDataURL();
  }, size);
  writeFileSync(scratch(name), Buffer.from(address.split(",")[1], "base64"));
}

const JSOKO_TILES = `ground store object object_store mover_up mover_up_store mover_down mover_down_store mover_left mover_left_store
  mover_right mover_right_store wall wall_l_r wall_u_d wall_u_d_l_r wall_top outside`.split(/\s+/);
const SKN_TILES = ["Floor", "Goal", "Pack", "Man", "Push_Right", "Wall_Top", ...[..."0123456789ABCDEF"].map((mask) => `Wall_${mask}`)];

/** How each skin is made, if it is not one of ours. No format has both trimmed walls and a background. */
const SKINS = {
  pixel: () => {},
  print: () => {},
  warehouse: () => {},
  "trimmed.ini": async (page) => {
    await writeNoise(page, "trimmed.png", [15 * JSOKO_TILES.length, 19]);
    const settings = "name=Trimmed combined_file=trimmed.png real_width=15 real_height=19 leftBorder=2 topBorder=3 rightBorder=4 bottomBorder=5";
    writeFileSync(scratch("trimmed.ini"), [...settings.split(" "), ...JSOKO_TILES.map((key, index) => `${key}=${index},0`)].join("\n"));
  },
  "background.skn": async (page) => {
    await writeNoise(page, "strip.png", [13 * SKN_TILES.length, 13]);
    await writeNoise(page, "back.png", [31, 17]);
    const settings = "[SKIN] Image_File=strip.png Background_File=back.png Wall_Top_X=-3 Wall_Top_Y=9";
    writeFileSync(scratch("background.skn"), [...settings.split(" "), ...SKN_TILES.map((key, index) => `${key}=${index}`)].join("\n"));
  },
  // A floor that overlaps the row below, a wide box, a tall man, and a tall wall top and walls, from further tiles.
  "large.skn": async (page) => {
    await writeNoise(page, "parts.png", [13 * (SKN_TILES.length + 16), 13]);
    const large = "0:0,0,13,14,22|2:-3,-4,18,15,24|3:1,-9,11,20,28|4:0,-5,13,16,30|5:0,-4,13,15,32|16:0,-6,13,17,34|11:0,-6,13,17,36";
    const settings = `[SKIN] Image_File=parts.png Cell=13x11 Large=${large}`;
    writeFileSync(scratch("large.skn"), [...settings.split(" "), ...SKN_TILES.map((key, index) => `${key}=${index}`)].join("\n"));
  },
};

for (const [skin, prepare] of Object.entries(SKINS)) {
  // Chromium and Qt round a blend differently, and this skin lays translucent edges over each other. The rest are exact.
  const rounding = skin === "warehouse" ? 2 : 0;
  test(`the canvas equals render, ${rounding ? "but for the rounding of blends" : "pixel for pixel"}: ${skin}`, async (t) => {
    const page = await newPage(t, { viewport: { width: 2000, height: 1290 } });
    await prepare(page);
    const site = makeSite(skin, BOARD, skin);
    // The man keeps his pose for as long as time stands still.
    await page.addInitScript(() => (performance.now = () => 0));
    for (const [index, moves] of POSITIONS.entries()) {
      const rendered = `${skin}-${index}.png`;
      sknkit("render", `${skin}.sok`, "--skin", skin, "--margin", "1", "-o", rendered, ...(moves ? ["--moves", moves] : []));
      await page.goto("about:blank");
      await page.goto(`${served(site)}#level=1&moves=${moves}`);
      await drawn(page);
      await page.keyboard.press("1");
      await drawn(page);
      const gap = await page.locator("#board").evaluate(largestGap, served(rendered));
      assert.ok(gap <= rounding, `after "${moves}" a channel differs by ${gap}`);
    }
  });
}

test("a selected man runs through the skin's frames", async (t) => {
  const page = await newPage(t);
  await SKINS["trimmed.ini"](page);
  appendFileSync(scratch("trimmed.ini"), "\nmover_animation1=2,0\nmover_animation2=3,0");
  await page.addInitScript(() => (performance.now = () => window.time ?? 0));
  await page.goto(served(makeSite("frames", BOARD, "trimmed.ini")));
  // Until the skin is there, "1" has no size to zoom to.
  await drawn(page);
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  const pictures = [];
  for (const time of [0, 130, 250]) {
    await page.evaluate((now) => (window.time = now), time);
    await page.keyboard.press("1");
    await drawn(page);
    pictures.push(await picture(page));
  }
  assert.deepEqual(pictures.map((each) => pictures.indexOf(each)), [0, 1, 0]);
});

test("a large background needs no canvas past the limit of a phone, at any zoom", async (t) => {
  const page = await newPage(t, PHONE);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...words) {
      window.mostPixels = Math.max(window.mostPixels ?? 0, this.width * this.height);
      return getContext.apply(this, words);
    };
  });
  await page.goto(served(makeSite("backdrop", SMALL_LEVEL, skinWithLargeBackground())));
  await drawn(page);
  assert.equal(await page.locator("#board").evaluate((canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data[3]), 255);
  for (let times = 0; times < 8; times++) await page.keyboard.press("+");
  await drawn(page);
  assert.ok((await page.evaluate(() => window.mostPixels)) <= 4096 * 1024);
});
