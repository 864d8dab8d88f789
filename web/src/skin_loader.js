import { loadAtlas } from "./atlas.js";
import { plainAtlas } from "./plain_atlas.js";
/** @import { Atlas } from "./atlas.js" */
/** @import { BoardView } from "./view.js" */

/** In milliseconds. A skin that comes sooner is not preceded by a flash of plain shapes. */
const PATIENCE = 300;

/** Gives a board its skin, and plain shapes while that is on its way or if it fails. */
export class SkinLoader {
  /** Of the latest call, since the visitor may choose again meanwhile. */
  #turn = 0;
  #view;
  #onShown;

  /** @param {BoardView} view @param {(atlas: Atlas) => void} onShown */
  constructor(view, onShown) {
    this.#view = view;
    this.#onShown = onShown;
  }

  /** @param {string | null} path @param {(error: unknown) => void} onFault */
  async load(path, onFault) {
    const turn = ++this.#turn;
    const view = this.#view;
    view.canvas.classList.add("awaits-skin");
    setTimeout(() => view.atlas || this.#show(plainAtlas()), PATIENCE);
    const atlas = await (path ? loadAtlas(path) : Promise.resolve(plainAtlas())).catch((error) => {
      if (turn === this.#turn) onFault(error);
      return plainAtlas();
    });
    if (turn !== this.#turn) return;
    view.canvas.classList.remove("awaits-skin");
    this.#show(atlas);
  }

  /** @param {Atlas} atlas */
  #show(atlas) {
    this.#view.setAtlas(atlas);
    this.#onShown(atlas);
  }
}
