import { scriptData } from "./atlas.js";
import { BoardElement } from "./element.js";
import { tr } from "./language.js";
import { translatePage } from "./page_language.js";
import { Site, tell } from "./site.js";
import { ProgressStore } from "./storage.js";
/** @import { SiteData } from "./site.js" */

// A forum may load the script once for each post.
if (!customElements.get("sknkit-board")) customElements.define("sknkit-board", BoardElement);

if (document.documentElement.classList.contains("sknkit-site")) {
  const data = /** @type {SiteData | undefined} */ (scriptData.sknkitSite);
  const store = new ProgressStore(tell);
  translatePage(store);
  if (data?.levels.length) new Site(data, store).start();
  else tell(tr("There are no levels: site-data.js is missing or damaged."));
}
