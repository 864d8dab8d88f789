import { Board, directionOf } from "./board.js";
import { Camera } from "./camera.js";
import { contextOf } from "./dom.js";
import { drawStage } from "./drawing.js";
import { TileSet } from "./tile_set.js";
/** @import { Atlas } from "./atlas.js" */
/** @import { Cell } from "./board.js" */
/** @import { Stage } from "./drawing.js" */

// In milliseconds.
const MOVE_TIME = 110;
const LONGEST_ROUTE_TIME = 900;
const REST_TIME = 900;
const TICK_TIME = 120;
const CHEER_TIME = 2400;

// In squares, from the middle of one.
const CROSS = "M-.2 -.2L.2 .2M.2 -.2L-.2 .2";
const FRAME = "M-.42 -.42H.42V.42H-.42Z";
const ARROW = "M0 -.42V-1.1M-.24 -.86L0 -1.1L.24 -.86";

/** Shows a game on a canvas. It has a board of its own that glides after the game's, so no input waits for it. */
export class BoardView {
  camera = new Camera();
  /** @type {Stage} */
  stage = { board: new Board("") };
  /** @type {Cell[]} */
  stuck = [];
  /** The square that the keyboard or a drag points at; 0 for none. */
  pointed = 0;
  /** @type {{box: Cell, direction: number} | undefined} */
  hinted;
  won = false;
  /** Called when a picture has come to rest. */
  onDrawn = () => {};
  /** @type {TileSet | undefined} */
  #tiles;
  /** The moves that have not begun to glide, last first. @type {string[]} */
  #waiting = [];
  #moveTime = MOVE_TIME;
  #moveStart = 0;
  /** What is kept in sight. @type {"man" | "hint" | false} */
  #following = "man";
  #frameRequest = 0;
  #timer = 0;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    const observer = new ResizeObserver(([entry]) => this.#resize(entry));
    // Only this box is exact at a ratio such as 1.5, and Safari does not have it.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  }

  get atlas() {
    return this.#tiles?.atlas;
  }

  /** @param {Atlas} atlas */
  setAtlas(atlas) {
    this.#tiles = new TileSet(atlas, 1);
    this.update();
  }

  /** Jumps to a position. @param {Board} board */
  show(board, pose = "") {
    this.stage = { board: board.copy(), pose };
    this.#waiting = [];
    this.#moveStart = performance.now();
    this.follow();
  }

  /** Makes moves after those that still wait, the faster the more there are. @param {string} moves */
  glide(moves) {
    this.#waiting = [...moves].reverse().concat(this.#waiting);
    const now = performance.now();
    const progress = this.stage.progress === undefined ? 1 : (now - this.#moveStart) / this.#moveTime;
    this.#moveTime = Math.min(MOVE_TIME, (moves.length > 1 ? LONGEST_ROUTE_TIME : MOVE_TIME) / this.#waiting.length);
    this.#moveStart = now - Math.min(progress, 1) * this.#moveTime;
    this.follow();
  }

  /** @param {"man" | "hint"} what */
  follow(what = "man") {
    this.#following = what;
    this.update();
  }

  /** Frames a square under a finger, so the view must hold still. @param {Cell} cell */
  point(cell) {
    this.pointed = cell;
    this.#following = false;
    this.update();
  }

  /** Whether a part of the board is out of sight. */
  get overflows() {
    const { board } = this.stage;
    const { tile } = this.camera;
    return board.width * tile.x > this.canvas.width || board.height * tile.y > this.canvas.height;
  }

  /**
   * Takes hold of the view at a point of the window. The result drags and zooms it.
   * @param {[number, number]} from
   * @returns {(to: [number, number], factor?: number) => void}
   */
  grab(from) {
    const move = this.camera.grab(this.#pointOf(from));
    return (to, factor = 1) => {
      move(this.#pointOf(to), factor);
      this.#following = false;
      this.update();
    };
  }

  /** @param {number} tileWidth 0 is the size at which a level opens, or else the one that shows it whole. */
  zoomTo(tileWidth, showsWhole = false) {
    Object.assign(this.camera, { zoom: tileWidth, showsWhole });
    this.follow();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const middle = { x: this.canvas.width / 2, y: this.canvas.height / 2 };
    this.camera.grab(middle)(middle, factor);
    this.follow();
  }

  /** How far down the canvas a square is, from 0 to 1. @param {Cell} cell */
  depthOf(cell) {
    return (this.camera.origin.y + this.stage.board.placeOf(cell).y * this.camera.tile.y) / this.canvas.height;
  }

  /** @param {[number, number]} point In the window. */
  cellAt(point) {
    const { x, y } = this.camera.placeAt(this.#pointOf(point));
    return this.stage.board.cellAt(Math.floor(x), Math.floor(y));
  }

  /** Draws in the next frame. The canvas is marked busy until it shows the game's position. */
  update() {
    this.canvas.ariaBusy = "true";
    this.#requestFrame();
  }

  #requestFrame() {
    if (this.#frameRequest) return;
    this.#frameRequest = requestAnimationFrame(() => {
      this.#frameRequest = 0;
      this.#draw();
    });
  }

  /** @param {[number, number]} point */
  #pointOf([x, y]) {
    const box = this.canvas.getBoundingClientRect();
    return { x: ((x - box.left) * this.canvas.width) / box.width, y: ((y - box.top) * this.canvas.height) / box.height };
  }

  /** @param {ResizeObserverEntry} entry */
  #resize({ contentRect, devicePixelContentBoxSize }) {
    const [width, height] = [contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio];
    const box = devicePixelContentBoxSize?.[0];
    // A browser that imitates a phone reports the pixels of the real screen.
    const exact = box && Math.abs(box.inlineSize - width) < 2;
    this.canvas.width = exact ? box.inlineSize : Math.round(width);
    this.canvas.height = exact ? box.blockSize : Math.round(height);
    this.#draw();
  }

