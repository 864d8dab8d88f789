// What a visitor's browser keeps. This is a stored format, described in docs/web.md: add to it, or raise the version.
import { Board, pushesIn } from "./board.js";
import { Game, MOVER } from "./game.js";
import { tr } from "./language.js";
/** @import { Phrase } from "./language.js" */

const STORED_VERSION = 1;
const LANGUAGE_KEY = "sknkit:language";
const NEWER = tr("Some progress was saved by a newer version of this player. It is left as it is, and not used.");
const DAMAGED = tr("Some of the progress that this browser kept is damaged, and was left out.");

/**
 * @typedef {object} Solved
 * @property {string[]} best The solution with the fewest moves and, if it is another, the one with the fewest pushes.
 * @property {string} [aided] The shortest that hints or somebody else's moves had a part in.
 */
/**
 * @typedef {object} Position
 * @property {string} moves With those that were taken back.
 * @property {number} played
 * @property {string} [movers] One of MOVER for each move, unless all are the visitor's.
 */
/** @typedef {{level: number, board?: string, skin: string, taught: boolean}} Visit */

const NO_POSITION = { moves: "", played: 0, movers: undefined };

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
  #hasAskedToPersist = false;
  #siteKey = `sknkit:site:${location.pathname.replace(/index\.html$/, "")}`;
  #listener;

  /** @param {{tell: (message: Phrase) => void, setLasting: (isLasting: boolean) => void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Each part that is sound is kept, whatever has become of the others. @param {string} board Its rows. @returns {Solved & Position} */
  progressOf(board) {
    /** @type {Partial<Solved & Position> | undefined} */
    const entry = this.#read(`sknkit:board:${board}`, () => true);
    if (!entry) return { best: [], ...NO_POSITION };
    const start = new Board(board);
    const { moves = "", played = NaN, movers } = entry;
    const best = [entry.best].flat().filter((solution) => canBePlayed(start, solution, true)).map(String);
    const aided = canBePlayed(start, entry.aided, true) ? entry.aided : undefined;
    const hasPosition = canBePlayed(start, moves, false) && Number.isInteger(played) && typeof (movers ?? "") === "string";
    if (!hasPosition || best.length !== entry.best?.length || aided !== entry.aided) this.#tellOnce(DAMAGED);
    return { best, aided, ...(hasPosition ? { moves, played, movers } : NO_POSITION) };
  }

  /** A game that is won leaves no position. @param {string} board @param {Game} game */
  keepPosition(board, game) {
    const movers = game.movers.some((mover) => mover !== MOVER.visitor) ? game.movers.join("") : undefined;
    const position = game.isWon ? NO_POSITION : { moves: game.history.join(""), played: game.played, movers };
    this.#write(`sknkit:board:${board}`, { ...this.progressOf(board), ...position });
  }

  /** Says whether it is better than what was kept. @param {string} board @param {string} moves @param {boolean} isAided */
  keepSolution(board, moves, isAided) {
    const progress = this.progressOf(board);
    const before = JSON.stringify(progress);
    if (isAided) [progress.aided] = bestOf([progress.aided ?? moves, moves]);
    else progress.best = bestOf([...progress.best, moves]);
    this.#write(`sknkit:board:${board}`, progress);
    // Only now is there something to lose, and Firefox asks the visitor.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
    return JSON.stringify(progress) !== before;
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
    this.#tellOnce(this.#foreign.has(key) ? NEWER : DAMAGED);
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
    this.#unsaved.set(key, JSON.stringify({ version: STORED_VERSION, ...entry }));
    try {
      // With what was refused before, for which there may be room now.
      for (const [each, text] of this.#unsaved) {
        if (this.#foreign.has(each)) continue;
        localStorage.setItem(each, text);
        this.#unsaved.delete(each);
      }
      this.#listener.setLasting(true);
    } catch {
      this.#listener.setLasting(false);
    }
  }

  /** @param {Phrase} message */
  #tellOnce(message) {
    if (!this.#told.has(message.source)) this.#listener.tell(message);
    this.#told.add(message.source);
  }
}
