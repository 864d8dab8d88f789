// The page's side of solver_worker.js. All boards of a page share one worker, which is loaded at the first need.
import { runScript, scriptData } from "./atlas.js";
import { Fault, tr } from "./language.js";
/** @import { Game } from "./game.js" */
/** @import { Answer } from "./solver_worker.js" */

/** The first line of a site's sknkit.js names the file beside it, unless the site is to have no hints. */
const SOLVER_PATH = scriptData.sknkitSolverPath ?? "";
const SCRIPT_ADDRESS = document.currentScript?.getAttribute("src") ?? "";
const SOLVER_URL = new URL(SOLVER_PATH, new URL(SCRIPT_ADDRESS, document.baseURI));

export const HAS_SOLVER = SOLVER_PATH !== "";

//: Why there is no hint.
const FORBIDDEN = new Fault(tr("this page does not let the solver run"));

/** @type {Promise<Worker> | undefined} */
let starting;
let hasFailed = false;
let questionsAsked = 0;
/** By the question's number. @type {Map<number, {resolve: (answer: Answer) => void, reject: (reason: unknown) => void}>} */
const waiting = new Map();

/** After a fault its memory cannot be trusted, so the next question gets a new one. @param {unknown} reason */
function dismissWorker(reason) {
  starting?.then((worker) => worker.terminate(), () => {});
  starting = undefined;
  hasFailed = true;
  for (const { reject } of waiting.values()) reject(reason);
  waiting.clear();
}

async function startWorker() {
  if (!scriptData.sknkitSolver) await runScript(SOLVER_URL);
  // A worker cannot be loaded from a file or from another host, but it can be made from a text.
  const worker = new Worker(URL.createObjectURL(new Blob([`(${scriptData.sknkitSolver})()`], { type: "text/javascript" })));
  worker.onerror = (event) => {
    event.preventDefault();
    dismissWorker(FORBIDDEN);
  };
  worker.onmessage = ({ data: { number, answer, error, isForbidden } }) => {
    if (error) return dismissWorker(isForbidden ? FORBIDDEN : error);
    hasFailed = false;
    waiting.get(number)?.resolve(answer);
    waiting.delete(number);
  };
  return worker;
}

/**
 * @param {Game} game
 * @param {number} played How many of its moves lead to the position.
 * @param {AbortSignal} signal Withdraws the question, which then fails.
 * @param {number} [seconds] To look for a solution.
 * @returns {Promise<Answer>}
 */
export function askSolver(game, played, signal, seconds) {
  // An empty row would end the board.
  const rows = game.start.rows().map((row) => row || "-").join("\n");
  const question = { rows, moves: game.history.slice(0, played).join(""), seconds };
  const number = ++questionsAsked;
  const worker = (starting ??= startWorker());
  return new Promise((resolve, reject) => {
    waiting.set(number, { resolve, reject });
    worker.then((ready) => ready.postMessage({ number, question }), dismissWorker);
    signal.addEventListener("abort", () => {
      if (waiting.delete(number)) worker.then((ready) => ready.postMessage({ number }), () => {});
      reject(signal.reason);
    });
  });
}

/** The boxes to blame in a position that is lost. The visitor has not asked, so a fault finds none. @param {Game} game @param {AbortSignal} signal */
export async function lostBoxesOf(game, signal) {
  const answer = HAS_SOLVER && !hasFailed ? await askSolver(game, game.played, signal).catch(() => undefined) : undefined;
  return (answer?.lostBoxes ?? []).map(([x, y]) => game.board.cellAt(x, y));
}
