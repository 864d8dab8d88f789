import { make } from "./dom.js";
import { ENGLISH } from "./language.js";
/** @import { Language, Part, Wording } from "./language.js" */

/** An empty `lang` keeps our language's voice and glyphs off an author's text. @param {Part} part */
function nodeOf({ text, kind }) {
  if (kind === "ours") return text;
  return kind === "key" ? make("kbd", {}, text) : make("span", { lang: "" }, text);
}

/** Writes the texts of a page or an embedded board, and writes them again when its language changes. */
export class Captions {
  /** By attribute; "" is the element's content. @type {WeakMap<Element, Map<string, Wording>>} */
  #shown = new WeakMap();
  #language = ENGLISH;
  #root;

  /** @param {Document | ShadowRoot} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.#language = language;
    for (const top of this.#root.children) top.setAttribute("lang", language.tag);
    for (const element of this.#root.querySelectorAll("*")) {
      this.#shown.get(element)?.forEach((wording, attribute) => this.#write(element, wording, attribute));
    }
  }

  /** @param {Wording} wording */
  say(wording) {
    return this.#language.say(wording);
  }

  /** @template {Element} Shown @param {Shown} element @param {Wording} wording */
  show(element, wording, attribute = "") {
    this.#shown.set(element, (this.#shown.get(element) ?? new Map()).set(attribute, wording));
    this.#write(element, wording, attribute);
    return element;
  }

  /** @param {Element} element @param {Wording} wording @param {string} attribute */
  #write(element, wording, attribute) {
    const text = this.say(wording);
    if (attribute) return element.setAttribute(attribute, text);
    // A screen reader would read equal text again.
    if (element.textContent === text) return;
    if (element.matches("title, option")) element.textContent = text;
    else element.replaceChildren(...this.#language.partsOf(wording).filter((part) => part.text).map(nodeOf));
  }
}
