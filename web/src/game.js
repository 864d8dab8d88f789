import { directionOf, isPush } from "./board.js";
import { tr, trn } from "./language.js";
/** @import { Board } from "./board.js" */

/** @param {number} moves @param {number} pushes */
export function scoreText(moves, pushes) {
  //: A score. %1 is "%n moves" and %2 is "%n pushes".
  return tr("%1, %2", trn("%n move", "%n moves", moves), trn("%n push", "%n pushes", pushes));
}

/** Whose idea a move was. These letters are stored. */
export const MOVER = { visitor: "v", hint: "h", link: "l" };

/** A level being played: the position, the moves that led to it, and those that were taken back. */
export class Game {
  /** @type {string[]} */
  history = [];
  /** One of MOVER for each of them. @type {string[]} */
  movers = [];
  /** How many of the history's moves are on the board. */
  played = 0;
  pushes = 0;
  /** Whether each move came from the same click as the one before, so that they are undone together. @type {boolean[]} */
  #joined = [];

  /** @param {Board} start @param {string} letters Played up to the first illegal one, or the win. */
  constructor(start, letters = "", movers = "") {
    this.start = start;
    this.board = start.copy();
    for (const letter of letters) if (!this.play(letter, movers[this.played])) break;
  }

  /** The visitor, only if all the moves on the board are theirs. */
  get mover() {
    const movers = this.movers.slice(0, this.played);
    return [MOVER.hint, MOVER.link].find((mover) => movers.includes(mover)) ?? MOVER.visitor;
  }

  /** A level may start with every box on a goal, so a win needs a push. */
  get isWon() {
    return this.pushes > 0 && this.board.boxesOffGoal === 0;
  }

  get moves() {
    return this.history.slice(0, this.played).join("");
  }

  /** Plays LURD letters in either case as one step, and returns the moves that were made. @param {string} letters */
  play(letters, mover = MOVER.visitor) {
    let made = "";
    for (const letter of letters) {
      const move = this.isWon || directionOf(letter) < 0 ? "" : this.board.step(directionOf(letter));
      if (!move) break;
      // Making the move that was taken back keeps the rest to redo.
      if (this.history[this.played] !== move) this.history.splice(this.played, Infinity, move);
      this.movers[this.played] = mover;
      this.movers.length = this.history.length;
      this.#joined[this.played++] = made !== "";
      this.pushes += Number(isPush(move));
      made += move;
    }
    if (made) this.#joined[this.played] = false;
    return made;
  }

  /** Undoes or redoes until this many moves are played. @param {number} wanted */
  seek(wanted) {
    while (this.played > Math.max(wanted, 0)) {
      const move = this.history[--this.played];
      this.board.undo(move);
      this.pushes -= Number(isPush(move));
    }
    while (this.played < Math.min(wanted, this.history.length)) {
      this.pushes += Number(isPush(this.board.step(directionOf(this.history[this.played++]))));
    }
  }

  /** Where one undo (-1) or redo (1) leads. @param {number} way */
  stepEnd(way) {
    let end = this.played + way;
    while (this.#joined[end]) end += way;
    return end;
  }

  /** Where undoing (-1) or redoing (1) one push leads. @param {number} way */
  pushEnd(way) {
    let index = way < 0 ? this.played - 1 : this.played;
    while (index in this.history && !isPush(this.history[index])) index += way;
    return way < 0 ? index : index + 1;
  }
}
