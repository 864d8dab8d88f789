import { make } from "./dom.js";
import { tr } from "./language.js";
/** @import { Captions } from "./captions.js" */
/** @import { Player } from "./player.js" */

/** What comes and goes at a board: the words of a hint, and the controls for a large level. Its owner places and styles them. */
export class BoardAids {
  #words = make("p", { ariaLive: "polite" });
  #goBack = make("button");
  #howToZoom = make("span");
  #fit = make("button");
  advice = make("div", { className: "advice" }, this.#words, this.#goBack);
  zoom = make("div", { className: "zoom", hidden: true }, this.#howToZoom, this.#fit);
  #player;
  #captions;

  /** @param {Player} player @param {Captions} captions */
  constructor(player, captions) {
    const { view } = player;
    this.#player = player;
    this.#captions = captions;
    captions.show(this.#goBack, tr("Go back")).onclick = () => player.seek(player.hints.wayBack);
    this.#fit.onclick = () => view.zoomTo(0, view.overflows);
    view.onDrawn = () => this.refresh();
  }

  refresh() {
    const { hints, view, game } = this.#player;
    const { camera, overflows } = view;
    this.#captions.show(this.#words, hints.text);
    this.#goBack.hidden = hints.wayBack < 0;
    // It stays in the page while it is empty, or a screen reader would miss its first words.
    this.advice.classList.toggle("silent", hints.text === "");
    this.advice.classList.toggle("low", hints.shown !== undefined && view.depthOf(hints.shown.box) < 0.3);

    this.zoom.hidden = !view.atlas || !(overflows || camera.isLarge);
    //: Buttons over a large level. The first shows all of it, and the second returns.
    this.#captions.show(this.#fit, overflows ? tr("Fit") : tr("Zoom in"));
    const how = matchMedia("(pointer: coarse)").matches ? tr("Pinch to zoom; two fingers move the view") : tr("Ctrl+wheel zooms; drag to move the view");
    this.#captions.show(this.#howToZoom, how).hidden = !overflows || camera.zoom !== 0 || game.played >= 10;
  }
}
