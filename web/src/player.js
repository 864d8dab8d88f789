import { Board } from "./board.js";
import { StuckBoxFinder } from "./deadlocks.js";
import { Game, scoreText } from "./game.js";
import { tr } from "./language.js";
import { PushPlan, walkTo, walkableCells } from "./routes.js";
import { BoardView } from "./view.js";
/** @import { Cell, Direction } from "./board.js" */

/** What a visitor can do to a level, whatever the means of input. The site and <sknkit-board> each have one. */
export class Player {
  game = new Game(new Board(""));
  /** "watch" lets the visitor only go back and forth. @type {"play" | "watch" | "unplayable"} */
  mode = "unplayable";
  /** Called after every change. */
  onChange = () => {};
  /** Called before that if the visitor changed the position of a game of their own. */
  onPlayed = () => {};
  #deadlocks = new StuckBoxFinder(this.game.board);
  /** For the selected box. @type {PushPlan | undefined} */
  #plan;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.view = new BoardView(canvas);
  }

  /** @param {Game} game @param {Player["mode"]} mode */
  open(game, mode) {
    this.game = game;
    this.mode = mode;
    this.#deadlocks = new StuckBoxFinder(game.board);
    this.view.show(game.board, game.history[game.played - 1]);
    this.view.zoomTo(0);
    this.view.pointed = 0;
    this.#refresh();
  }

  get canMove() {
    return this.mode === "play" && !this.game.isWon;
  }

  /** The selected box or man; 0 for none. */
  get selected() {
    return this.view.stage.marks?.selected ?? 0;
  }

  /** What the element with the role "status" says. */
  get status() {
    const { game } = this;
    const score = scoreText(game.played, game.pushes);
    if (this.mode === "unplayable") return "";
    //: %1 is a score, such as "4 moves, 2 pushes".
    if (this.mode === "watch") return tr("Replay: %1", score);
    //: %1 is a score.
    if (game.isWon) return tr("Solved: %1", score);
    //: A box can no longer reach a goal. %1 is a score.
    return this.view.stuck.length > 0 ? tr("Deadlock! %1", score) : score;
  }

  /** How the status is styled. */
  get mood() {
    if (this.mode === "play" && this.game.isWon) return "won";
    return this.view.stuck.length > 0 ? "stuck" : "";
  }

  /** Moves the man or, if there is one, the keyboard's pointer. @param {Direction} direction */
  step(direction) {
    const { view, game } = this;
    if (this.mode === "watch") return this.seek(game.played + [0, 1, 0, -1][direction]);
    if (!view.pointed) return this.#play("urdl"[direction]);
    const { x, y } = game.board.placeOf(view.pointed + game.board.steps[direction]);
    view.pointed = game.board.cellAt(x, y) || view.pointed;
    view.follow();
  }

  /** Undoes or redoes until this many moves are played. @param {number} wanted */
  seek(wanted) {
    const { game } = this;
    const before = game.played;
    game.seek(wanted);
    if (game.played === before) return;
    if (game.played === before + 1) this.view.glide(game.history[before]);
    else this.view.show(game.board, game.history[game.played - 1]);
    this.#afterMoves();
  }

  undo() {
    this.seek(this.game.stepEnd(-1));
  }

  redo() {
    this.seek(this.game.stepEnd(1));
  }

  /** Marks where a box or the man can go; any other cell clears the marks. @param {Cell} cell */
  select(cell) {
    const { board } = this.game;
    this.#plan = this.canMove && board.hasBox(cell) ? new PushPlan(board, cell) : undefined;
    const reachable = this.#plan?.targets() ?? (this.canMove && board.hasMan(cell) ? walkableCells(board) : undefined);
    this.view.stage.marks = reachable && { selected: cell, reachable };
    this.view.update();
  }

  /** Pushes the selected box there, and says whether it could. @param {Cell} cell */
  pushTo(cell) {
    const moves = this.#plan?.routeTo(cell) ?? "";
    this.#play(moves);
    return moves !== "";
  }

  /** A click or a tap. @param {Cell} cell */
  click(cell) {
    const { board } = this.game;
    if (!this.canMove || this.pushTo(cell)) return;
    if (board.hasBox(cell) || board.hasMan(cell)) return this.select(cell === this.selected ? 0 : cell);
    // A miss while a box is selected only lets go of it.
    if (!this.#plan) this.#play(walkTo(board, cell));
    this.select(0);
  }

  /** The keyboard's click: the first brings up a pointer on the man. */
  clickPointed() {
    if (!this.canMove) return;
    if (this.view.pointed) this.click(this.view.pointed);
    else this.view.pointed = this.game.board.man;
    this.view.update();
  }

  cancel() {
    this.view.pointed = 0;
    this.select(0);
  }

  /** @param {string} letters */
  #play(letters) {
    const moves = this.canMove ? this.game.play(letters) : "";
    if (!moves) return;
    this.view.glide(moves);
    this.#afterMoves();
  }

  #afterMoves() {
    if (this.mode === "play") this.onPlayed();
    this.#refresh();
  }

  #refresh() {
    this.cancel();
    this.view.stuck = this.mode === "play" ? this.#deadlocks.stuckBoxes(this.game.board) : [];
    this.view.won = this.game.isWon;
    this.onChange();
  }
}
