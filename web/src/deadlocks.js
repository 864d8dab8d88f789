/** @import { Board, Cell } from "./board.js" */

/** Finds boxes that can never reach a goal. It misses some lost positions, but never accuses a solvable one. */
export class StuckBoxFinder {
  /** The cells from which a box alone on the board could be pushed to a goal. */
  #alive;

  /** @param {Board} level */
  constructor(level) {
    // Pulls a box away from the goals, which needs floor for it and for the man beyond it.
    this.#alive = level.flood(level.goals(), (cell, pull) => level.isFloor(cell) && level.isFloor(cell + pull));
  }

  /** The boxes that stand on a dead square, or are frozen off a goal. @param {Board} position */
  stuckBoxes(position) {
    const boxes = position.boxes();
    const frozen = this.#frozenAmong(boxes, position);
    return boxes.filter((box) => !position.isGoal(box) && (!this.#alive[box] || frozen.has(box)));
  }

  /**
   * Starts with every box frozen and thaws those that could move. The rest block each other for good.
   * @param {Cell[]} boxes
   * @param {Board} position
   */
  #frozenAmong(boxes, position) {
    const frozen = new Set(boxes);
    const isOpen = (/** @type {Cell} */ cell) => position.isFloor(cell) && !frozen.has(cell);
    const canSlide = (/** @type {Cell} */ box, /** @type {number} */ axis) =>
      isOpen(box + axis) && isOpen(box - axis) && (this.#alive[box + axis] || this.#alive[box - axis]);
    const pending = [...boxes];
    for (const box of pending) {
      if (!frozen.has(box) || !(canSlide(box, 1) || canSlide(box, position.stride))) continue;
      frozen.delete(box);
      pending.push(...position.steps.map((step) => box + step));
    }
    return frozen;
  }
}
