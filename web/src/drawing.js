// Draws a board by the same rules as src/render/scene.cpp. tests/web/drawing.test.js compares the pixels.
import { directionOf, isPush } from "./board.js";
/** @import { Rect } from "./atlas.js" */
/** @import { Board, Cell } from "./board.js" */
/** @import { Figure, TileSet } from "./tile_set.js" */

/**
 * @typedef {object} Stage
 * @property {Board} board
 * @property {string} [pose] The man's last move; empty while he stands.
 * @property {number} [progress] How much of that move is done, while he glides.
 * @property {{selected: Cell, reachable: Uint8Array}} [marks]
 * @property {number} [tick] Animates the selected piece or, if there is none, all of them.
 */

/** @param {string} move */
function poseName(move) {
  return move ? `${isPush(move) ? "Push" : "Man"}_${["Up", "Right", "Down", "Left"][directionOf(move)]}` : "Man";
}

/** @param {Rect} one @param {Rect} other @returns {Rect} */
function overlapOf(one, other) {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  return { x, y, w: Math.min(one.x + one.w, other.x + other.w) - x, h: Math.min(one.y + one.h, other.y + other.h) - y };
}

class ScenePainter {
  /** @param {CanvasRenderingContext2D} context @param {Stage} stage @param {TileSet} tiles */
  constructor(context, stage, tiles) {
    this.context = context;
    this.stage = stage;
    this.board = stage.board;
    this.tiles = tiles;
  }

  /** @param {Rect} area */
  paint(area) {
    const { tiles, context } = this;
    context.clearRect(area.x, area.y, area.w, area.h);
    tiles.choosePattern(context);
    context.fillRect(area.x, area.y, area.w, area.h);
    if (tiles.atlas.facts.large) this.paintInDepth(area);
    else this.paintFlat(area);
  }

  /** @param {Rect} area */
  paintFlat(area) {
    this.forEachCell(area, (cell, x, y) => {
      this.ground(cell, x, y);
      this.wall(cell, x, y);
    });
    const [right, down] = this.tiles.wallTop;
    this.forEachCell({ ...area, x: area.x - right, y: area.y - down }, (cell, x, y) => this.wallTop(cell, x, y));
    const gliding = this.glidingCells();
    this.forEachCell(area, (cell, x, y) => gliding.includes(cell) || this.piece(cell, x, y));
    for (const cell of gliding) this.glidingPiece(cell);
  }

  /** What stands is drawn in reading order, so that the nearer covers the farther. @param {Rect} area */
  paintInDepth({ x, y, w, h }) {
    const { board, tiles } = this;
    const { pose = "", progress = 1 } = this.stage;
    const around = tiles.reach + Math.max(...tiles.wallTop.map(Math.abs));
    const reaching = { x: x - around, y: y - around, w: w + 2 * around, h: h + 2 * around };
    this.forEachCell(reaching, (cell, x, y) => this.ground(cell, x, y));
    const gliding = this.glidingCells();
    // A gliding piece is drawn with the cell that it is nearest to, and a wall top with the last wall of its block.
    const ahead = pose && progress < 0.5 ? board.steps[directionOf(pose)] : 0;
    this.forEachCell(reaching, (cell, x, y) => {
      this.wall(cell, x, y);
      this.wallTop(cell - board.stride - 1, x - tiles.width, y - tiles.height);
      if (!gliding.includes(cell)) this.piece(cell, x, y);
      if (gliding.includes(cell + ahead)) this.glidingPiece(cell + ahead);
    });
  }

  /** @param {Rect} area @param {(cell: Cell, x: number, y: number) => unknown} visit */
  forEachCell(area, visit) {
    const { width, height } = this.tiles;
    const part = overlapOf(area, { x: 0, y: 0, w: this.board.width * width, h: this.board.height * height });
    for (let row = Math.floor(part.y / height); row * height < part.y + part.h; row++) {
      for (let column = Math.floor(part.x / width); column * width < part.x + part.w; column++) {
        visit(this.board.cellAt(column, row), column * width, row * height);
      }
    }
  }

  /** @param {Figure | undefined} figure @param {number} x @param {number} y @param {Rect} [only] From the cell's corner. */
  put(figure, x, y, only) {
    if (!figure) return;
    const part = overlapOf(figure, only ?? figure);
    if (part.w > 0 && part.h > 0) {
      this.context.drawImage(figure.image, part.x - figure.x, part.y - figure.y, part.w, part.h, x + part.x, y + part.y, part.w, part.h);
    }
  }

  /** @param {Cell} cell @param {number} x @param {number} y */
  ground(cell, x, y) {
    const { board, tiles } = this;
    if (board.isFloor(cell)) this.put(tiles.tile("Floor"), x, y);
    if (board.isGoal(cell)) this.put(tiles.tile("Goal"), x, y);
    if (!board.isWall(cell)) return;
    const quarters = this.floorUnderWall(cell);
    for (const part of this.untrimmedParts(cell, this.wallAt(cell))) {
      for (const quarter of quarters) this.put(tiles.tile("Floor"), x, y, part ? overlapOf(quarter, part) : quarter);
    }
  }

