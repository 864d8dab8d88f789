import { Board } from "./board.js";
import { StuckBoxFinder } from "./deadlocks.js";
import { Game, MOVER, scoreText } from "./game.js";
import { Hints } from "./hints.js";
import { tr } from "./language.js";
import { PushPlan, walkTo, walkableCells } from "./routes.js";
import { HAS_SOLVER, lostBoxesOf } from "./solver.js";
import { BoardView } from "./view.js";
/** @import { Cell, Direction } from "./board.js" */
/** @import { Phrase } from "./language.js" */

/** @param {string} mover @param {Phrase} score */
function winText(mover, score) {
  //: %1 is a score.
  if (mover === MOVER.hint) return tr("Solved: %1, with hints", score);
  //: The game began at a position that somebody had shared. %1 is a score.
  if (mover === MOVER.link) return tr("Solved: %1, from a link", score);
  //: %1 is a score.
  return tr("Solved: %1", score);
}

/** What a visitor can do to a level, whatever the means of input. The site and <sknkit-board> each have one. */
export class Player {
  game = new Game(new Board(""));
  /** "watch" lets the visitor only go back and forth. @type {"play" | "watch" | "unplayable"} */
  mode = "unplayable";
  /** Called after every change. */
  onChange = () => {};
  /** Called before that if the visitor changed the position of a game of their own. */
  onPlayed = () => {};
  /** Gives the solutions from which a hint can come without a search. @type {() => string[]} */
  knownSolutions = () => [];
  hints = new Hints(this.game, () => {});
  /** How many pushes the game had when it was last searched for deadlocks, and what ends that search. */
  #check = { pushes: -1, search: new AbortController() };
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
    this.#check.pushes = -1;
    this.hints.cancel();
    this.hints = new Hints(game, () => this.#showHint());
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
    if (game.isWon) return winText(game.mover, score);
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

  /** Shows the next push. If that, or the way back, is shown already, it is taken. */
  hint() {
    const { hints } = this;
    if (!this.canMove || !HAS_SOLVER) return;
    if (hints.shown) this.#play(hints.route);
    else if (hints.wayBack >= 0) this.seek(hints.wayBack);
    if (this.canMove) this.hints.find(this.knownSolutions());
  }

  /** Takes away the marks, the pointer and the hint. */
  dismiss() {
    this.cancel();
    this.hints.cancel();
    this.#showHint();
  }

  #showHint() {
    this.view.hinted = this.hints.shown;
    this.view.follow("hint");
    this.onChange();
  }

  /** @param {string} letters */
  #play(letters) {
    const moves = this.canMove ? this.game.play(letters, this.hints.shown ? MOVER.hint : MOVER.visitor) : "";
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
    // A walk changes neither what is lost nor the next push.
    if (this.#check.pushes !== this.game.pushes) {
      this.hints.cancel();
      this.#markDeadlocks();
    }
    this.view.hinted = this.hints.shown;
    this.view.won = this.game.isWon;
    this.onChange();
  }

  /** The plain ones at once, and then those that only the solver finds. */
  async #markDeadlocks() {
    const { game, view } = this;
    this.#check.search.abort();
    const { search } = (this.#check = { pushes: game.pushes, search: new AbortController() });
    view.stuck = this.mode === "play" ? this.#deadlocks.stuckBoxes(game.board) : [];
    const lost = this.canMove && game.pushes > 0 && view.stuck.length === 0 ? await lostBoxesOf(game, search.signal) : [];
    if (lost.length === 0 || search.signal.aborted) return;
    view.stuck = lost;
    view.update();
    this.onChange();
  }
}
