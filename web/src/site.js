import { addressOf, findLevel, readAddress } from "./address.js";
import { BoardAids } from "./aids.js";
import { pushesIn } from "./board.js";
import { CollectionPanel } from "./collection_panel.js";
import { byId, setUsable } from "./dom.js";
import { returnKeysTo } from "./key_focus.js";
import { handleKey, playingKeys } from "./keys.js";
import { reasonOf, tr, trn } from "./language.js";
import { LevelList } from "./level_list.js";
import { clearMessages, tell, toast } from "./messages.js";
import { pageCaptions } from "./page_language.js";
import { Player } from "./player.js";
import { PointerInput } from "./pointer.js";
import { ReplayBar } from "./replay_bar.js";
import { difficultyOf } from "./site_data.js";
import { Sitting } from "./sitting.js";
import { offerSkins } from "./skin_choice.js";
import { SkinLoader } from "./skin_loader.js";
import { loadSolutions, saveSolutions } from "./solution_files.js";
import { HAS_SOLVER } from "./solver.js";
/** @import { Phrase } from "./language.js" */
/** @import { Level, SiteData } from "./site_data.js" */
/** @import { ProgressStore, Solved } from "./storage.js" */

/** @param {string} moves */
const shortScoreOf = (moves) => `${moves.length}/${pushesIn(moves)}`;

/** The page of index.html: one level in play, and the collection. */
export class Site {
  #player = new Player(/** @type {HTMLCanvasElement} */ (byId("board")));
  #replay = new ReplayBar(this.#player);
  #aids = new BoardAids(this.#player, pageCaptions);
  /** The levels that have been won, with help or without. @type {Map<Level, Solved>} */
  #solved = new Map();
  /** A solution that came with the address. @type {string | undefined} */
  #linkedSolution;
  #data;
  #store;
  #list;
  #panel;
  #sitting;

  /** @param {SiteData} data @param {ProgressStore} store */
  constructor(data, store) {
    const { level, board } = store.lastVisit();
    this.#data = data;
    this.#store = store;
    this.#list = new LevelList(byId("list"), data.levels, this.#solved);
    this.#panel = new CollectionPanel(data.levels, this.#list);
    this.#sitting = new Sitting(findLevel(data.levels, level, board) ?? data.levels[level - 1] ?? data.levels[0], this.#player, store);
  }