  /** @param {Cell} cell */
  wallAt(cell) {
    const mask = this.board.steps.reduce((sum, step, bit) => sum + (Number(this.board.isWall(cell + step)) << bit), 0);
    return this.tiles.tile(`Wall_${mask.toString(16).toUpperCase()}`);
  }

  /** @param {Cell} cell @param {number} x @param {number} y */
  wall(cell, x, y) {
    if (!this.board.isWall(cell)) return;
    const wall = this.wallAt(cell);
    for (const part of this.untrimmedParts(cell, wall)) this.put(wall, x, y, part);
  }

  /** @param {Cell} first The top left cell of a block. @param {number} x @param {number} y */
  wallTop(first, x, y) {
    const { board, tiles } = this;
    const block = [0, 1, board.stride, board.stride + 1];
    if (block.every((step) => board.isWall(first + step))) this.put(tiles.tile("Wall_Top"), x + tiles.wallTop[0], y + tiles.wallTop[1]);
  }

  /** The quarters of a wall that have floor at their corner. @param {Cell} cell */
  floorUnderWall(cell) {
    const { board } = this;
    const { width, height } = this.tiles;
    const [left, top] = [width >> 1, height >> 1];
    const quarters = [];
    for (const [down, y, h] of [[-board.stride, 0, top], [board.stride, top, height - top]]) {
      for (const [across, x, w] of [[-1, 0, left], [1, left, width - left]]) {
        if ([across, down, across + down].some((step) => board.isFloor(cell + step))) quarters.push({ x, y, w, h });
      }
    }
    return quarters;
  }

  /**
   * A wall's tile without the sides and corners that face the outside. A large wall is not trimmed.
   * @param {Cell} cell
   * @param {Figure | undefined} wall
   * @returns {(Rect | undefined)[]} Undefined stands for all of it.
   */
  untrimmedParts(cell, wall) {
    const { width, height, trim } = this.tiles;
    if (!trim.some(Boolean) || (wall && (wall.x || wall.y || wall.w !== width || wall.h !== height))) return [undefined];
    // Cuts the tile into bands along each axis, and names the neighbours that trim each band.
    const bands = (/** @type {number[]} */ [length, first, last, step]) => {
      const cuts = [0, first, length - last, length].sort((one, other) => one - other);
      return cuts.slice(1).map((end, index) => ({
        start: cuts[index],
        length: end - cuts[index],
        neighbours: [0, end <= first ? -step : 0, cuts[index] >= length - last ? step : 0],
      }));
    };
    return bands([height, trim[1], trim[3], this.board.stride]).flatMap((row) =>
      bands([width, trim[0], trim[2], 1])
        .filter(({ neighbours }) => !neighbours.some((x) => row.neighbours.some((y) => this.board.isOutside(cell + x + y))))
        .map((column) => ({ x: column.start, y: row.start, w: column.length, h: row.length })),
    );
  }

  /** @param {Cell} cell @param {number} x @param {number} y */
  piece(cell, x, y) {
    const { board, tiles } = this;
    const { marks, tick, pose = "" } = this.stage;
    const selected = marks?.selected === cell;
    if (board.hasBox(cell) || board.hasMan(cell)) {
      const ending = board.isGoal(cell) ? "_Goal" : "";
      const still = (board.hasBox(cell) ? "Pack" : "Man") + ending;
      const frame = tick !== undefined && (selected || !marks) ? tiles.frame(still, tick) : undefined;
      this.put(frame ?? tiles.tile(selected || board.hasBox(cell) ? still : poseName(pose) + ending), x, y);
    }
    // Over the man too, because a box can reach the cell that he stands on.
    if (marks?.reachable[cell] && !selected) {
      this.put(tiles.tile(board.hasBox(marks.selected) ? "Pack_Marker" : "Man_Marker"), x, y);
    }
  }

  /** Where the pieces that are on their way will arrive. */
  glidingCells() {
    const { man, steps } = this.board;
    const { pose, progress } = this.stage;
    if (!pose || progress === undefined) return [];
    return isPush(pose) ? [man + steps[directionOf(pose)], man] : [man];
  }

  /** @param {Cell} cell */
  glidingPiece(cell) {
    const { board, tiles } = this;
    const { pose = "", progress = 0 } = this.stage;
    const source = cell - board.steps[directionOf(pose)];
    // A piece has its look for a goal only while goals are all that it covers.
    const name = (board.hasBox(cell) ? "Pack" : poseName(pose)) + (board.isGoal(cell) && board.isGoal(source) ? "_Goal" : "");
    const [from, to] = [board.placeOf(source), board.placeOf(cell)];
    this.put(
      tiles.moving(name, progress),
      Math.round((from.x + (to.x - from.x) * progress) * tiles.width),
      Math.round((from.y + (to.y - from.y) * progress) * tiles.height),
    );
  }
}

/**
 * Fills the canvas with the stage.
 * @param {CanvasRenderingContext2D} context
 * @param {Stage} stage
 * @param {TileSet} tiles
 * @param {{x: number, y: number}} origin Where the board's top left corner goes.
 */
export function drawStage(context, stage, tiles, origin) {
  const { width, height } = context.canvas;
  context.setTransform(1, 0, 0, 1, origin.x, origin.y);
  new ScenePainter(context, stage, tiles).paint({ x: -origin.x, y: -origin.y, w: width, h: height });
}
