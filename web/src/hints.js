import { isPush, pushesIn } from "./board.js";
import { KnownLines } from "./known_lines.js";
import { reasonOf, tr, trn } from "./language.js";
import { askSolver } from "./solver.js";
/** @import { Cell, Direction } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Wording } from "./language.js" */

// In seconds, as on the desktop.
const HINT_TIME = 30;
const WAY_BACK_TIME = 5;

const PUSHES = [tr("Push the marked box up."), tr("Push the marked box right."), tr("Push the marked box down."), tr("Push the marked box left.")];

/** The next push in one game or, if it is lost, the way back. It searches only if no known solution leads on. */
export class Hints {
  /** @type {{box: Cell, direction: Direction} | undefined} */
  shown;
  /** @type {Wording} */
  text = "";
  /** How many moves lead to a position that can be solved; -1 unless that is on offer. */
  wayBack = -1;
  #lines = new KnownLines();
  /** @type {AbortController | undefined} */
  #search;
  #game;
  #onChange;

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
  }

  /** The moves that make the push that is shown. */
  get route() {
    return this.#lines.nextPush(this.#game.board)?.route ?? "";
  }

  cancel() {
    this.#search?.abort();
    this.#search = undefined;
    this.shown = undefined;
    this.text = "";
    this.wayBack = -1;
  }

  /** @param {string[]} solutions That are known already. */
  async find(solutions) {
    if (this.#search) return;
    const game = this.#game;
    for (const solution of solutions) this.#lines.add(game.start, solution);
    if (this.#showPush()) return;
    const { signal } = (this.#search = new AbortController());
    try {
      this.#say(tr("Looking for a hint…"));
      const result = await this.#solve(game.played, HINT_TIME, signal);
      if (result === "solved") this.#showPush();
      else if (result === "unsolvable") await this.#findWayBack(signal);
      else this.#giveUp();
    } catch (error) {
      if (signal.aborted) return;
      //: %1 is the reason.
      this.#say(tr("There is no hint: %1.", reasonOf(error)));
    }
    this.#search = undefined;
  }

  #showPush() {
    this.shown = this.#lines.nextPush(this.#game.board);
    //: %1 is a sentence such as "Push the marked box up."
    if (this.shown) this.#say(tr("%1 Press Hint again to have it played.", PUSHES[this.shown.direction]));
    return this.shown !== undefined;
  }

  /** @param {number} played @param {number} seconds @param {AbortSignal} signal */
  async #solve(played, seconds, signal) {
    const before = this.#game.history.slice(0, played).join("");
    const { result, moves } = await askSolver(this.#game, played, signal, seconds);
    if (result === "solved") this.#lines.add(this.#game.start, before + moves);
    return result;
  }

  #giveUp() {
    const { start, moves } = this.#game;
    const place = this.#lines.lastPlaceIn(start, moves);
    if (place < 0) return this.#say(tr("The solver found no hint. The position may still have a solution."));
    const pushes = pushesIn(moves.slice(place));
    this.#say(trn("The solver found no hint. A known solution leads on from %n push back.", "The solver found no hint. A known solution leads on from %n pushes back.", pushes), place);
  }

  /** Once a game is lost it stays so, which lets the pushes be bisected. @param {AbortSignal} signal */
  async #findWayBack(signal) {
    const { start, moves } = this.#game;
    this.#say(tr("This position is lost. Looking for the way back…"));
    const places = [...moves].flatMap((move, index) => (isPush(move) ? [index] : []));
    let [solvable, lost] = [places.indexOf(this.#lines.lastPlaceIn(start, moves)), places.length];
    let isCertain = true;
    while (lost - solvable > 1) {
      const middle = (solvable + lost) >> 1;
      const result = await this.#solve(places[middle], WAY_BACK_TIME, signal);
      isCertain &&= result !== "unknown";
      if (result === "solved") solvable = middle;
      else lost = middle;
    }
    const pushes = places.length - solvable;
    if (solvable >= 0) this.#say(trn("This position is lost. Go back %n push.", "This position is lost. Go back %n pushes.", pushes), places[solvable]);
    else this.#say(isCertain ? tr("This level cannot be solved.") : tr("This position is lost, and no earlier one was solved in time."));
  }

  /** @param {Wording} text */
  #say(text, wayBack = -1) {
    this.text = text;
    this.wayBack = wayBack;
    this.#onChange();
  }
}
