import { tr } from "./language.js";
/** @import { Phrase } from "./language.js" */

/** @param {number} number From 1. */
export function addressOf(number, moves = "") {
  return `#level=${number}${moves ? `&moves=${moves}` : ""}`;
}

/**
 * What an address asks for. Whether the moves are legal is for the level to say.
 * @param {string} hash
 * @param {number} levelCount
 * @returns {{number?: number, moves?: string, fault?: Phrase}}
 */
export function readAddress(hash, levelCount) {
  const fields = new URLSearchParams(hash.slice(1));
  const level = fields.get("level")?.trim();
  const moves = fields.get("moves")?.replace(/\s/g, "");
  if (level === undefined) return moves ? { fault: tr("The address has moves, but no level to make them in.") } : {};
  if (/^\d+$/.test(level) && Number(level) >= 1 && Number(level) <= levelCount) return { number: Number(level), moves };
  return { fault: tr("There is no level “%1”. The last one is %2.", level.slice(0, 20), levelCount) };
}
