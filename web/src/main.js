import { keepEdition } from "./edition.js";
import { BoardElement } from "./element.js";
import { tr } from "./language.js";
import { setLasting, tell } from "./messages.js";
import { translatePage } from "./page_language.js";
import { Site } from "./site.js";
import { readSiteData } from "./site_data.js";
import { ProgressStore } from "./storage.js";

// A forum may load the script once for each post.
if (!customElements.get("sknkit-board")) customElements.define("sknkit-board", BoardElement);

if (document.documentElement.classList.contains("sknkit-site")) {
  const data = readSiteData();
  const store = new ProgressStore({ tell, setLasting });
  keepEdition();
  translatePage(store);
  if (data) new Site(data, store).start();
  else tell(tr("There are no levels: site-data.js is missing or damaged."));
}
