import { contextOf, make } from "./dom.js";
/** @import { Atlas, Picture, Rect } from "./atlas.js" */

/**
 * An image, and where it lies from the top left corner of its cell.
 * @typedef {Rect & {image: Picture}} Figure
 */

/** In pixels. */
const LARGEST_PATTERN = 1 << 20;

/** @param {Picture} source @param {Rect} part @param {number} width @param {number} height @param {boolean} smooth */
function resampled(source, part, width, height, smooth) {
  const canvas = make("canvas", { width, height });
  const context = contextOf(canvas);
  context.imageSmoothingEnabled = smooth;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, part.x, part.y, part.w, part.h, 0, 0, width, height);
  return canvas;
}

/** @param {Picture} picture @returns {Rect} */
const wholeOf = (picture) => ({ x: 0, y: 0, w: picture.width, h: picture.height });

/** A skin's images at one tile size. Each is cut out and scaled alone, when it is first asked for. */
export class TileSet {
  /** @type {Map<string, Figure>} */
  #scaled = new Map();

  /** @param {Atlas} atlas @param {number} width In pixels of the device. */
  constructor(atlas, width) {
    const { tile_width: ownWidth, tile_height: ownHeight, wall_top: top, trim } = atlas.facts;
    this.atlas = atlas;
    this.width = width;
    this.height = Math.max(1, Math.round((ownHeight * width) / ownWidth));
    // Half a tile stays half a tile, rounded down, so that a wall top keeps to the walls' quarters.
    const scaled = (/** @type {number} */ length, /** @type {number} */ index) => {
      const [before, after] = index % 2 ? [ownHeight, this.height] : [ownWidth, width];
      return length > 0 && length === before >> 1 ? after >> 1 : Math.round((length * after) / before);
    };
    this.wallTop = (top ?? [0, 0]).map(scaled);
    this.trim = (trim ?? [0, 0, 0, 0]).map(scaled);
    // A whole cell more makes up for any rounding.
    this.reach = Math.ceil((Math.max(0, ...(atlas.facts.reach ?? [])) * width) / ownWidth) + Math.max(width, this.height);
  }

  /** Undefined if the skin has nothing of this name. @param {string} name */
  tile(name) {
    const entry = this.atlas.data.frames[name];
    return entry && this.#scale(name, this.atlas.image, entry.frame, entry.spriteSourceSize);
  }

  /** Makes the context fill with the background image, else with the tile outside the walls. @param {CanvasRenderingContext2D} context */
  choosePattern(context) {
    const { background, facts } = this.atlas;
    const [across, down] = [this.width / facts.tile_width, this.height / facts.tile_height];
    // A phone has no canvas for a large picture at a large zoom, so that is scaled as it is drawn.
    const isTooLarge = background && background.width * across * background.height * down > LARGEST_PATTERN;
    const image = isTooLarge ? background : (background ? this.#scale("", background, wholeOf(background)) : this.tile("Outside"))?.image;
    const pattern = image && context.createPattern(image, "repeat");
    if (isTooLarge) pattern?.setTransform({ a: across, d: down });
    context.imageSmoothingEnabled = !facts.pixel_art;
    context.fillStyle = pattern ?? "transparent";
  }

  /** A piece without its floor. A man shows the frame for this much of his move. @param {string} name @param {number} progress */
  moving(name, progress) {
    const frames = name.startsWith("Pack") ? [] : this.#framesOf(name);
    return this.tile(frames[Math.floor(progress * frames.length)] ?? `${name}.cut`);
  }

  /** A piece at this tick of its animation, if it has one. @param {string} name @param {number} tick */
  frame(name, tick) {
    const frames = this.#framesOf(name);
    return frames.length > 0 ? this.tile(frames[tick % frames.length]) : undefined;
  }

  /** @param {string} name */
  #framesOf(name) {
    return this.atlas.data.animations?.[name] ?? [];
  }

  /** @param {string} name @param {Picture} source @param {Rect} part @param {{x: number, y: number}} offset */
  #scale(name, source, part, offset = { x: 0, y: 0 }) {
    const known = this.#scaled.get(name);
    if (known) return known;
    const { facts } = this.atlas;
    // Each edge is scaled by itself, so one that lies on a cell's edge stays there.
    const [x, right] = [offset.x, offset.x + part.w].map((edge) => Math.round((edge * this.width) / facts.tile_width));
    const [y, bottom] = [offset.y, offset.y + part.h].map((edge) => Math.round((edge * this.height) / facts.tile_height));
    const [width, height] = [Math.max(1, right - x), Math.max(1, bottom - y)];
    // Pixel art grows to the next whole multiple first, which keeps its pixels square and sharp.
    const times = facts.pixel_art ? Math.ceil(width / part.w) : 1;
    // A sprite is cut out before it is smoothed, or its neighbours in the atlas would bleed into it.
    const sharp = source === this.atlas.background && times === 1 ? source : resampled(source, part, part.w * times, part.h * times, false);
    const image = sharp.width === width && sharp.height === height ? sharp : resampled(sharp, wholeOf(sharp), width, height, true);
    const figure = { image, x, y, w: width, h: height };
    this.#scaled.set(name, figure);
    return figure;
  }
}
