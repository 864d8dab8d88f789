// The program runs the same cases, in tests/sokoban/shared_cases_test.cpp.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Board, DIRECTIONS, isPush, pushesIn } from "../../web/src/board.js";
import { readBoard } from "../../web/src/board_text.js";
import { StuckBoxFinder } from "../../web/src/deadlocks.js";
import { Game } from "../../web/src/game.js";
import { PushPlan, walkTo } from "../../web/src/routes.js";

const cases = JSON.parse(readFileSync(new URL("../data/rules/cases.json", import.meta.url), "utf8"));

/** @param {string} list @param {(each: object, board: Board) => void} check */
function forEachCase(list, check) {
  assert.ok(cases[list].length > 0);
  for (const each of cases[list]) test(`${list}: ${each.name}`, () => check(each, new Board(each.board.join("\n"))));
}

/** @param {Board} board @param {(cell: number) => unknown} isMarked */
function markedSquares(board, isMarked) {
  const row = (y) => Array.from({ length: board.width }, (_, x) => (isMarked(board.cellAt(x, y)) ? "x" : " ")).join("");
  return Array.from({ length: board.height }, (_, y) => row(y));
}

forEachCase("boards", (each, board) => {
  assert.deepEqual(board.rows(), each.rows);
  assert.deepEqual(markedSquares(board, (cell) => board.isFloor(cell)), each.floor);
  assert.deepEqual(board.problems().map(String), each.problems);
});

forEachCase("games", (each, board) => {
  const game = new Game(board, each.play);
  assert.equal(game.moves, each.made);
  assert.deepEqual(game.board.rows(), each.end);
  assert.equal(game.isWon, each.won);
  assert.deepEqual(new StuckBoxFinder(board).stuckBoxes(game.board), each.stuck.map((place) => board.cellAt(...place)));
  game.seek(0);
  assert.deepEqual(game.board.rows(), board.rows());
});

forEachCase("walks", (each, board) => assert.equal(walkTo(board, board.cellAt(...each.to)), each.moves));

forEachCase("pushes", (each, board) => {
  const plan = new PushPlan(board, board.cellAt(...each.box));
  const targets = plan.targets();
  assert.deepEqual(markedSquares(board, (cell) => targets[cell]), each.targets);
  assert.equal(plan.routeTo(board.cellAt(...each.to)), each.moves);
});

/** The fewest pushes to each cell, by visiting every position. @param {Board} start @param {number} first */
function pushesBySearch(start, first) {
  const [fewest, seen, queue] = [new Map(), new Set(), [[start, first, 0]]];
  while (queue.length > 0) {
    const [board, box, pushes] = queue.shift();
    if (seen.size === seen.add(`${board.man} ${box}`).size) continue;
    if (!fewest.has(box)) fewest.set(box, pushes);
    for (const direction of DIRECTIONS) {
      const next = board.copy();
      const move = next.step(direction);
      if (move && !isPush(move)) queue.unshift([next, box, pushes]);
      else if (move && next.man === box) queue.push([next, box + board.steps[direction], pushes + 1]);
    }
  }
  fewest.delete(first);
  return fewest;
}

test("a box goes wherever a full search takes it, by as few pushes", () => {
  let seed = 20261225;
  const anySquare = () => "        ##*"[(seed = (seed * 48271) % 2147483647) % 11];
  for (let round = 0; round < 200; round++) {
    const rows = Array.from({ length: 6 }, () => ["#", ...Array.from({ length: 7 }, anySquare), "#"]);
    [rows[1][2], rows[2][3]] = ["@", "$"];
    const board = new Board(rows.map((row) => row.join("")).join("\n"));
    const plan = new PushPlan(board, board.cellAt(3, 2));
    const fewest = pushesBySearch(board, board.cellAt(3, 2));
    plan.targets().forEach((marked, cell) => {
      assert.equal(Boolean(marked), fewest.has(cell));
      assert.equal(pushesIn(plan.routeTo(cell)), fewest.get(cell) ?? 0);
    });
  }
});

test("a pasted board reads like a clean one", () => {
  const clean = [" ####", "##@$#", "#  .#", "#####"];
  for (const text of [
    `\n${clean.map((row) => `      ${row}  `).join("\r\n")}\n    `,
    clean.map((row, index) => (index % 2 ? "\t" : "        ") + row).join("\n"),
    clean.join("\n").replaceAll(" ", "\u00a0"),
    clean.join("\r").replaceAll(" ", "-"),
    `\ufeff; 1\n\n${clean.join("\n")}\nTitle: Two # and a $\n`,
  ]) {
    assert.deepEqual(readBoard(text).rows(), clean);
  }
});

test("text that is not one board is refused with the cause", () => {
  assert.throws(() => readBoard("\n  \n"), /no board/);
  assert.throws(() => readBoard("\n####\n#@x#\n"), /line 2 has "x"/);
  assert.throws(() => readBoard("#@*#\n\n#@*#"), /line 2 divides it/);
  assert.throws(() => readBoard("#".repeat(1001)), /limit of 1000/);
  assert.throws(() => readBoard("#\n".repeat(1001)), /limit of 1000/);
});
