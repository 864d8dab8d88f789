import { make } from "./dom.js";
import { Fault, tr } from "./language.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
/**
 * What `sknkit convert --to atlas` writes.
 * @typedef {object} AtlasData
 * @property {Record<string, {frame: Rect, spriteSourceSize?: Rect}>} frames
 * @property {Record<string, string[]>} [animations]
 * @property {{image: string, sknkit: SkinFacts}} meta
 */
/**
 * @typedef {object} SkinFacts
 * @property {number} tile_width
 * @property {number} tile_height
 * @property {number[]} [wall_top]
 * @property {number[]} [trim] Left, top, right, bottom.
 * @property {boolean} [large] Whether any sprite is larger than a cell.
 * @property {number[]} [reach] How far past its cell: left, top, right, bottom.
 * @property {string | null} [background]
 * @property {boolean} [stands] Whether the man turns to the front when he rests.
 * @property {boolean} [pixel_art]
 * @property {string} [title]
 * @property {string} [copyright]
 */
/** @typedef {HTMLImageElement | HTMLCanvasElement} Picture */
/** @typedef {{data: AtlasData, facts: SkinFacts, image: Picture, background?: Picture}} Atlas */

/** What the scripts beside the player leave for it. */
export const scriptData = /** @type {{sknkitAtlases?: Record<string, AtlasData>, sknkitSite?: unknown, sknkitSolverPath?: string, sknkitSolver?: () => void}} */ (window);

/** @type {Map<string, Promise<Atlas>>} */
const atlasesByAddress = new Map();

/** @param {HTMLElement} element @param {URL} url */
function loaded(element, url) {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    //: Why a skin could not be loaded. %1 is a file's name.
    element.onerror = () => reject(new Fault(tr("%1 is missing or damaged", url.pathname.split("/").pop() ?? "")));
  });
}

/** A page from a file may not fetch, but it may run a script. @param {URL} url */
export function runScript(url) {
  return loaded(document.head.appendChild(make("script", { src: url.href })), url);
}

/** The atlas's query names its edition, and so that of its pictures. @param {string} name @param {URL} atlasUrl */
async function loadPicture(name, atlasUrl) {
  const url = new URL(encodeURIComponent(name) + atlasUrl.search, atlasUrl);
  const image = make("img", { src: url.href });
  await loaded(image, url);
  return image;
}

/** @param {URL} url @returns {Promise<AtlasData | undefined>} */
async function loadAtlasData(url) {
  if (url.protocol !== "file:") {
    const response = await fetch(url).catch(() => undefined);
    //: Why a skin could not be loaded.
    if (!response) throw new Fault(tr("the server cannot be reached, or does not share it with this page"));
    //: Why a skin could not be loaded. %1 is a code such as 404.
    if (!response.ok) throw new Fault(tr("the server answered %1", response.status));
    return response.json().catch(() => undefined);
  }
  const twin = new URL(url);
  twin.pathname = url.pathname.replace(/\.json$/i, "") + ".js";
  await runScript(twin);
  return scriptData.sknkitAtlases?.[twin.href];
}

/** @param {URL} url @returns {Promise<Atlas>} */
async function readAtlas(url) {
  const data = await loadAtlasData(url);
  const facts = data?.meta?.sknkit;
  if (!facts || !(facts.tile_width > 0 && facts.tile_height > 0) || !data.frames?.Floor) {
    //: Why a skin could not be loaded.
    throw new Fault(tr("it is not an atlas from sknkit"));
  }
  const [image, background] = await Promise.all([
    loadPicture(data.meta.image, url),
    facts.background ? loadPicture(facts.background, url) : undefined,
  ]);
  return { data, facts, image, background };
}

/** Loads each atlas once for the whole page, but tries a failed one again. @param {string} path */
export async function loadAtlas(path) {
  const url = new URL(path, document.baseURI);
  const atlas = atlasesByAddress.get(url.href) ?? readAtlas(url);
  atlasesByAddress.set(url.href, atlas);
  atlas.catch(() => atlasesByAddress.delete(url.href));
  return atlas;
}
