// A visitor's solutions, to and from a file.
import { Board, directionOf } from "./board.js";
import { make } from "./dom.js";
import { Game } from "./game.js";
import { Fault, tr, trn } from "./language.js";
import { originOf, readSok, sokText } from "./sok.js";
/** @import { Level } from "./site_data.js" */
/** @import { ProgressStore, Solved } from "./storage.js" */

const LARGEST_FILE_MEBIBYTES = 32;
const LONGEST_SIDE = 1000;

/** @param {string} title @param {[Level, Solved][]} levels */
export function saveSolutions(title, levels) {
  const href = URL.createObjectURL(new Blob([sokText(title, levels)], { type: "application/octet-stream" }));
  make("a", { href, download: "solutions.sok" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Only the squares that play can reach, with "o" for bare floor. @param {Board} board */
function playedRowsOf(board) {
  const rows = board.rows().map((row, y) => [...row.padEnd(board.width)].map((sign, x) => (board.isFloor(board.cellAt(x, y)) ? sign.replace(" ", "o") : " ")));
  const columns = Array.from({ length: board.width }, (_, x) => x).filter((x) => rows.some((row) => row[x] !== " "));
  return rows.filter((row) => row.some((sign) => sign !== " ")).map((row) => columns.map((x) => row[x]));
}

/**
 * The desktop game knows a level however it is turned or walled, and exports it as it first met it.
 * @param {Board} board
 * @returns {{key: string, letters: string}[]} Its eight views, each with what "urdl" becomes in it.
 */
function viewsOf(board) {
  let [rows, letters] = [playedRowsOf(board), "urdl"];
  return Array.from({ length: 8 }, (_, index) => {
    // Mirroring in the diagonal and upside down, in turns, goes through all of them.
    const mirror = index % 2 ? "drul" : "ldru";
    rows = index % 2 ? [...rows].reverse() : (rows[0] ?? []).map((_, x) => rows.map((row) => row[x]));
    letters = [...letters].map((letter) => mirror[directionOf(letter)]).join("");
    return { key: rows.map((row) => row.join("")).join("\n"), letters };
  });
}

/** Unlike File.text(), a reader follows a byte order mark. @param {File} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Keeps each solution in the file that solves one of the levels, and says how that went. @param {File} file @param {Level[]} levels @param {ProgressStore} store */
export async function loadSolutions(file, levels, store) {
  //: Why a file of solutions was not loaded.
  if (file.size > LARGEST_FILE_MEBIBYTES << 20) throw new Fault(tr("it is past the limit of %1 MiB", LARGEST_FILE_MEBIBYTES));
  const fits = (/** @type {string[]} */ rows) => rows.length <= LONGEST_SIDE && rows.every((row) => row.length <= LONGEST_SIDE);
  const found = readSok(await textOf(file)).filter(({ rows, blocks }) => blocks.length > 0 && fits(rows));
  //: Why a file of solutions was not loaded.
  if (found.length === 0) throw new Fault(tr("it holds no board with moves, as a SOK file of solutions does"));
  /** @type {Map<string, Set<string>>} */
  const boardsByKey = new Map();
  for (const { board } of levels.filter((level) => level.problems.length === 0)) {
    const key = playedRowsOf(new Board(board)).map((row) => row.join("")).join("\n");
    boardsByKey.set(key, (boardsByKey.get(key) ?? new Set()).add(board));
  }
  const [solved, improved] = [new Set(), new Set()];
  let unused = 0;
  for (const { rows, blocks } of found) {
    const views = viewsOf(new Board(rows.join("\n")));
    const matches = views.flatMap(({ key, letters }) => [...(boardsByKey.get(key) ?? [])].map((board) => ({ board, letters })));
    const wins = matches.flatMap(({ board, letters }) =>
      blocks.map((block) => ({ board, origin: originOf(block), game: new Game(new Board(board), [...block.moves].map((move) => letters[directionOf(move)] ?? "?").join("")) })),
    ).filter(({ origin, game }) => origin !== "reference" && game.isWon);
    for (const { board, origin, game } of wins) {
      solved.add(board);
      if (store.keepSolution(board, game.moves, origin === "aided")) improved.add(board);
    }
    unused += Number(wins.length === 0);
  }
  //: %1 is how many of them were new, or better than what the browser had.
  const outcome = trn("The file solves %n level of this site; new or better: %1.", "The file solves %n levels of this site; new or better: %1.", solved.size, improved.size);
  //: %1 is the sentence "The file solves…".
  return unused === 0 ? outcome : trn("%1 %n other level is not on this site, or has no solution of yours.", "%1 %n other levels are not on this site, or have no solution of yours.", unused, outcome);
}