  /** Brings the stage to this moment, and returns how long it will stay so. @param {number} now */
  #advance(now) {
    const { stage } = this;
    const still = this.#reducedMotion.matches;
    while (this.#waiting.length > 0 && (still || now - this.#moveStart >= this.#moveTime)) {
      stage.pose = stage.board.step(directionOf(this.#waiting.pop() ?? ""));
      this.#moveStart = still ? now - this.#moveTime : this.#moveStart + this.#moveTime;
      stage.progress = 0;
    }
    const elapsed = Math.max(0, now - this.#moveStart);
    const gliding = stage.progress !== undefined && !still && elapsed < this.#moveTime;
    stage.progress = gliding ? elapsed / this.#moveTime : undefined;
    const ticking = !gliding && !still && (stage.marks || (this.won && elapsed < CHEER_TIME));
    stage.tick = ticking ? Math.floor(now / TICK_TIME) : undefined;
    if (gliding || this.#waiting.length > 0) return 0;
    if (elapsed >= REST_TIME && this.atlas?.facts.stands) stage.pose = "";
    if (ticking) return TICK_TIME;
    return stage.pose && elapsed < REST_TIME ? REST_TIME - elapsed + 1 : Infinity;
  }

  #draw() {
    const { canvas, camera, stage } = this;
    clearTimeout(this.#timer);
    if (!this.#tiles || canvas.width === 0 || canvas.height === 0) return;
    const pause = this.#advance(performance.now());
    camera.frame(canvas, stage.board, this.#tiles.atlas.facts);
    if (this.#following) camera.follow(this.#placeToFollow());
    if (this.#tiles.width !== camera.tile.x) this.#tiles = new TileSet(this.#tiles.atlas, camera.tile.x);
    drawStage(contextOf(canvas), stage, this.#tiles, camera.origin);
    if (pause === 0) return this.#requestFrame();
    for (const box of this.stuck) this.#outline(box, "#e5252a", CROSS);
    if (this.hinted) this.#outline(this.hinted.box, "#0086b8", FRAME + ARROW, this.hinted.direction);
    if (this.pointed) this.#outline(this.pointed, "#1a66e0", FRAME);
    canvas.ariaBusy = "false";
    this.onDrawn();
    if (pause < Infinity) this.#timer = setTimeout(() => this.#requestFrame(), pause);
  }

  #placeToFollow() {
    const { board, pose, progress } = this.stage;
    const marked = this.pointed || (this.#following === "hint" && this.hinted?.box);
    const to = board.placeOf(marked || board.man);
    if (!pose || progress === undefined || marked) return to;
    const from = board.placeOf(board.man - board.steps[directionOf(pose)]);
    return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
  }

  /** Edged in white, so that it shows on any skin. @param {Cell} cell @param {string} colour @param {string} path */
  #outline(cell, colour, path, quarterTurns = 0) {
    const context = contextOf(this.canvas);
    const { x, y } = this.stage.board.placeOf(cell);
    const { tile } = this.camera;
    const shape = new Path2D(path);
    context.save();
    context.transform(tile.x, 0, 0, tile.y, (x + 0.5) * tile.x, (y + 0.5) * tile.y);
    context.rotate((quarterTurns * Math.PI) / 2);
    for (const pen of [{ strokeStyle: "#fff", lineWidth: 0.16 }, { strokeStyle: colour, lineWidth: 0.09 }]) {
      Object.assign(context, pen, { lineCap: "round", lineJoin: "round" }).stroke(shape);
    }
    context.restore();
  }
}
