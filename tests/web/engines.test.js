// Other people's engines load our atlas and our map unchanged, and must draw what `render` draws.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { newPage, scratch, served, sknkit } from "./harness.js";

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

writeFileSync(scratch("engine.html"), "<!doctype html><body>");
writeFileSync(scratch("level.xsb"), rows.join("\n"));
sknkit("convert", "pixel", "-o", "atlas.json");
sknkit("convert", "pixel", "-o", "map.tmj", "--levels", "level.xsb");
sknkit("render", "level.xsb", "--skin", "pixel", "-o", "render.png");
const atlas = JSON.parse(readFileSync(scratch("atlas.json"), "utf8"));
const size = { width: rows[0].length * atlas.meta.sknkit.tile_width, height: rows.length * atlas.meta.sknkit.tile_height };

/** Returns what `draw` does. */
async function expectOurPicture(t, engine, draw, sprites) {
  const page = await newPage(t);
  await page.goto(served("engine.html"));
  await page.addScriptTag({ path: fileURLToPath(new URL(`../../node_modules/${engines[engine]}`, import.meta.url)) });
  const result = await page.evaluate(draw, { ...size, sprites });
  assert.equal(await page.evaluate(largestGapToRender), 0);
  return result;
}

test("Phaser draws a board from the atlas", (t) => expectOurPicture(t, "phaser", drawWithPhaser, spritesOf(atlas)));

test("Phaser draws the Tiled map", (t) => expectOurPicture(t, "phaser", drawWithPhaser, null));

test("PixiJS draws a board from the atlas, and finds its animations", async (t) => {
  assert.notDeepEqual(atlas.animations, {});
  assert.deepEqual(await expectOurPicture(t, "pixi", drawWithPixi, spritesOf(atlas)), atlas.animations);
});
