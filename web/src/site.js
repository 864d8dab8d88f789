import { addressOf, readAddress } from "./address.js";
import { loadAtlas } from "./atlas.js";
import { Board, pushesIn } from "./board.js";
import { byId, make, setUsable } from "./dom.js";
import { Game } from "./game.js";
import { handleKey, playingKeys } from "./keys.js";
import { allReasons, reasonOf, tr, trn } from "./language.js";
import { LevelList } from "./level_list.js";
import { pageCaptions } from "./page_language.js";
import { plainAtlas } from "./plain_atlas.js";
import { Player } from "./player.js";
import { PointerInput } from "./pointer.js";
import { ReplayBar } from "./replay_bar.js";
import { sokText } from "./sok.js";
/** @import { Phrase } from "./language.js" */
/** @import { ProgressStore } from "./storage.js" */

/** @typedef {{title: string, author: string, notes: string, board: string, solutions: string[], problems: string[], damaged?: boolean}} Level */
/** @typedef {{path: string, title: string, copyright: string, url: string}} SiteSkin */
/** @typedef {{title: string, author: string, levels: Level[], skins: SiteSkin[]}} SiteData */

/** A message that stays until it is closed, or the visitor goes to another level. @param {Phrase} text */
export function tell(text) {
  const messages = byId("messages");
  if ([...messages.children].some((message) => message.firstChild?.textContent === pageCaptions.say(text))) return;
  const close = pageCaptions.show(make("button", {}, "×"), tr("Close this message"), "aria-label");
  const message = messages.appendChild(make("div", {}, pageCaptions.show(make("p"), text), close));
  close.onclick = () => {
    message.remove();
    byId("board").focus();
  };
}

/** @param {string} moves */
const shortScoreOf = (moves) => `${moves.length}/${pushesIn(moves)}`;

/** As the page has it without JavaScript, but in the visitor's language. @param {SiteSkin} skin */
function creditOf({ title, copyright, url }) {
  const credit = pageCaptions.show(make("span"), tr("Skin: %1", [title, copyright].filter(Boolean).join(" · ")));
  return make("p", {}, credit, ...(url ? [" · ", make("a", { href: url, rel: "noopener", lang: "" }, url)] : []));
}

/** The page of index.html: one level in play, and the collection beside it or, on a phone, over it. */
export class Site {
  #player = new Player(/** @type {HTMLCanvasElement} */ (byId("board")));
  #replay = new ReplayBar(this.#player);
  #skinChoice = /** @type {HTMLSelectElement} */ (byId("skin"));
  /** As in sknkit.css. */
  #narrow = matchMedia("(max-width: 899px)");
  /** The best solutions of each level that has any. @type {Map<Level, string[]>} */
  #best = new Map();
  /** Of the open level, from 1. */
  #number = 0;
  #data;
  #store;
  #list;

  /** @param {SiteData} data @param {ProgressStore} store */
  constructor(data, store) {
    this.#data = data;
    this.#store = store;
    this.#list = new LevelList(byId("list"), data.levels, (level) => this.#best.has(level));
  }

