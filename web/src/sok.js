import { pushesIn } from "./board.js";
/** @import { Level } from "./site_data.js" */
/** @import { Solved } from "./storage.js" */

/** As in src/game/level_figures.hpp. With it, the desktop game does not take a solution for the player's own. */
const SOLVER_CREDIT = "(SknKit solver)";
/** No game is longer, so that a run length cannot fill the memory. */
const LONGEST_TEXT = 1_000_000;

/** In a note, no text of an author's can be taken for a row or for moves. @param {string} key @param {string} value */
function sokNote(key, value) {
  const line = value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").trim();
  return line ? `${key}: ${line}\n` : "";
}

/** @param {string} moves */
function sokSolution(moves, credit = "") {
  return `\nSolution ${moves.length}/${pushesIn(moves)}${credit}\n${moves.replace(/.{1,70}/g, "$&\n")}`;
}

/**
 * A SOK file, which `sknkit solutions import` and other programs read.
 * @param {string} title
 * @param {[Level, Solved][]} levels
 */
export function sokText(title, levels) {
  const blocks = levels.map(([level, { best, aided }]) => {
    // A blank line would end the board.
    const rows = level.board.split("\n").map((row) => `${row || "-"}\n`);
    const notes = sokNote("Title", level.title) + sokNote("Author", level.author);
    const solutions = [...best.map((moves) => sokSolution(moves)), aided ? sokSolution(aided, ` ${SOLVER_CREDIT}`) : ""];
    return `\n${level.number}\n\n${rows.join("")}${notes}${solutions.join("")}`;
  });
  return sokNote("Collection", title) + blocks.join("");
}

/** Without run lengths such as "3#" and "2(rU)"; empty if that is too long. @param {string} text */
function expanded(text) {
  const run = /(\d*)\(([^()]*)\)|(\d+)([^\d()])/g;
  let room = LONGEST_TEXT;
  for (let before = ""; before !== text; ) {
    before = text;
    text = text.replace(run, (_, groups, group, signs, sign) => {
      const [count, part] = sign ? [Number(signs), sign] : [Number(groups || 1), group];
      room -= count * part.length + 1;
      return room >= 0 ? part.repeat(count) : "";
    });
  }
  return room >= 0 ? text : "";
}

/** @typedef {{moves: string, heading: string, notes: string}} Block */

/** Whose a block is, by the marks that the desktop game gives it. @param {Block} block @returns {"own" | "aided" | "reference"} */
export function originOf({ heading, notes }) {
  const saver = /^Saved by: (\w+)$/m.exec(notes)?.[1];
  if (saver) return saver === "reference" ? saver : ["solver", "optimized"].includes(saver) ? "aided" : "own";
  return heading.includes(SOLVER_CREDIT) || heading.includes("(optimized by SknKit)") ? "aided" : "own";
}

/** The boards of a SOK file, each with the blocks of moves that follow it. @param {string} text */
export function readSok(text) {
  /** @type {{rows: string[], blocks: Block[]}[]} */
  const levels = [];
  let [before, kindBefore] = ["", ""];
  for (const line of text.split(/\r\n?|\n/).map((each) => each.trimEnd())) {
    const isRow = /^[-_ #.$*@+bBpP\d()|]+$/.test(line) && (line.includes("#") || (kindBefore === "row" && !/^\d+$/.test(line)));
    const kind = isRow ? "row" : /^[\d( ]*[lurd][lurd\d()* ]*$/i.test(line) ? "moves" : "";
    if (kind === "row" && kindBefore !== kind) levels.push({ rows: [], blocks: [] });
    const { rows, blocks } = levels.at(-1) ?? { rows: [], blocks: [] };
    if (kind === "moves" && kindBefore !== kind) blocks.push({ moves: "", heading: before, notes: "" });
    const block = blocks.at(-1);
    if (kind === "row") rows.push(...expanded(line).split("|"));
    else if (block && kind === "moves") block.moves += line.replace(/[ *]/g, "");
    else if (block) block.notes += `${line}\n`;
    [before, kindBefore] = [line, kind];
  }
  return levels.map(({ rows, blocks }) => ({ rows, blocks: blocks.map((block) => ({ ...block, moves: expanded(block.moves) })) }));
}
