import { addressOf } from "./address.js";
import { Board } from "./board.js";
import { fittingTileWidth } from "./camera.js";
import { contextOf, make } from "./dom.js";
import { drawStage } from "./drawing.js";
import { tr } from "./language.js";
import { pageCaptions } from "./page_language.js";
import { difficultyOf } from "./site_data.js";
import { TileSet } from "./tile_set.js";
/** @import { Atlas } from "./atlas.js" */
/** @import { Level } from "./site_data.js" */
/** @import { Solved } from "./storage.js" */

/** As in sknkit.css. */
const CARD_COLUMNS = 3;
const CARDS_IN_GROUP = 4 * CARD_COLUMNS;
/** In rem, which is larger on a very large screen. */
const THUMBNAIL = { width: 7, height: 5.25 };
/** In milliseconds of each frame. */
const THUMBNAIL_TIME = 6;

/** The levels as cards. Only the groups of cards near the screen exist, so thousands cost no more than a few. */
export class LevelList {
  /** @type {HTMLElement[]} */
  #groups = [];
  /** By the level's index. @type {Map<number, HTMLAnchorElement>} */
  #cards = new Map();
  /** The thumbnails that wait to be drawn. @type {Map<number, HTMLCanvasElement>} */
  #undrawn = new Map();
  /** By tile width. @type {Map<number, TileSet>} */
  #tileSets = new Map();
  /** @type {Atlas | undefined} */
  #atlas;
  #rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  #current = 0;
  #frameRequest = 0;
  #levels;
  #solved;

  /** @param {HTMLElement} element It scrolls. @param {Level[]} levels @param {Map<Level, Solved>} solved */
  constructor(element, levels, solved) {
    this.#levels = levels;
    this.#solved = solved;
    const observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => this.#setFilled(entry.target, entry.isIntersecting)),
      { root: element, rootMargin: "400px" },
    );
    for (let first = 0; first < levels.length; first += CARDS_IN_GROUP) {
      const group = make("div", { className: "cards" });
      group.dataset.first = String(first);
      group.style.setProperty("--rows", String(Math.ceil(Math.min(CARDS_IN_GROUP, levels.length - first) / CARD_COLUMNS)));
      this.#groups.push(element.appendChild(group));
      observer.observe(group);
    }
  }

  /** @param {Atlas} atlas */
  setAtlas(atlas) {
    this.#atlas = atlas;
    this.#tileSets.clear();
    for (const [index, card] of this.#cards) this.#undrawn.set(index, card.getElementsByTagName("canvas")[0]);
    this.#drawSoon();
  }

  /** Marks the open level, and scrolls to it. @param {number} index */
  setCurrent(index) {
    this.#current = index;
    this.#setFilled(this.#groups[Math.floor(index / CARDS_IN_GROUP)], true);
    this.refresh();
    this.#cards.get(index)?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    this.setCurrent(this.#current);
    this.#cards.get(this.#current)?.focus();
  }

  refresh() {
    for (const [index, card] of this.#cards) this.#mark(card, index);
  }

  /** @param {Element} group @param {boolean} filled */
  #setFilled(group, filled) {
    if (filled === group.hasChildNodes() || group.contains(document.activeElement)) return;
    const first = Number(group.getAttribute("data-first"));
    group.replaceChildren();
    for (let index = first; index < Math.min(first + CARDS_IN_GROUP, this.#levels.length); index++) {
      this.#cards.delete(index);
      this.#undrawn.delete(index);
      if (filled) group.append(this.#makeCard(index));
    }
    this.#drawSoon();
  }

  /** @param {number} index */
  #makeCard(index) {
    const level = this.#levels[index];
    const { title } = level;
    const number = String(index + 1);
    const [width, height] = [THUMBNAIL.width, THUMBNAIL.height].map((side) => Math.round(side * this.#rem * devicePixelRatio));
    const canvas = make("canvas", { width, height });
    const caption = title.split(/\D+/).includes(number) ? [title] : [make("b", {}, number), ` ${title}`];
    const card = make("a", { className: "card", href: addressOf(level), title }, canvas, make("span", { lang: "" }, ...caption), make("i"));
    //: %1 is a number from 0 to 10, or the author's own word.
    if (difficultyOf(level)) card.append(pageCaptions.show(make("small", { lang: "" }, difficultyOf(level)), tr("Difficulty %1", difficultyOf(level)), "title"));
    this.#mark(card, index);
    this.#cards.set(index, card);
    this.#undrawn.set(index, canvas);
    return card;
  }

  /** @param {HTMLElement} card @param {number} index */
  #mark(card, index) {
    const level = this.#levels[index];
    const solved = this.#solved.get(level);
    const isOwn = solved !== undefined && solved.best.length > 0;
    card.ariaCurrent = String(index === this.#current);
    card.classList.toggle("solved", isOwn);
    card.classList.toggle("aided", solved !== undefined && !isOwn);
    //: On the card of a level that was solved only with hints, or from a shared position.
    const aided = tr("With help");
    const badge = isOwn ? tr("Solved") : solved ? aided : level.problems.length > 0 ? tr("Unplayable") : "";
    pageCaptions.show(card.getElementsByTagName("i")[0], badge);
  }

  /** Draws for a part of each frame only, which leaves the rest to scrolling. */
  #drawSoon() {
    if (this.#frameRequest) return;
    this.#frameRequest = requestAnimationFrame(() => {
      this.#frameRequest = 0;
      const end = performance.now() + THUMBNAIL_TIME;
      for (const [index, canvas] of this.#undrawn) {
        if (!this.#atlas) return;
        if (performance.now() > end) return this.#drawSoon();
        this.#undrawn.delete(index);
        this.#drawThumbnail(canvas, new Board(this.#levels[index].board), this.#atlas);
      }
    });
  }

  /** @param {HTMLCanvasElement} canvas @param {Board} board @param {Atlas} atlas */
  #drawThumbnail(canvas, board, atlas) {
    const fit = fittingTileWidth(canvas, board, atlas.facts, { x: 0.5, y: 0.5 });
    // Of a board that is too large even for the smallest tiles, the middle is shown.
    const width = Math.max(Math.round(2 * devicePixelRatio), Math.floor(fit), 1);
    const tiles = this.#tileSets.get(width) ?? new TileSet(atlas, width);
    this.#tileSets.set(width, tiles);
    const origin = { x: (canvas.width - board.width * width) >> 1, y: (canvas.height - board.height * tiles.height) >> 1 };
    drawStage(contextOf(canvas), { board }, tiles, origin);
  }
}
