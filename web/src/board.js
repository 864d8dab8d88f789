// The rules, as in src/sokoban. Both run the cases in tests/data/rules.
import { tr, trn } from "./language.js";

/** A square, as an index into a board's rows with a rim of one square around them. @typedef {number} Cell */
/** Up, right, down, left are 0 to 3, in the order of the bits of a wall's number. @typedef {number} Direction */

export const DIRECTIONS = [0, 1, 2, 3];
const [WALL, GOAL, BOX, MAN, FLOOR] = [1, 2, 4, 8, 16];
const SQUARE_BY_FLAGS = " #.?$?*?@?+";
/** @type {Record<string, number>} */
const FLAGS_BY_SQUARE = { "#": 1, ".": 2, $: 4, b: 4, "*": 6, B: 6, "@": 8, p: 8, "+": 10, P: 10 };

/** A move is a LURD letter, a capital for a push. -1 for anything else. @param {string} move */
export const directionOf = (move) => "urdlURDL".indexOf(move) % 4;
/** @param {string} move */
export const isPush = (move) => move < "a";
/** @param {string} moves */
export const pushesIn = (moves) => moves.replace(/[a-z]/g, "").length;

/** The smallest rectangle around the squares that are not blank. @param {string} text */
function croppedRows(text) {
  const all = text.split("\n").map((row) => row.replace(/[-_]/g, " ").trimEnd());
  const rows = all.slice(all.findIndex(Boolean), all.map(Boolean).lastIndexOf(true) + 1);
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent));
}

