import { Board } from "./board.js";
import { Fault, tr, trn } from "./language.js";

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
 * @throws {Fault} With the cause and the line.
 */
export function readBoard(text) {
  const lines = text.split(/\r\n?|\n/).map(withPlainBlanks);
  // The line end after the opening tag is not counted.
  if (lines[0] === "") lines.shift();
  const isRow = lines.map((line) => line !== "" && !/^ *(;|[A-Za-z][\w-]*:)/.test(line));
  const first = isRow.indexOf(true);
  //: Why the text of an embedded board cannot be read.
  if (first < 0) throw new Fault(tr("there is no board in it"));
  const rows = lines.slice(first, isRow.lastIndexOf(true) + 1);
  rows.forEach((row, index) => {
    const line = first + index + 1;
    //: Why the text of an embedded board cannot be read.
    if (!isRow[line - 1]) throw new Fault(tr("line %1 divides it, and only one board fits here", line));
    const stranger = /[^-_ #.$*@+bBpP]/u.exec(row);
    //: Why the text of an embedded board cannot be read. %2 is a character in quotes.
    if (stranger) throw new Fault(tr("line %1 has %2, which is not one of # @ + $ * . and space", line, JSON.stringify(stranger[0])));
    if (index >= LONGEST_SIDE || row.trim().length > LONGEST_SIDE || row.length > 2 * LONGEST_SIDE) {
      //: Why the text of an embedded board cannot be read.
      throw new Fault(trn("it is past the limit of %n square a side", "it is past the limit of %n squares a side", LONGEST_SIDE));
    }
  });
  return new Board(rows.join("\n"));
}
