// Addresses are stored by visitors and by whoever links to a site, so each form must go on working.
import { tr } from "./language.js";
/** @import { Phrase } from "./language.js" */
/** @import { Level } from "./site_data.js" */

/** @param {Level} level @param {string} [moves] They make it the address of a position, even if there are none. */
export function addressOf({ number, id }, moves) {
  return `#level=${number}&board=${id}${moves === undefined ? "" : `&moves=${moves}`}`;
}

/**
 * The level with this board, wherever a new edition has put it. The number tells equal boards apart.
 * @param {Level[]} levels
 * @param {number} number
 * @param {string | undefined} id Without one, the number decides.
 * @returns {Level | undefined}
 */
export function findLevel(levels, number, id) {
  const numbered = levels[number - 1];
  return !id || numbered?.id === id ? numbered : levels.find((level) => level.id === id);
}

/**
 * What an address asks for. Whether the moves are legal is for the level to say.
 * @param {string} hash
 * @param {Level[]} levels
 * @returns {{level?: Level, moves?: string, fault?: Phrase}}
 */
export function readAddress(hash, levels) {
  const fields = new URLSearchParams(hash.slice(1));
  const text = fields.get("level")?.trim();
  const id = fields.get("board")?.trim().toLowerCase();
  const moves = fields.get("moves")?.replace(/\s/g, "");
  if (text === undefined && !id) return moves ? { fault: tr("The address has moves, but no level to make them in.") } : {};
  const number = /^\d+$/.test(text ?? "") ? Number(text) : 0;
  const level = findLevel(levels, number, id);
  if (level) return { level, moves };
  if (id) return { level: levels[number - 1], fault: tr("The level of this link has been changed or removed, so this is another.") };
  return { fault: tr("There is no level “%1”. The last one is %2.", text?.slice(0, 20) ?? "", levels.length) };
}
