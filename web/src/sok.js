import { pushesIn } from "./board.js";

/** In a note, no text of an author's can be taken for a row or for moves. @param {string} key @param {string} value */
function sokNote(key, value) {
  const line = value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").trim();
  return line ? `${key}: ${line}\n` : "";
}

/** @param {string} moves */
function sokSolution(moves) {
  return `\nSolution ${moves.length}/${pushesIn(moves)}\n${moves.replace(/.{1,70}/g, "$&\n")}`;
}

/**
 * A SOK file, which `sknkit solutions import` and other programs read.
 * @param {string} title
 * @param {{number: number, title: string, author: string, board: string, best: string[]}[]} levels
 */
export function sokText(title, levels) {
  const blocks = levels.map((level) => {
    // A blank line would end the board.
    const rows = level.board.split("\n").map((row) => `${row || "-"}\n`);
    const notes = sokNote("Title", level.title) + sokNote("Author", level.author);
    return `\n${level.number}\n\n${rows.join("")}${notes}${level.best.map(sokSolution).join("")}`;
  });
  return sokNote("Collection", title) + blocks.join("");
}
