// Other people's engines load our atlas and our map unchanged, and must draw what `render` draws.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/* global Phaser, PIXI */

const engines = { phaser: "phaser/dist/phaser.min.js", pixi: "pixi.js/dist/pixi.min.js" };
const rows = ["########", "###  . #", "##  $# #", "#@ *   #", "########"];

/** @typedef {{name: string, x: number, y: number}} Sprite */

/**
 * All that a game needs to know to draw a board from an atlas.
 * @returns {Sprite[]}
 */
function spritesOf({ frames, meta: { sknkit: skin } }) {
  const isWall = (x, y) => rows[y]?.[x] === "#";
  const pieces = { ".": ["Goal"], $: ["Pack"], "*": ["Goal", "Pack_Goal"], "@": ["Man"] };
  const sprites = [];
  const tops = [];
  rows.forEach((row, y) =>
    [...row].forEach((sign, x) => {
      const at = { x: x * skin.tile_width, y: y * skin.tile_height };
      const joins = isWall(x, y - 1) + 2 * isWall(x + 1, y) + 4 * isWall(x, y + 1) + 8 * isWall(x - 1, y);
      const names = isWall(x, y) ? [`Wall_${joins.toString(16).toUpperCase()}`] : ["Floor", ...(pieces[sign] ?? [])];
      sprites.push(...names.map((name) => ({ name, ...at })));
      if (frames.Wall_Top && isWall(x, y) && isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1))
        tops.push({ name: "Wall_Top", x: at.x + skin.wall_top[0], y: at.y + skin.wall_top[1] });
    }),
  );
  return [...sprites, ...tops];
}

// These run in the page. Each leaves its picture in the only canvas.

function drawWithPhaser({ width, height, sprites }) {
  return new Promise((done, failed) => {
    const scene = {
      preload() {
        this.load.on("loaderror", (file) => failed(new Error(`cannot load ${file.src}`)));
        this.load.atlas("skin", "atlas.png", "atlas.json");
        this.load.tilemapTiledJSON("map", "map.tmj");
        this.load.image("tiles", "map-tileset.png");
      },
      create() {
        if (sprites) {
          for (const { name, x, y } of sprites) this.add.image(x, y, "skin", name).setOrigin(0);
        } else {
          const map = this.make.tilemap({ key: "map" });
          const tiles = map.addTilesetImage(map.tilesets[0].name, "tiles");
          for (const name of map.getTileLayerNames()) map.createLayer(name, tiles);
        }
        this.game.events.once("postrender", () => {
          this.game.pause();
          done();
        });
      },
    };
    const render = { pixelArt: true, preserveDrawingBuffer: true };
    new Phaser.Game({ type: Phaser.AUTO, width, height, render, scene, audio: { noAudio: true } });
  });
}

async function drawWithPixi({ width, height, sprites }) {
  const app = new PIXI.Application();
  await app.init({ width, height, preserveDrawingBuffer: true, autoStart: false });
  document.body.append(app.canvas);
  const sheet = await PIXI.Assets.load("atlas.json");
  for (const { name, x, y } of sprites) app.stage.addChild(new PIXI.Sprite({ texture: sheet.textures[name], x, y }));
  app.render();
  return Object.fromEntries(Object.entries(sheet.animations).map(([name, textures]) => [name, textures.map((texture) => texture.label)]));
}

async function largestGapToRender() {
  const ours = await createImageBitmap(await (await fetch("render.png")).blob());
  const [expected, drawn] = [ours, document.querySelector("canvas")].map((source) => {
    const context = new OffscreenCanvas(ours.width, ours.height).getContext("2d");
    context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, ours.width, ours.height).data;
  });
  return expected.reduce((gap, value, index) => Math.max(gap, Math.abs(value - drawn[index])), 0);
}

/** Serves a folder, and an empty page at its root. */
async function serve(folder) {
  const server = createServer((request, response) => {
    if (request.url === "/") return response.end("<!doctype html><body>");
    readFile(join(folder, basename(request.url))).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

test("other engines", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sknkit-engines-"));
  const sknkit = (...words) =>
    execFileSync(resolve(process.env.SKNKIT), words, { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder }, stdio: "pipe" });
  writeFileSync(join(folder, "level.xsb"), rows.join("\n"));
  sknkit("convert", "pixel", "-o", "atlas.json");
  sknkit("convert", "pixel", "-o", "map.tmj", "--levels", "level.xsb");
  sknkit("render", "level.xsb", "--skin", "pixel", "-o", "render.png");
  const atlas = JSON.parse(readFileSync(join(folder, "atlas.json"), "utf8"));
  const size = { width: rows[0].length * atlas.meta.sknkit.tile_width, height: rows.length * atlas.meta.sknkit.tile_height };

  const server = await serve(folder);
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader"],
  });
  t.after(async () => {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  });

  async function expectOurPicture(engine, draw, sprites) {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.addScriptTag({ path: fileURLToPath(new URL(`../../node_modules/${engines[engine]}`, import.meta.url)) });
    const result = await page.evaluate(draw, { ...size, sprites });
    const gap = await page.evaluate(largestGapToRender);
    await page.close();
    // A see-through pixel may round the other way in WebGL.
    assert.ok(gap <= 1, `a pixel differs by ${gap}`);
    return result;
  }

  await t.test("Phaser draws a board from the atlas", () => expectOurPicture("phaser", drawWithPhaser, spritesOf(atlas)));
  await t.test("Phaser draws the Tiled map", () => expectOurPicture("phaser", drawWithPhaser, null));
  await t.test("PixiJS draws a board from the atlas, and finds its animations", async () => {
    assert.notDeepEqual(atlas.animations, {});
    assert.deepEqual(await expectOurPicture("pixi", drawWithPixi, spritesOf(atlas)), atlas.animations);
  });
});
