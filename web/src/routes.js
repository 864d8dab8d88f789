import { DIRECTIONS, directionOf } from "./board.js";
/** @import { Board, Cell, Direction } from "./board.js" */

/** The cells that the man can walk to without pushing, his own among them. @param {Board} board */
export function walkableCells(board) {
  return board.flood([board.man], (cell) => board.isFree(cell));
}

/** The moves of a shortest walk; empty if there is none. @param {Board} board @param {Cell} target */
export function walkTo(board, target) {
  // A map, because most walks are short and a long push needs one at every turn.
  const enteredBy = new Map([[board.man, 0]]);
  for (const cell of enteredBy.keys()) {
    if (enteredBy.has(target)) break;
    for (const direction of DIRECTIONS) {
      const next = cell + board.steps[direction];
      if (board.isFree(next) && !enteredBy.has(next)) enteredBy.set(next, direction);
    }
  }
  let moves = "";
  for (let cell = target; cell !== board.man; ) {
    const direction = enteredBy.get(cell);
    if (direction === undefined) return "";
    moves = "urdl"[direction] + moves;
    cell -= board.steps[direction];
  }
  return moves;
}

/**
 * Returns a test of whether the man can get from one neighbour of a cell to another while the box stands on it.
 * He can if both edges lie in one biconnected component, which one depth-first search finds for all cells.
 * @param {Board} board
 * @param {Cell} box
 * @returns {(cell: Cell, one: Cell, other: Cell) => boolean}
 */
function detoursAround(board, box) {
  const [order, low, parent, tried, block] = Array.from({ length: 5 }, () => new Int32Array(board.squares.length));
  const visited = [box];
  order[box] = low[box] = 1;
  for (let cell = box; cell !== 0; ) {
    if (tried[cell] === 4) {
      low[parent[cell]] = Math.min(low[parent[cell]], low[cell]);
      cell = parent[cell];
      continue;
    }
    const next = cell + board.steps[tried[cell]++];
    if (order[next]) {
      low[cell] = Math.min(low[cell], order[next]);
    } else if (board.isFree(next)) {
      order[next] = low[next] = visited.push(next);
      parent[next] = cell;
      cell = next;
    }
  }
  for (const cell of visited) block[cell] = low[cell] >= order[parent[cell]] ? cell : block[parent[cell]];
  const blockOf = (/** @type {Cell} */ from, /** @type {Cell} */ to) => block[order[from] > order[to] ? from : to];
  return (cell, one, other) => blockOf(cell, one) === blockOf(cell, other);
}

/**
 * The best way to push the box onto a cell in a direction. Among equally short ways, fewer turns spare a walk.
 * @typedef {{cell: Cell, pushed: Direction, pushes: number, turns: number, before?: Way}} Way
 */

/** Everywhere that one box can be pushed while the others stay, and how. Takes time linear in the board. */
export class PushPlan {
  /** By cell and direction. It is also the queue of the search. @type {Map<number, Way>} */
  #ways = new Map();
  #board;
  #box;

  /** @param {Board} board @param {Cell} box */
  constructor(board, box) {
    this.#board = board.copy();
    this.#box = box;
    const isOpen = (/** @type {Cell} */ cell) => cell === box || board.isFree(cell);
    const walkable = walkableCells(board);
    const connects = detoursAround(board, box);
    board.steps.forEach((step, pushed) => {
      if (walkable[box - step] && isOpen(box + step)) this.#offer({ cell: box + step, pushed, pushes: 1, turns: 0 });
    });
    for (const before of this.#ways.values()) {
      const { cell } = before;
      board.steps.forEach((step, pushed) => {
        if (!isOpen(cell + step) || !isOpen(cell - step)) return;
        if (!connects(cell, cell - board.steps[before.pushed], cell - step)) return;
        const turns = before.turns + Number(pushed !== before.pushed);
        this.#offer({ cell: cell + step, pushed, pushes: before.pushes + 1, turns, before });
      });
    }
  }

  /** The cells that the box can reach, without the one it stands on. */
  targets() {
    const targets = new Uint8Array(this.#board.squares.length);
    for (const way of this.#ways.values()) targets[way.cell] = Number(way.cell !== this.#box);
    return targets;
  }

  /** The man's moves that get the box there by the fewest pushes; empty if none do. @param {Cell} target */
  routeTo(target) {
    const board = this.#board.copy();
    let moves = "";
    for (const { cell, pushed } of this.#waysTo(target)) {
      const steps = walkTo(board, cell - 2 * board.steps[pushed]) + "URDL"[pushed];
      for (const move of steps) board.step(directionOf(move));
      moves += steps;
    }
    return moves;
  }

  /** @param {Cell} target */
  #waysTo(target) {
    const arrivals = DIRECTIONS.flatMap((pushed) => this.#ways.get(4 * target + pushed) ?? []);
    arrivals.sort((one, other) => one.pushes - other.pushes || one.turns - other.turns);
    const track = [];
    for (let way = target === this.#box ? undefined : arrivals.at(0); way; way = way.before) track.push(way);
    return track.reverse();
  }

  /** @param {Way} way */
  #offer(way) {
    const state = 4 * way.cell + way.pushed;
    const known = this.#ways.get(state);
    if (!known || (way.pushes === known.pushes && way.turns < known.turns)) this.#ways.set(state, way);
  }
}