  start() {
    const player = this.#player;
    const { levels, skins } = this.#data;
    player.onChange = () => this.#refresh();
    player.onPlayed = () => this.#keepGame();
    player.knownSolutions = () => this.#solutions().map(({ moves }) => moves);
    player.view.canvas.after(this.#aids.zoom, this.#aids.advice);
    new PointerInput(player).listen();
    this.#connectButtons();
    this.#connectKeys();
    offerSkins(skins, new SkinLoader(player.view, (atlas) => this.#list.setAtlas(atlas)), this.#store);
    byId("lesson").hidden = this.#store.lastVisit().taught;
    document.body.classList.toggle("has-hints", HAS_SOLVER);
    this.#followAddress();
    addEventListener("hashchange", () => {
      clearMessages();
      pageCaptions.show(byId("report"), "");
      this.#followAddress();
    });
    // Checking every stored solution can wait until the board is there. Another tab may add to them.
    setTimeout(() => this.#readSolved(levels), 50);
    addEventListener("storage", ({ key }) => {
      this.#sitting.catchUp();
      this.#readSolved(levels.filter((level) => key === null || key.endsWith(level.board)));
    });
  }

  get #level() {
    return this.#sitting.level;
  }

  #connectButtons() {
    const player = this.#player;
    const help = /** @type {HTMLDialogElement} */ (byId("help"));
    const actions = {
      undo: () => player.undo(),
      redo: () => player.redo(),
      restart: () => player.seek(0),
      hint: () => player.hint(),
      watch: () => this.#watch(),
      share: () => this.#share(),
      previous: () => this.#goBy(-1),
      next: () => this.#goBy(1),
      onward: () => this.#goOnward(),
      save: () => this.#saveSolutions(),
      load: () => byId("file").click(),
      about: () => help.showModal(),
      taught: () => this.#endLesson(),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    byId("file").onchange = () => this.#loadSolutions();
  }

  #connectKeys() {
    const player = this.#player;
    const keys = playingKeys(player);
    const { Escape: dismiss } = keys;
    Object.assign(keys, {
      PageUp: () => this.#goBy(-1),
      PageDown: () => this.#goBy(1),
      "Shift+PageUp": () => this.#goTo(this.#unsolved(-1)),
      "Shift+PageDown": () => this.#goTo(this.#unsolved(1)),
      Enter: () => player.mood === "won" && this.#goOnward(),
      Escape: () => (player.mode === "watch" ? this.#replay.close() : dismiss()),
      l: () => this.#panel.toggle(true),
      p: () => (player.mode === "watch" ? this.#replay.toggle() : this.#watch()),
      "?": () => byId("about").click(),
    });
    returnKeysTo(document, player.view.canvas);
    document.addEventListener("keydown", (event) => {
      const focused = document.activeElement ?? document.body;
      if (focused.closest("dialog")) return;
      if (focused.closest("#collection")) handleKey(event, { Escape: () => this.#panel.leave() });
      else handleKey(event, focused.matches("input, select") ? { Escape: keys.Escape, p: keys.p } : keys);
    });
  }

  /** @param {Level | undefined} level */
  #goTo(level) {
    if (level) location.hash = addressOf(level);
  }

  /** @param {number} way */
  #goBy(way) {
    this.#goTo(this.#data.levels[this.#level.number - 1 + way]);
  }

  /** The nearest other level to solve, around the end. @param {number} way */
  #unsolved(way) {
    const { levels } = this.#data;
    for (let distance = 1; distance < levels.length; distance++) {
      const level = levels[(this.#level.number - 1 + way * distance + levels.length) % levels.length];
      if (!this.#solved.get(level)?.best.length && level.problems.length === 0) return level;
    }
    return undefined;
  }

  #goOnward() {
    const { levels } = this.#data;
    this.#goTo(this.#unsolved(1) ?? levels[this.#level.number % levels.length]);
  }

  #followAddress() {
    const { level = this.#level, moves, fault } = readAddress(location.hash, this.#data.levels);
    if (fault) tell(fault);
    // Back and a bookmark then return to this board, and not to whichever is played last or takes its number.
    history.replaceState(history.state, "", addressOf(level, moves));
    this.#store.keepVisit({ level: level.number, board: level.id });
    this.#sitting = new Sitting(level, this.#player, this.#store);
    this.#linkedSolution = this.#sitting.open(moves);
    this.#describeLevel();
    this.#readSolved([level]);
    this.#list.setCurrent(level.number - 1);
    byId("board").focus({ preventScroll: true });
    if (this.#linkedSolution === undefined) return;
    this.#watch();
    toast(tr("This link holds a whole solution."));
  }

  #describeLevel() {
    const { title, author, notes, number } = this.#level;
    const name = !title || title === String(number) ? tr("Level %1", number) : title;
    const by = author || this.#data.author;
    const total = this.#data.levels.length;
    const difficulty = difficultyOf(this.#level);
    //: The title of the browser's tab: the level, and the collection.
    pageCaptions.show(document.getElementsByTagName("title")[0], tr("%1 – %2", name, this.#data.title));
    for (const id of ["title", "help-title"]) pageCaptions.show(byId(id), name);
    //: The level's number, the number of levels, and the author.
    pageCaptions.show(byId("byline"), by ? tr("%1 of %2 · %3", number, total, by) : tr("%1 of %2", number, total));
    pageCaptions.show(byId("difficulty"), difficulty && tr("Difficulty %1", difficulty));
    //: %1 is the level's author.
    pageCaptions.show(byId("level-author"), by && tr("By %1", by));
    byId("level-notes").textContent = notes;
    setUsable(byId("previous"), number > 1);
    setUsable(byId("next"), number < total);
  }

  #keepGame() {
    this.#sitting.keep();
    if (!this.#player.game.isWon) return;
    // No sooner, because the board then grows, and must not move under a finger.
    this.#endLesson();
    this.#readSolved(this.#data.levels.filter((level) => level.board === this.#level.board));
  }

  #endLesson() {
    if (byId("lesson").hidden) return;
    byId("lesson").hidden = true;
    this.#store.keepVisit({ taught: true });
  }

  /** @param {Level[]} levels */
  #readSolved(levels) {
    for (const level of levels) {
      const { best, aided } = this.#store.progressOf(level.board);
      if (best.length > 0 || aided) this.#solved.set(level, { best, aided });
      else this.#solved.delete(level);
    }
    const total = this.#data.levels.length;
    const own = [...this.#solved.values()].filter(({ best }) => best.length > 0).length;
    Object.assign(byId("progress"), { max: total, value: own });
    //: %1 is the number of levels.
    const tally = trn("%n of %1 solved", "%n of %1 solved", own, total);
    //: %1 is "%n of %1 solved". These were solved only with hints, or from a shared position.
    pageCaptions.show(byId("tally"), own === this.#solved.size ? tally : trn("%1, and %n with help", "%1, and %n with help", this.#solved.size - own, tally));
    setUsable(byId("save"), this.#solved.size > 0);
    this.#list.refresh();
    this.#refresh();
  }

  #refresh() {
    const { game, status, mood, canMove } = this.#player;
    const best = (this.#solved.get(this.#level)?.best ?? []).map(shortScoreOf);
    pageCaptions.show(byId("status"), status);
    byId("game").dataset.mood = mood;
    //: %1 is the moves and pushes of the visitor's best solutions, such as "40/12".
    pageCaptions.show(byId("best"), best.length > 0 ? tr("Best %1", best.join(", ")) : "");
    byId("onward").hidden = mood !== "won" || this.#data.levels.length < 2;
    for (const id of ["undo", "restart"]) setUsable(byId(id), game.played > 0);
    setUsable(byId("redo"), game.played < game.history.length);
    setUsable(byId("hint"), canMove);
    setUsable(byId("watch"), this.#solutions().length > 0);
    this.#replay.refresh();
    this.#aids.refresh();
  }

  #solutions() {
    const level = this.#level;
    const { best = [], aided } = this.#solved.get(level) ?? {};
    const named = (/** @type {(string | undefined)[]} */ all, /** @type {(score: string) => Phrase} */ nameOf) =>
      all.flatMap((moves) => (moves && level.problems.length === 0 ? [{ name: nameOf(shortScoreOf(moves)), moves }] : []));
    return [
      //: A solution that came with the address. %1 is its moves and pushes, such as "40/12".
      ...named([this.#linkedSolution], (score) => tr("From the link: %1", score)),
      //: The visitor's best solution. %1 is its moves and pushes, such as "40/12".
      ...named(best, (score) => tr("Your best: %1", score)),
      //: A solution that hints had a part in. %1 is its moves and pushes, such as "40/12".
      ...named([aided], (score) => tr("With help: %1", score)),
      //: %1 is its moves and pushes, such as "40/12".
      ...named(level.solutions, (score) => tr("Solution: %1", score)),
    ];
  }

  #watch() {
    this.#replay.open(this.#sitting.start, this.#solutions());
  }

  async #share() {
    const { href } = new URL(addressOf(this.#level, this.#player.game.moves), location.href);
    try {
      await navigator.clipboard.writeText(href);
      toast(tr("The link to this position is copied."));
    } catch {
      // Pages that are served without HTTPS have no clipboard.
      prompt(pageCaptions.say(tr("Copy the link to this position:")), href);
    }
  }

  #saveSolutions() {
    if (this.#solved.size === 0) this.#report(tr("Solve a level first: there is no solution to save yet."));
    else saveSolutions(this.#data.title, [...this.#solved].sort(([one], [other]) => one.number - other.number));
  }

  async #loadSolutions() {
    const input = /** @type {HTMLInputElement} */ (byId("file"));
    const file = input.files?.[0];
    if (!file) return;
    //: %1 is a file's name, and %2 the reason.
    const refusal = (/** @type {unknown} */ error) => tr("“%1” was not loaded: %2.", file.name, reasonOf(error));
    this.#report(await loadSolutions(file, this.#data.levels, this.#store).catch(refusal));
    // So that the same file can be chosen again.
    input.value = "";
    this.#readSolved(this.#data.levels);
  }

  /** Beside the buttons for files, since on a phone the collection covers the other messages. @param {Phrase} text */
  #report(text) {
    pageCaptions.show(byId("report"), text);
  }
}
