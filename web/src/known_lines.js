import { directionOf, isPush, pushesIn } from "./board.js";
import { walkTo } from "./routes.js";
/** @import { Board, Cell } from "./board.js" */

/** Scattered, so that the sum over the boxes tells positions apart. @param {Cell} cell */
function weightOf(cell) {
  const mixed = Math.imul(cell, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return Math.imul(again ^ (again >>> 13), 0xc2b2ae35) >>> 0;
}

/** @param {Board} board */
const keyOf = (board) => board.boxes().reduce((sum, box) => sum + weightOf(box), 0);

/**
 * Calls `visit` before each push, with the board as it is then.
 * @param {Board} start
 * @param {string} moves
 * @param {(board: Board, key: number, index: number) => void} visit
 */
function forEachPush(start, moves, visit) {
  const board = start.copy();
  let key = keyOf(board);
  [...moves].forEach((move, index) => {
    const step = board.steps[directionOf(move)];
    if (isPush(move)) {
      visit(board, key, index);
      key += weightOf(board.man + 2 * step) - weightOf(board.man + step);
    }
    board.step(directionOf(move));
  });
}

/** The positions on the solutions that are known of one level, and how each goes on. */
export class KnownLines {
  /** By where the boxes are, with the fewest pushes left first. @type {Map<number, {from: Cell, move: string, left: number}[]>} */
  #pushes = new Map();
  /** @type {Set<string>} */
  #solutions = new Set();

  /** @param {Board} start @param {string} solution */
  add(start, solution) {
    if (this.#solutions.has(solution)) return;
    this.#solutions.add(solution);
    let left = pushesIn(solution);
    forEachPush(start, solution, (board, key, index) => {
      const pushes = [...(this.#pushes.get(key) ?? []), { from: board.man, move: solution[index], left: left-- }];
      this.#pushes.set(key, pushes.sort((one, other) => one.left - other.left));
    });
  }

  /** The next push, with the walk to it. @param {Board} position */
  nextPush(position, key = keyOf(position)) {
    for (const { from, move } of this.#pushes.get(key) ?? []) {
      const walk = walkTo(position, from);
      const direction = directionOf(move);
      if (walk || from === position.man) return { box: from + position.steps[direction], direction, route: walk + move };
    }
    return undefined;
  }

  /** How many moves lead to the last position before a push that is on a line; -1 if none is. @param {Board} start @param {string} moves */
  lastPlaceIn(start, moves) {
    let place = -1;
    forEachPush(start, moves, (board, key, index) => {
      if (this.nextPush(board, key)) place = index;
    });
    return place;
  }
}
