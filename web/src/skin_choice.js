import { byId, make } from "./dom.js";
import { reasonOf, tr } from "./language.js";
import { tell } from "./messages.js";
import { pageCaptions } from "./page_language.js";
/** @import { SiteSkin } from "./site_data.js" */
/** @import { SkinLoader } from "./skin_loader.js" */
/** @import { ProgressStore } from "./storage.js" */

/** As the page has it without JavaScript, but in the visitor's language. @param {SiteSkin} skin @param {boolean} isMarked */
function creditOf({ title, copyright, url }, isMarked) {
  const text = [title, copyright].filter(Boolean).join(" · ");
  //: %1 is the skin's title and its credit.
  const credit = pageCaptions.show(make("span"), isMarked ? tr("Skin in use: %1", text) : tr("Skin: %1", text));
  return make("p", { ariaCurrent: String(isMarked) }, credit, ...(url ? [" · ", make("a", { href: url, rel: "noopener", lang: "" }, url)] : []));
}

/** Fills the site's skin picker and its credits, and loads what is chosen. @param {SiteSkin[]} skins @param {SkinLoader} loader @param {ProgressStore} store */
export function offerSkins(skins, loader, store) {
  const choice = /** @type {HTMLSelectElement} */ (byId("skin"));
  const load = () => {
    const chosen = skins[choice.selectedIndex];
    byId("credits").replaceChildren(...skins.map((skin) => creditOf(skin, skin === chosen && skins.length > 1)));
    loader.load(chosen.path, (error) => {
      //: %2 is an address, and %3 the reason.
      tell(tr("The skin “%1” could not be loaded from %2: %3. Plain shapes stand in.", chosen.title, chosen.path.split("?")[0], reasonOf(error)));
    });
  };
  choice.append(...skins.map((skin) => make("option", { lang: "" }, skin.title)));
  choice.selectedIndex = Math.max(0, skins.findIndex((skin) => skin.title === store.lastVisit().skin));
  byId("skins").hidden = skins.length < 2;
  choice.onchange = () => {
    store.keepVisit({ skin: skins[choice.selectedIndex].title });
    load();
  };
  load();
}
