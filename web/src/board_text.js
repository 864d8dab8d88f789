import { Board } from "./board.js";

const LONGEST_SIDE = 1000;
const TAB_STOP = 8;

/** Undoes what editors and blogs do to blanks. @param {string} line */
function withPlainBlanks(line) {
  const plain = line.replace(/[\u200b\ufeff]/g, "").replace(/\u00a0/g, " ").trimEnd();
  return plain.replace(/^[ \t]+/, (indent) =>
    " ".repeat([...indent].reduce((column, blank) => column + (blank === "\t" ? TAB_STOP - (column % TAB_STOP) : 1), 0)),
  );
}

/**
 * Reads one board as a person pastes it into a page. Comments and notes such as "Title: …" may stand around it.
 * @param {string} text
 * @throws {Error} With the cause and the line.
 */
export function readBoard(text) {
  const lines = text.split(/\r\n?|\n/).map(withPlainBlanks);
  // The line end after the opening tag is not counted.
  if (lines[0] === "") lines.shift();
  const isRow = lines.map((line) => line !== "" && !/^ *(;|[A-Za-z][\w-]*:)/.test(line));
  const first = isRow.indexOf(true);
  if (first < 0) throw new Error("there is no board in it");
  const rows = lines.slice(first, isRow.lastIndexOf(true) + 1);
  rows.forEach((row, index) => {
    const line = first + index + 1;
    if (!isRow[line - 1]) throw new Error(`line ${line} divides it, and only one board fits here`);
    const stranger = /[^-_ #.$*@+bBpP]/u.exec(row);
    if (stranger) throw new Error(`line ${line} has ${JSON.stringify(stranger[0])}, which is not one of # @ + $ * . and space`);
    if (index >= LONGEST_SIDE || row.trim().length > LONGEST_SIDE || row.length > 2 * LONGEST_SIDE) {
      throw new Error(`it is past the limit of ${LONGEST_SIDE} squares a side`);
    }
  });
  return new Board(rows.join("\n"));
}
