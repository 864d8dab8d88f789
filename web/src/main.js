import { scriptData } from "./atlas.js";
import { BoardElement } from "./element.js";
import { Site, tell } from "./site.js";
/** @import { SiteData } from "./site.js" */

// A forum may load the script once for each post.
if (!customElements.get("sknkit-board")) customElements.define("sknkit-board", BoardElement);

if (document.documentElement.classList.contains("sknkit-site")) {
  const data = /** @type {SiteData | undefined} */ (scriptData.sknkitSite);
  if (data?.levels.length) new Site(data).start();
  else tell("There are no levels: site-data.js is missing or damaged.");
}