/** A position: walls, goals, boxes and the man. It need not be playable. */
export class Board {
  /** @param {string} text Rows of XSB characters. */
  constructor(text) {
    const rows = croppedRows(text);
    this.width = Math.max(0, ...rows.map((row) => row.length));
    this.height = rows.length;
    this.stride = this.width + 2;
    /** What a step in each direction adds to a cell. */
    this.steps = [-this.stride, 1, this.stride, -1];
    this.squares = new Uint8Array(this.stride * (this.height + 2));
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) this.squares[this.cellAt(x, y)] = FLAGS_BY_SQUARE[row[x]] ?? 0;
    });
    const men = this.#cellsWith(MAN);
    /** 0, which is on the rim, unless there is exactly one. */
    this.man = men.length === 1 ? men[0] : 0;
    this.boxesOffGoal = this.boxes().filter((box) => !this.isGoal(box)).length;
    this.#markFloor(men);
  }

  copy() {
    return Object.assign(new Board(""), this, { squares: this.squares.slice() });
  }

  /** Any square off the board is cell 0. @param {number} x @param {number} y @returns {Cell} */
  cellAt(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? (y + 1) * this.stride + x + 1 : 0;
  }

  /** @param {Cell} cell */
  placeOf(cell) {
    return { x: (cell % this.stride) - 1, y: Math.floor(cell / this.stride) - 1 };
  }

  /** @param {Cell} cell */
  isWall(cell) {
    return (this.squares[cell] & WALL) !== 0;
  }

  /** @param {Cell} cell */
  isGoal(cell) {
    return (this.squares[cell] & GOAL) !== 0;
  }

  /** @param {Cell} cell */
  hasBox(cell) {
    return (this.squares[cell] & BOX) !== 0;
  }

  /** @param {Cell} cell */
  hasMan(cell) {
    return (this.squares[cell] & MAN) !== 0;
  }

  /** Where the man could walk if there were no boxes, and every box and goal. @param {Cell} cell */
  isFloor(cell) {
    return (this.squares[cell] & FLOOR) !== 0;
  }

  /** @param {Cell} cell */
  isOutside(cell) {
    return (this.squares[cell] & (FLOOR | WALL)) === 0;
  }

  /** @param {Cell} cell */
  isFree(cell) {
    return (this.squares[cell] & (FLOOR | BOX)) === FLOOR;
  }

  boxes() {
    return this.#cellsWith(BOX);
  }

  goals() {
    return this.#cellsWith(GOAL);
  }

  /**
   * Marks the seeds with 1, and all that is reached from them.
   * @param {Cell[]} seeds
   * @param {(cell: Cell, step: number) => boolean} canEnter
   */
  flood(seeds, canEnter) {
    const reached = new Uint8Array(this.squares.length);
    const queue = [...seeds];
    for (const seed of seeds) reached[seed] = 1;
    for (const cell of queue) {
      for (const step of this.steps) {
        if (reached[cell + step] !== 0 || !canEnter(cell + step, step)) continue;
        reached[cell + step] = 1;
        queue.push(cell + step);
      }
    }
    return reached;
  }

  /** Returns the move, or "" if it is illegal, which changes nothing. @param {Direction} direction */
  step(direction) {
    const next = this.man + this.steps[direction];
    const beyond = next + this.steps[direction];
    const push = this.hasBox(next);
    if (!this.man || !this.isFree(push ? beyond : next)) return "";
    if (push) this.#moveBox(next, beyond);
    this.#moveMan(next);
    return (push ? "URDL" : "urdl")[direction];
  }

  /** Takes back the move that led to this position. @param {string} move */
  undo(move) {
    const was = this.man;
    const step = this.steps[directionOf(move)];
    this.#moveMan(was - step);
    if (isPush(move)) this.#moveBox(was + step, was);
  }

  /** Plain XSB, without trailing blanks. */
  rows() {
    return Array.from({ length: this.height }, (_, y) => {
      const row = this.squares.subarray(this.cellAt(0, y), this.cellAt(0, y) + this.width);
      return Array.from(row, (flags) => SQUARE_BY_FLAGS[flags & ~FLOOR]).join("").trimEnd();
    });
  }

  /** Why the board cannot be played; empty if it can. */
  problems() {
    const [men, boxes, goals] = [MAN, BOX, GOAL].map((flag) => this.#cellsWith(flag).length);
    const found = [];
    //: Why a level cannot be played.
    if (men === 0) found.push(tr("there is no man"));
    //: Why a level cannot be played.
    if (men > 1) found.push(trn("there is %n man", "there are %n men", men));
    //: Why a level cannot be played. %1 is "%n boxes" and %2 is "%n goals", which are used nowhere else.
    if (boxes !== goals) found.push(tr("it has %1 and %2", trn("%n box", "%n boxes", boxes), trn("%n goal", "%n goals", goals)));
    //: Why a level cannot be played.
    else if (boxes === 0) found.push(tr("there is no box"));
    return found;
  }

  /** @param {number} flag */
  #cellsWith(flag) {
    const cells = [];
    for (let cell = 0; cell < this.squares.length; cell++) if (this.squares[cell] & flag) cells.push(cell);
    return cells;
  }

  /** @param {Cell[]} men */
  #markFloor(men) {
    const isInside = (/** @type {Cell} */ cell) => {
      const { x, y } = this.placeOf(cell);
      return this.cellAt(x, y) !== 0;
    };
    // With no man to start from, the floor is what the rim does not reach.
    const fromInside = men.length > 0;
    const reached = this.flood(fromInside ? men : [0], (cell) => !this.isWall(cell) && (!fromInside || isInside(cell)));
    this.squares.forEach((flags, cell) => {
      if (flags & (BOX | GOAL) || (!(flags & WALL) && Boolean(reached[cell]) === fromInside)) this.squares[cell] |= FLOOR;
    });
  }

  /** @param {Cell} from @param {Cell} to */
  #moveBox(from, to) {
    this.squares[from] ^= BOX;
    this.squares[to] ^= BOX;
    this.boxesOffGoal += Number(this.isGoal(from)) - Number(this.isGoal(to));
  }

  /** @param {Cell} to */
  #moveMan(to) {
    this.squares[this.man] ^= MAN;
    this.squares[to] ^= MAN;
    this.man = to;
  }
}
