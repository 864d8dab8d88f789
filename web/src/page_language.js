import { Captions } from "./captions.js";
import { byId, make } from "./dom.js";
import { LANGUAGES, Phrase, chooseLanguage, tr } from "./language.js";
/** @import { ProgressStore } from "./storage.js" */

/** Of index.html. */
export const pageCaptions = new Captions(document);

/** The English in index.html is the source of its texts. web/tools/messages.js finds the same ones. */
function adoptPageTexts() {
  for (const element of document.querySelectorAll("[data-tr]")) {
    const attribute = element.matches("meta") ? "content" : "";
    pageCaptions.show(element, new Phrase("page", element.getAttribute(attribute) ?? element.innerHTML), attribute);
  }
  for (const attribute of ["aria-label", "title", "placeholder"]) {
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      pageCaptions.show(element, new Phrase("page", element.getAttribute(attribute) ?? ""), attribute);
    }
  }
}

/** Puts the page into the visitor's language, and lets them choose another. @param {ProgressStore} store */
export function translatePage(store) {
  adoptPageTexts();
  const choice = /** @type {HTMLSelectElement} */ (byId("language"));
  //: Not the word "English": the name of your language, in your language. If a model translated this file, say so in brackets.
  const name = tr("English");
  choice.append(...LANGUAGES.map((language) => make("option", { value: language.tag, lang: language.tag }, language.say(name))));
  const kept = store.language();
  // Another site on this host may offer more languages.
  choice.value = LANGUAGES.some((language) => language.tag === kept) ? kept : "";
  const follow = () => pageCaptions.setLanguage(chooseLanguage(choice.value ? [choice.value] : navigator.languages));
  choice.onchange = () => {
    store.keepLanguage(choice.value);
    follow();
  };
  addEventListener("languagechange", follow);
  follow();
}
