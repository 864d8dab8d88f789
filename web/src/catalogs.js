/**
 * One file of translations/, without its unfinished messages.
 * @typedef {object} Catalog
 * @property {string} tag Such as "de" or "zh-CN".
 * @property {Record<string, Record<string, string[]>>} contexts For each English text, its translation or its plural forms.
 */

/** The build puts what cmake/WebCatalogs.cmake writes in place of this file. @type {Catalog[]} */
export const CATALOGS = [];