  start() {
    const visit = this.#store.lastVisit();
    this.#player.onChange = () => this.#refresh();
    this.#player.onPlayed = () => this.#keepGame();
    new PointerInput(this.#player).listen();
    this.#connectButtons();
    this.#connectKeys();
    this.#connectCollection();
    this.#offerSkins(visit.skin);
    byId("hint").hidden = visit.taught;
    this.#showCollection(!this.#narrow.matches);
    this.#followAddress();
    addEventListener("hashchange", () => {
      byId("messages").replaceChildren();
      this.#followAddress();
    });
    // Checking every stored solution can wait until the board is there. Another tab may add to them.
    setTimeout(() => this.#readBest(this.#data.levels), 50);
    addEventListener("storage", ({ key }) => {
      this.#readBest(this.#data.levels.filter((level) => key === null || key.endsWith(level.board)));
    });
  }

  get #level() {
    return this.#data.levels[this.#number - 1];
  }

  #connectButtons() {
    const player = this.#player;
    const help = /** @type {HTMLDialogElement} */ (byId("help"));
    const actions = {
      undo: () => player.undo(),
      redo: () => player.redo(),
      restart: () => player.seek(0),
      watch: () => this.#watch(),
      share: () => this.#share(),
      previous: () => this.#goTo(this.#number - 1),
      next: () => this.#goTo(this.#number + 1),
      onward: () => this.#goOnward(),
      save: () => this.#saveSolutions(),
      about: () => help.showModal(),
      levels: () => this.#toggleCollection(),
      back: () => this.#toggleCollection(),
      taught: () => this.#endHint(),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  }

  #connectKeys() {
    const keys = playingKeys(this.#player);
    Object.assign(keys, {
      PageUp: () => this.#goTo(this.#number - 1),
      PageDown: () => this.#goTo(this.#number + 1),
      "Shift+PageUp": () => this.#goTo(this.#unsolved(-1)),
      "Shift+PageDown": () => this.#goTo(this.#unsolved(1)),
      Enter: () => this.#player.mood === "won" && this.#goOnward(),
      Escape: () => (this.#player.mode === "watch" ? this.#replay.close() : this.#player.cancel()),
      l: () => this.#toggleCollection(),
      p: () => (this.#player.mode === "watch" ? this.#replay.toggle() : this.#watch()),
      "?": () => byId("about").click(),
    });
    document.addEventListener("keydown", (event) => {
      const target = /** @type {Element} */ (event.target);
      if (target.closest("dialog")) return;
      if (target.closest("#collection")) handleKey(event, { Escape: () => this.#returnToBoard() });
      else handleKey(event, target.matches("input, select") ? { Escape: keys.Escape } : keys);
    });
  }

  #connectCollection() {
    const wanted = /** @type {HTMLInputElement} */ (byId("wanted"));
    wanted.max = String(this.#data.levels.length);
    byId("jump").onsubmit = (event) => {
      event.preventDefault();
      this.#goTo(wanted.valueAsNumber);
      this.#returnToBoard();
      wanted.value = "";
    };
    // The card of the open level changes no address.
    byId("list").onclick = ({ target }) => {
      if (target instanceof Element && target.closest("a")) this.#returnToBoard();
    };
    this.#narrow.onchange = () => this.#showCollection(!this.#narrow.matches);
  }

  /** @param {boolean} shown */
  #showCollection(shown) {
    document.body.classList.toggle("browsing", shown);
    byId("levels").ariaExpanded = String(shown);
    byId("game").inert = shown && this.#narrow.matches;
  }

  #toggleCollection() {
    const shown = !document.body.classList.contains("browsing");
    this.#showCollection(shown);
    if (shown) this.#list.focus();
    else byId("board").focus();
  }

  #returnToBoard() {
    if (this.#narrow.matches) this.#showCollection(false);
    byId("board").focus({ preventScroll: true });
  }

  /** @param {string} lastTitle */
  #offerSkins(lastTitle) {
    const { skins } = this.#data;
    const choice = this.#skinChoice;
    byId("credits").replaceChildren(...skins.map(creditOf));
    choice.append(...skins.map((skin) => make("option", { lang: "" }, skin.title)));
    choice.selectedIndex = Math.max(0, skins.findIndex((skin) => skin.title === lastTitle));
    byId("skins").hidden = skins.length < 2;
    choice.onchange = () => {
      this.#store.keepVisit({ skin: skins[choice.selectedIndex].title });
      this.#loadSkin(choice.selectedIndex);
    };
    this.#loadSkin(choice.selectedIndex);
  }

  /** @param {number} index */
  async #loadSkin(index) {
    const skin = this.#data.skins[index];
    const atlas = await loadAtlas(skin.path).catch((error) => {
      //: %2 is an address, and %3 the reason.
      tell(tr("The skin “%1” could not be loaded from %2: %3. Plain shapes stand in.", skin.title, skin.path, reasonOf(error)));
      return plainAtlas();
    });
    // The visitor may have chosen again meanwhile.
    if (index !== this.#skinChoice.selectedIndex) return;
    this.#player.view.setAtlas(atlas);
    this.#list.setAtlas(atlas);
  }

  /** @param {number} number */
  #goTo(number) {
    if (this.#data.levels[number - 1]) location.hash = addressOf(number);
  }

  /** The number of the nearest level to solve, around the end; 0 if there is none. @param {number} way */
  #unsolved(way) {
    const { levels } = this.#data;
    for (let distance = 1; distance < levels.length; distance++) {
      const index = (this.#number - 1 + way * distance + levels.length) % levels.length;
      if (!this.#best.has(levels[index]) && levels[index].problems.length === 0) return index + 1;
    }
    return 0;
  }

  #goOnward() {
    this.#goTo(this.#unsolved(1) || (this.#number % this.#data.levels.length) + 1);
  }

  #followAddress() {
    const { levels } = this.#data;
    const { number, moves, fault } = readAddress(location.hash, levels.length);
    if (fault) tell(fault);
    const last = this.#number || this.#store.lastVisit().level;
    this.#number = number ?? (levels[last - 1] ? last : 1);
    // So that Back returns to this level, and not to whichever was played last.
    if (!number) history.replaceState(null, "", addressOf(this.#number));
    this.#store.keepVisit({ level: this.#number });
    this.#openLevel(moves);
    this.#describeLevel();
    this.#readBest([this.#level]);
    this.#list.setCurrent(this.#number - 1);
    this.#returnToBoard();
  }

  /** @param {string | undefined} linkedMoves They are not kept, nor a win, until the visitor plays on. */
  #openLevel(linkedMoves) {
    const { board, problems, damaged } = this.#level;
    const start = new Board(board);
    if (problems.length > 0) {
      //: Why a level cannot be played.
      const reason = damaged ? tr("its board is damaged in the level file") : allReasons(start.problems());
      //: %2 is the reason.
      tell(tr("Level %1 cannot be played: %2.", this.#number, reason));
      return this.#player.open(new Game(start), "unplayable");
    }
    const kept = this.#store.progressOf(board);
    const game = new Game(start, linkedMoves ?? kept.moves);
    if (linkedMoves === undefined) game.seek(kept.played);
    else if (game.played < linkedMoves.length) {
      tell(tr("Move %1 in the address, “%2”, cannot be made. This is the position before it.", game.played + 1, linkedMoves[game.played]));
    }
    this.#player.open(game, "play");
  }

  #describeLevel() {
    const { title, author, notes } = this.#level;
    const number = this.#number;
    const name = !title || title === String(number) ? tr("Level %1", number) : title;
    const by = author || this.#data.author;
    const total = this.#data.levels.length;
    //: The title of the browser's tab: the level, and the collection.
    pageCaptions.show(document.getElementsByTagName("title")[0], tr("%1 – %2", name, this.#data.title));
    for (const id of ["title", "help-title"]) pageCaptions.show(byId(id), name);
    //: The level's number, the number of levels, and the author.
    pageCaptions.show(byId("byline"), by ? tr("%1 of %2 · %3", number, total, by) : tr("%1 of %2", number, total));
    //: %1 is the level's author.
    pageCaptions.show(byId("level-author"), by && tr("By %1", by));
    byId("level-notes").textContent = notes;
    setUsable(byId("previous"), number > 1);
    setUsable(byId("next"), number < total);
  }

  #keepGame() {
    const { game } = this.#player;
    this.#store.keep(this.#level.board, game);
    // Reloading must not return to the position of a link.
    if (location.hash !== addressOf(this.#number)) history.replaceState(null, "", addressOf(this.#number));
    if (!game.isWon) return;
    // No sooner, because the board then grows, and must not move under a finger.
    this.#endHint();
    this.#readBest(this.#data.levels.filter((level) => level.board === this.#level.board));
  }

  #endHint() {
    if (byId("hint").hidden) return;
    byId("hint").hidden = true;
    this.#store.keepVisit({ taught: true });
  }

  /** @param {Level[]} levels */
  #readBest(levels) {
    for (const level of levels) {
      const { best } = this.#store.progressOf(level.board);
      if (best.length > 0) this.#best.set(level, best);
      else this.#best.delete(level);
    }
    const total = this.#data.levels.length;
    Object.assign(byId("progress"), { max: total, value: this.#best.size });
    //: %1 is the number of levels.
    pageCaptions.show(byId("tally"), trn("%n of %1 solved", "%n of %1 solved", this.#best.size, total));
    setUsable(byId("save"), this.#best.size > 0);
    this.#list.refresh();
    this.#refresh();
  }

  #refresh() {
    const { game, status, mood } = this.#player;
    const best = (this.#best.get(this.#level) ?? []).map(shortScoreOf);
    pageCaptions.show(byId("status"), status);
    byId("game").dataset.mood = mood;
    //: %1 is the moves and pushes of the visitor's best solutions, such as "40/12".
    pageCaptions.show(byId("best"), best.length > 0 ? tr("Best %1", best.join(", ")) : "");
    byId("onward").hidden = mood !== "won" || this.#data.levels.length < 2;
    for (const id of ["undo", "restart"]) setUsable(byId(id), game.played > 0);
    setUsable(byId("redo"), game.played < game.history.length);
    setUsable(byId("watch"), this.#solutions().length > 0);
    this.#replay.refresh();
  }

  #solutions() {
    const level = this.#level;
    //: The visitor's best solution. %1 is its moves and pushes, such as "40/12".
    const own = (this.#best.get(level) ?? []).map((moves) => ({ name: tr("Your best: %1", shortScoreOf(moves)), moves }));
    //: %1 is its moves and pushes, such as "40/12".
    const given = level.solutions.map((moves) => ({ name: tr("Solution: %1", shortScoreOf(moves)), moves }));
    return level.problems.length > 0 ? [] : [...own, ...given];
  }

  #watch() {
    this.#replay.open(new Board(this.#level.board), this.#solutions());
  }

  async #share() {
    const { href } = new URL(addressOf(this.#number, this.#player.game.moves), location.href);
    try {
      await navigator.clipboard.writeText(href);
      pageCaptions.show(byId("toast"), tr("The link to this position is copied."));
      setTimeout(() => pageCaptions.show(byId("toast"), ""), 2500);
    } catch {
      // Pages that are served without HTTPS have no clipboard.
      prompt(pageCaptions.say(tr("Copy the link to this position:")), href);
    }
  }

  #saveSolutions() {
    const levels = this.#data.levels.map((level, index) => ({ ...level, number: index + 1, best: this.#best.get(level) ?? [] }));
    const solved = levels.filter((level) => level.best.length > 0);
    if (solved.length === 0) return tell(tr("Solve a level first: there is no solution to save yet."));
    const href = URL.createObjectURL(new Blob([sokText(this.#data.title, solved)], { type: "application/octet-stream" }));
    make("a", { href, download: "solutions.sok" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
