import { addressOf } from "./address.js";
import { byId } from "./dom.js";
/** @import { LevelList } from "./level_list.js" */
/** @import { Level } from "./site_data.js" */

/** The collection beside the board or, on a phone, over it. There it is a step in the browser's history, so that Back closes it. */
export class CollectionPanel {
  /** As in sknkit.css. */
  #narrow = matchMedia("(max-width: 899px)");
  #list;

  /** @param {Level[]} levels @param {LevelList} list */
  constructor(levels, list) {
    this.#list = list;
    const wanted = /** @type {HTMLInputElement} */ (byId("wanted"));
    const form = /** @type {HTMLFormElement} */ (byId("jump"));
    wanted.max = String(levels.length);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#leaveFor(addressOf(levels[wanted.valueAsNumber - 1]));
      wanted.value = "";
    };
    byId("back").onclick = () => (wanted.value || wanted.validity.badInput ? form.requestSubmit() : this.leave());
    byId("levels").onclick = (event) => this.toggle(event.detail === 0);
    byId("list").onclick = (event) => {
      const card = event.target instanceof Element ? event.target.closest(".card") : null;
      if (!(card instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#leaveFor(card.hash);
    };
    this.#narrow.onchange = () => this.#show(!this.#narrow.matches || this.#isInHistory);
    addEventListener("popstate", () => this.#narrow.matches && this.#show(this.#isInHistory));
    this.#show(!this.#narrow.matches || this.#isInHistory);
  }

  /** @param {boolean} byKeys Then the list gets them. */
  toggle(byKeys) {
    const isShown = document.body.classList.contains("browsing");
    if (isShown && this.#narrow.matches) return this.leave();
    if (this.#narrow.matches) history.pushState("list", "");
    this.#show(!isShown);
    if (!isShown && (byKeys || this.#narrow.matches)) this.#list.focus();
  }

  /** Returns to the board, and closes the panel if it covers that. */
  leave() {
    if (this.#isInHistory) history.back();
    this.#show(!this.#narrow.matches && document.body.classList.contains("browsing"));
    byId("board").focus({ preventScroll: true });
  }

  get #isInHistory() {
    return history.state === "list";
  }

  /** @param {string} hash */
  #leaveFor(hash) {
    if (hash === location.hash) return this.leave();
    if (this.#isInHistory) location.replace(hash);
    else location.hash = hash;
  }

  /** @param {boolean} shown */
  #show(shown) {
    document.body.classList.toggle("browsing", shown);
    byId("levels").ariaExpanded = String(shown);
    byId("game").inert = shown && this.#narrow.matches;
    if (!shown) byId("board").focus({ preventScroll: true });
  }
}
