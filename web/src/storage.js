// What a visitor's browser keeps. This is a stored format, described in docs/web.md: add to it, or raise the version.
import { Board, pushesIn } from "./board.js";
import { Game } from "./game.js";
import { tr } from "./language.js";
/** @import { Phrase } from "./language.js" */

const STORED_VERSION = 1;
const LANGUAGE_KEY = "sknkit:language";

/**
 * @typedef {object} Progress
 * @property {string[]} best The solution with the fewest moves and, if it is another, the one with the fewest pushes.
 * @property {string} moves Of the open position, with those that were taken back.
 * @property {number} played
 */
/** @typedef {{level: number, skin: string, taught: boolean}} Visit */

/** Whether the value is LURD that can all be played. @param {Board} start @param {unknown} moves @param {boolean} toWin */
function canBePlayed(start, moves, toWin) {
  if (typeof moves !== "string") return false;
  const game = new Game(start, moves);
  return game.moves === moves && (game.isWon || !toWin);
}

/** @param {string[]} solutions */
function bestOf(solutions) {
  const byMoves = [...solutions].sort((one, other) => one.length - other.length || pushesIn(one) - pushesIn(other));
  const byPushes = [...byMoves].sort((one, other) => pushesIn(one) - pushesIn(other));
  return [...new Set([byMoves[0], byPushes[0]])];
}

/** Keeps one entry for each board, so that tabs and sites do not overwrite each other's. */
export class ProgressStore {
  /** The entries that the browser would not take, which last until the page closes. @type {Map<string, string>} */
  #unsaved = new Map();
  /** Entries of a newer version, which are never overwritten. @type {Set<string>} */
  #foreign = new Set();
  /** @type {Set<string>} */
  #told = new Set();
  #siteKey = `sknkit:site:${location.pathname.replace(/index\.html$/, "")}`;
  #warn;

  /** @param {(message: Phrase) => void} warn */
  constructor(warn) {
    this.#warn = warn;
  }

  /** @param {string} board Its rows. @returns {Progress} */
  progressOf(board) {
    const isSound = (/** @type {Progress} */ { best, moves, played }) => {
      const start = new Board(board);
      const solves = best.every((solution) => canBePlayed(start, solution, true));
      return solves && canBePlayed(start, moves, false) && Number.isInteger(played);
    };
    return this.#read(`sknkit:board:${board}`, isSound) ?? { best: [], moves: "", played: 0 };
  }

  /** Keeps the position or, if it is won, the solution. @param {string} board @param {Game} game */
  keep(board, game) {
    const { best } = this.progressOf(board);
    const progress = game.isWon
      ? { best: bestOf([...best, game.moves]), moves: "", played: 0 }
      : { best, moves: game.history.join(""), played: game.played };
    this.#write(`sknkit:board:${board}`, progress);
  }

  /** @returns {Visit} */
  lastVisit() {
    const isSound = (/** @type {Visit} */ visit) => Number.isInteger(visit.level) && typeof visit.skin === "string";
    return this.#read(this.#siteKey, isSound) ?? { level: 1, skin: "", taught: false };
  }

  /** @param {Partial<Visit>} changes */
  keepVisit(changes) {
    this.#write(this.#siteKey, { ...this.lastVisit(), ...changes });
  }

  /** The tag that the visitor chose; "" follows the browser. */
  language() {
    const isSound = (/** @type {{language: string}} */ entry) => typeof entry.language === "string";
    return this.#read(LANGUAGE_KEY, isSound)?.language ?? "";
  }

  /** @param {string} language */
  keepLanguage(language) {
    this.#write(LANGUAGE_KEY, { language });
  }

  /** @template Entry @param {string} key @param {(entry: Entry) => boolean} isSound @returns {Entry | undefined} */
  #read(key, isSound) {
    const text = this.#textAt(key);
    if (text === null) return undefined;
    try {
      const entry = JSON.parse(text);
      if (entry.version === STORED_VERSION && isSound(entry)) return entry;
      if (entry.version > STORED_VERSION) this.#foreign.add(key);
    } catch {
      // Not JSON, or not of our shape: damaged, like an entry that fails the test.
    }
    this.#tellOnce(
      this.#foreign.has(key)
        ? tr("Some progress was saved by a newer version of this player. It is left as it is, and not used.")
        : tr("Some of the progress that this browser kept is damaged, and was left out."),
    );
    return undefined;
  }

  /** @param {string} key */
  #textAt(key) {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {object} entry */
  #write(key, entry) {
    const text = JSON.stringify({ version: STORED_VERSION, ...entry });
    this.#unsaved.set(key, text);
    if (this.#foreign.has(key)) return;
    try {
      localStorage.setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#tellOnce(tr("This browser's storage is full or turned off, so your progress lasts only until you close the page."));
    }
  }

  /** @param {Phrase} message */
  #tellOnce(message) {
    if (!this.#told.has(message.source)) this.#warn(message);
    this.#told.add(message.source);
  }
}
