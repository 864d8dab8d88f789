/** @import { SkinFacts } from "./atlas.js" */
/** @typedef {{x: number, y: number}} Point */

// Tile widths in CSS pixels. A board that would fit only with smaller tiles opens zoomed in.
const SMALLEST_FITTED_TILE = 12;
const FOLLOWING_TILE = 28;
const SMALLEST_TILE = 6;
const LARGEST_TILE = 256;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * The widest tile at which a centred board is whole, with what stands out from it.
 * @param {{width: number, height: number}} canvas
 * @param {{width: number, height: number}} board
 * @param {SkinFacts} skin
 * @param {Point} spare The least room around the board, in squares.
 */
export function fittingTileWidth(canvas, board, skin, spare) {
  const [left, top, right, bottom] = skin.reach ?? [0, 0, 0, 0];
  const across = board.width + Math.max(spare.x, (2 * Math.max(left, right)) / skin.tile_width);
  const down = board.height + Math.max(spare.y, (2 * Math.max(top, bottom)) / skin.tile_height);
  return Math.min(canvas.width / across, canvas.height / down / (skin.tile_height / skin.tile_width));
}

/** Which part of a board a canvas shows, and how large. Lengths are in pixels of the device. */
export class Camera {
  /** The tile width that the visitor chose; 0 for the usual one. */
  zoom = 0;
  /** Whether that is the one at which even a large board is whole. */
  showsWhole = false;
  /** The place on the board, in squares, that is in the middle of the canvas. */
  centre = { x: 0, y: 0 };
  #room = { x: 1, y: 1 };
  #squares = { x: 1, y: 1 };
  #shape = 1;
  #fitted = 1;
  #whole = 1;

  /** @param {{width: number, height: number}} canvas @param {{width: number, height: number}} board @param {SkinFacts} skin */
  frame(canvas, board, skin) {
    this.#room = { x: canvas.width, y: canvas.height };
    this.#squares = { x: board.width, y: board.height };
    this.#shape = skin.tile_height / skin.tile_width;
    const fit = Math.max(1, fittingTileWidth(canvas, board, skin, { x: 0.3, y: 0.6 }));
    this.#whole = fit;
    // Pixel art is sharpest at a whole multiple, which is taken where it costs little room.
    const unit = skin.pixel_art && fit >= 4 * skin.tile_width ? skin.tile_width : 1;
    const fits = this.showsWhole || !this.isLarge;
    const width = fits ? Math.min(fit, LARGEST_TILE * devicePixelRatio) : FOLLOWING_TILE * devicePixelRatio;
    this.#fitted = Math.floor(width / unit) * unit;
  }

  get tile() {
    const x = Math.round(this.zoom || this.#fitted);
    return { x, y: Math.max(1, Math.round(x * this.#shape)) };
  }

  /** Where the board's top left corner is. A board that fits is centred, and no other leaves the canvas. */
  get origin() {
    const along = (/** @type {"x" | "y"} */ axis) => {
      const [room, tile] = [this.#room[axis], this.tile[axis]];
      const spare = room - this.#squares[axis] * tile;
      return Math.floor(spare >= 0 ? spare / 2 : clamp(room / 2 - this.centre[axis] * tile, spare - tile, tile));
    };
    return { x: along("x"), y: along("y") };
  }

  /** The place on the board, in squares, under a point of the canvas. @param {Point} point */
  placeAt(point) {
    const { origin, tile } = this;
    return { x: (point.x - origin.x) / tile.x, y: (point.y - origin.y) / tile.y };
  }

  /** Whether the board is too large to open whole. */
  get isLarge() {
    return this.#whole < SMALLEST_FITTED_TILE * devicePixelRatio;
  }

  /**
   * Takes hold of the board at a point. The result brings what was there under another point, scaled by a factor.
   * Each call counts from here, so that no rounding adds up.
   * @param {Point} from
   * @returns {(to: Point, factor: number) => void}
   */
  grab(from) {
    const [place, zoom, width] = [this.placeAt(from), this.zoom, this.zoom || this.#fitted];
    return (to, factor) => {
      const smallest = Math.min(SMALLEST_TILE * devicePixelRatio, this.#whole);
      this.zoom = factor === 1 ? zoom : clamp(width * factor, smallest, LARGEST_TILE * devicePixelRatio);
      const { tile } = this;
      this.centre = { x: place.x + (this.#room.x / 2 - to.x) / tile.x, y: place.y + (this.#room.y / 2 - to.y) / tile.y };
    };
  }

  /** Moves no more than it takes to keep a square in the middle half of the canvas. @param {Point} place */
  follow(place) {
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const slack = this.#room[axis] / this.tile[axis] / 4;
      this.centre[axis] = clamp(this.centre[axis], place[axis] + 0.5 - slack, place[axis] + 0.5 + slack);
    }
  }
}
