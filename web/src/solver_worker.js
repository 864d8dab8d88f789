// Runs in a worker, and answers questions by calling include/sknkit/core.h.
import { SOLVER_BINARY } from "./solver_binary.js";

/**
 * @typedef {object} Question
 * @property {string} rows Of the level at its start.
 * @property {string} moves That lead to the position.
 * @property {number} [seconds] To look for a solution. Without it, only the boxes to blame are sought.
 */
/**
 * @typedef {object} Answer
 * @property {"solved" | "unsolvable" | "unknown"} [result]
 * @property {string} [moves]
 * @property {number} [positions]
 * @property {number[][]} [lostBoxes] The x and y of each.
 */
/** @typedef {Record<string, (...numbers: number[]) => number> & {memory: WebAssembly.Memory}} Core */

/** A phone ends a page that takes much more. */
const MEMORY_MEBIBYTES = 256;
/** Milliseconds of work between two looks at the messages. */
const STRETCH = 25;
/** The structs of core.h, by their words of 32 bits. */
const OPTIONS = { size: 0, memory: 2, words: 5 };
const VERDICT = { size: 0, isOver: 1, result: 2, lurd: 6, positions: 8, words: 10 };

/** @returns {Promise<Core>} */
async function startCore() {
  const bytes = Uint8Array.from(atob(SOLVER_BINARY), (letter) => letter.charCodeAt(0));
  // The C library refers to files, which the core never uses. 52 is ENOSYS.
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: new Proxy({}, { get: () => () => 52 }) });
  const core = /** @type {Core} */ (instance.exports);
  core._initialize();
  return core;
}

/** Unlike a timer, a message is not held back. */
function letMessagesIn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** The calls for one question, and what they leave to be freed. */
class Job {
  /** @type {(() => void)[]} */
  #cleanUps = [];
  #core;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @param {Question} question @param {() => boolean} isWanted @returns {Promise<Answer>} */
  async answer({ rows, moves, seconds }, isWanted) {
    try {
      const board = this.#make("board", "new", this.#text(rows));
      this.#call("board_move", board, this.#text(moves));
      return seconds === undefined ? this.#lostBoxes(board) : await this.#solve(board, seconds, isWanted);
    } finally {
      for (const cleanUp of this.#cleanUps) cleanUp();
    }
  }

  /** @param {number} board */
  #lostBoxes(board) {
    const out = this.#allocate(2);
    this.#call("board_lost_boxes", board, out, out + 4);
    const [boxes, count] = this.#words(out, 2);
    return { lostBoxes: Array.from({ length: count }, (_, index) => [...this.#words(boxes + 8 * index, 2)]) };
  }

  /** @param {number} board @param {number} seconds @param {() => boolean} isWanted @returns {Promise<Answer>} */
  async #solve(board, seconds, isWanted) {
    const [options, verdict] = [OPTIONS, VERDICT].map(({ size, words }) => {
      const struct = this.#allocate(words);
      this.#words(struct, words)[size] = 4 * words;
      return struct;
    });
    this.#words(options, OPTIONS.words)[OPTIONS.memory] = MEMORY_MEBIBYTES;
    const search = this.#make("search", "solve", board, options);
    const field = (/** @type {number} */ word) => this.#words(verdict, VERDICT.words)[word];
    const end = performance.now() + 1000 * seconds;
    for (let pause = 0; isWanted() && performance.now() < end; ) {
      this.#call("search_run", search, 1, verdict);
      const result = /** @type {const} */ (["solved", "unsolvable"])[field(VERDICT.result)];
      // A search that has a solution goes on to shorten it, which makes for better hints.
      if (field(VERDICT.isOver)) return { result: result ?? "unknown", moves: this.#textAt(field(VERDICT.lurd)), positions: field(VERDICT.positions) };
      if (performance.now() < pause) continue;
      await letMessagesIn();
      pause = performance.now() + STRETCH;
    }
    const moves = this.#textAt(field(VERDICT.lurd));
    return { result: moves ? "solved" : "unknown", moves };
  }

  /** @param {string} name @param {number[]} numbers */
  #call(name, ...numbers) {
    if (this.#core[`sknkit_${name}`](...numbers) !== 0) throw new Error(this.#textAt(this.#core.sknkit_error_message()));
  }

  /** A handle. @param {string} kind @param {string} how @param {number[]} numbers */
  #make(kind, how, ...numbers) {
    const out = this.#allocate(1);
    this.#call(`${kind}_${how}`, ...numbers, out);
    const [handle] = this.#words(out, 1);
    this.#cleanUps.push(() => this.#core[`sknkit_${kind}_free`](handle));
    return handle;
  }

  /** @param {number} words */
  #allocate(words) {
    const address = this.#core.calloc(words, 4);
    this.#cleanUps.push(() => this.#core.free(address));
    return address;
  }

  /** Good until the next call, which may move the memory. @param {number} address @param {number} count */
  #words(address, count) {
    return new Uint32Array(this.#core.memory.buffer, address, count);
  }

  /** @param {string} text In ASCII. */
  #text(text) {
    const address = this.#allocate((text.length >> 2) + 1);
    new TextEncoder().encodeInto(text, new Uint8Array(this.#core.memory.buffer, address, text.length));
    return address;
  }

  /** @param {number} address */
  #textAt(address) {
    const bytes = new Uint8Array(this.#core.memory.buffer, address);
    return address ? new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))) : "";
  }
}

/** Undefined where WebAssembly is forbidden. */
const starting = startCore().catch(() => undefined);
/** The numbers of the questions that have been neither answered nor withdrawn. @type {Set<number>} */
const wanted = new Set();

// A number without a question withdraws it.
onmessage = async (/** @type {MessageEvent<{number: number, question?: Question}>} */ { data: { number, question } }) => {
  if (!question) return void wanted.delete(number);
  wanted.add(number);
  try {
    const [core] = await Promise.all([starting, letMessagesIn()]);
    if (!core) postMessage({ number, error: "forbidden", isForbidden: true });
    else if (wanted.has(number)) postMessage({ number, answer: await new Job(core).answer(question, () => wanted.has(number)) });
  } catch (error) {
    postMessage({ number, error: String(error) });
  }
  wanted.delete(number);
};
