import { addressOf } from "./address.js";
import { Board } from "./board.js";
import { Game, MOVER } from "./game.js";
import { allReasons, tr } from "./language.js";
import { tell, toast } from "./messages.js";
/** @import { Player } from "./player.js" */
/** @import { Level } from "./site_data.js" */
/** @import { Position, ProgressStore } from "./storage.js" */

/** @param {Position} position */
const markOf = ({ moves, played }) => `${played} ${moves}`;

/** The visitor's time at one level. It keeps their position, and lets neither a link nor a stale tab replace it. */
export class Sitting {
  /** Whether the game on the board came with the address, and has not become the visitor's own. */
  #isLinked = false;
  /** The stored position that the game on the board goes on from. */
  #seen = "";
  #player;
  #store;

  /** @param {Level} level @param {Player} player @param {ProgressStore} store */
  constructor(level, player, store) {
    this.level = level;
    this.start = new Board(level.board);
    this.#player = player;
    this.#store = store;
  }

  /** Returns the linked moves if they are a whole solution, which is to watch and not to play on. @param {string} [linkedMoves] */
  open(linkedMoves) {
    const { level, start } = this;
    if (level.problems.length > 0) {
      //: Why a level cannot be played.
      const reason = level.damaged ? tr("its board is damaged in the level file") : allReasons(start.problems());
      //: %2 is the reason.
      tell(tr("Level %1 cannot be played: %2.", level.number, reason));
      return void this.#player.open(new Game(start), "unplayable");
    }
    this.#openOwn();
    if (linkedMoves === undefined) return undefined;
    const game = new Game(start, linkedMoves, MOVER.link.repeat(linkedMoves.length));
    if (game.isWon) return game.moves;
    if (game.played < linkedMoves.length) {
      tell(tr("Move %1 in the address, “%2”, cannot be made. This is the position before it.", game.played + 1, linkedMoves[game.played]));
    }
    this.#openLinked(game);
    return undefined;
  }

  /** Call it when the visitor has changed the position. */
  keep() {
    const { game } = this.#player;
    if (game.isWon) this.#store.keepSolution(this.level.board, game.moves, game.mover !== MOVER.visitor);
    const kept = this.#kept;
    if (this.#isLinked ? kept.moves === "" : markOf(kept) === this.#seen) this.#keepAsOwn();
    else this.catchUp();
  }

  /** Takes over what another tab has played meanwhile. */
  catchUp() {
    if (this.#isLinked || !this.#player.canMove || markOf(this.#kept) === this.#seen) return;
    this.#openOwn();
    toast(tr("You have played on in another tab. This is where you are now."));
  }

  get #kept() {
    return this.#store.progressOf(this.level.board);
  }

  #openOwn() {
    const kept = this.#kept;
    const game = new Game(this.start, kept.moves, kept.movers);
    game.seek(kept.played);
    this.#isLinked = false;
    this.#seen = markOf(kept);
    this.#player.open(game, "play");
  }

  /** @param {Game} game */
  #openLinked(game) {
    const own = this.#player.game;
    // The visitor's own link, or the start when they are there too.
    if (own.moves === game.moves) return;
    this.#isLinked = true;
    this.#player.open(game, "play");
    if (own.history.length === 0) return;
    const keepThis = () => {
      this.#player.open(game, "play");
      this.#keepAsOwn();
    };
    const goBack = () => {
      this.#forgetLink();
      this.#openOwn();
    };
    tell(tr("This position is from a link. Your own is kept."), [[tr("Back to mine"), goBack], [tr("Keep this one"), keepThis]]);
  }

  #keepAsOwn() {
    this.#store.keepPosition(this.level.board, this.#player.game);
    this.#isLinked = false;
    this.#seen = markOf(this.#kept);
    this.#forgetLink();
  }

  /** So that reloading does not return to it. */
  #forgetLink() {
    if (location.hash !== addressOf(this.level)) history.replaceState(history.state, "", addressOf(this.level));
  }
}
