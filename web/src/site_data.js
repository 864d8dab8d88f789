// What src/export/site/site_scripts.cpp writes.
import { scriptData } from "./atlas.js";

/**
 * @typedef {object} Level
 * @property {number} number From 1.
 * @property {string} id The same for this board in every edition of every site.
 * @property {string} title
 * @property {string} author
 * @property {string} notes
 * @property {string} board
 * @property {string[]} solutions
 * @property {string[]} problems
 * @property {boolean} [damaged]
 */
/** @typedef {{path: string, title: string, copyright: string, url: string}} SiteSkin */
/** @typedef {{title: string, author: string, levels: Level[], skins: SiteSkin[]}} SiteData */

/** Undefined if it has not arrived. */
export function readSiteData() {
  const data = /** @type {SiteData | undefined} */ (scriptData.sknkitSite);
  data?.levels.forEach((level, index) => (level.number = index + 1));
  return data?.levels.length ? data : undefined;
}

/** As the level's notes give it, in our scale or the author's own; "" if they do not. @param {Level} level */
export function difficultyOf({ notes }) {
  const stated = /^[ \t]*difficulty[ \t]*:[ \t]*(\S.{0,15}?)[ \t]*$/im.exec(notes)?.[1] ?? "";
  return stated.replace(/^([\d.]+) or more$/, "≥ $1");
}
