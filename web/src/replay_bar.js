import { byId, make } from "./dom.js";
import { Game } from "./game.js";
import { tr } from "./language.js";
import { pageCaptions } from "./page_language.js";
/** @import { Board } from "./board.js" */
/** @import { Phrase } from "./language.js" */
/** @import { Player } from "./player.js" */

/** Milliseconds from move to move. */
const REPLAY_PACE = 160;

/** Plays saved solutions, and keeps the visitor's own game to return to. */
export class ReplayBar {
  #slider = /** @type {HTMLInputElement} */ (byId("slider"));
  #choice = /** @type {HTMLSelectElement} */ (byId("solution"));
  /** @type {Game | undefined} */
  #ownGame;
  #timer = 0;
  /** How many moves the timer has had played. Any other number is the visitor's doing. */
  #expected = 0;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#slider.oninput = () => player.seek(this.#slider.valueAsNumber);
    byId("pause").onclick = () => this.toggle();
    byId("stop").onclick = () => this.close();
  }

  /** @param {Board} start @param {{name: Phrase, moves: string}[]} solutions */
  open(start, solutions) {
    if (solutions.length === 0) return;
    if (this.#player.mode === "play") this.#ownGame = this.#player.game;
    this.#choice.replaceChildren(...solutions.map(({ name }) => pageCaptions.show(make("option"), name)));
    const watch = () => {
      const game = new Game(start, solutions[this.#choice.selectedIndex].moves);
      game.seek(0);
      this.#player.open(game, "watch");
      this.#setRunning(true);
    };
    this.#choice.onchange = watch;
    watch();
    this.#player.view.canvas.focus();
  }

  close() {
    this.#setRunning(false);
    if (this.#player.mode !== "watch" || !this.#ownGame) return;
    this.#player.open(this.#ownGame, "play");
    this.#player.view.canvas.focus();
  }

  toggle() {
    if (this.#player.mode !== "watch") return;
    if (this.#player.game.isWon) this.#player.seek(0);
    this.#setRunning(!this.#timer);
  }

  refresh() {
    const { game, mode } = this.#player;
    byId("replay").hidden = mode !== "watch";
    byId("tools").hidden = mode === "watch";
    this.#slider.max = String(game.history.length);
    this.#slider.value = String(game.played);
    if (mode !== "watch" || game.isWon || game.played !== this.#expected) this.#setRunning(false);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    clearInterval(this.#timer);
    this.#expected = this.#player.game.played;
    this.#timer = running ? setInterval(() => this.#player.seek(++this.#expected), REPLAY_PACE) : 0;
    //: Goes on with the replay of a solution.
    const resume = tr("Play");
    pageCaptions.show(byId("pause"), running ? tr("Pause") : resume);
    // A screen reader could not keep up with the counts.
    byId("status").ariaLive = running ? "off" : "polite";
  }
}
