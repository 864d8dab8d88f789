import { make } from "./dom.js";

/** It holds the name of the site's edition. See web/offline.js. */
const WORKER_PATH = "offline.js";

/** Makes a served site installable and playable offline, and replaces a page that came from a stale cache. */
export async function keepEdition() {
  if (!location.protocol.startsWith("http")) return;
  const { href } = location;
  document.head.append(make("link", { rel: "manifest", href: "manifest.json" }));
  // Without HTTPS there is none, and a page may forbid it. The site then needs its server, as any does.
  addEventListener("load", () => setTimeout(() => navigator.serviceWorker?.register(WORKER_PATH).catch(() => {}), 1000));

  const newest = await fetch(WORKER_PATH, { cache: "no-cache" }).then((response) => (response.ok ? response.text() : "")).catch(() => "");
  const isStale = newest.includes("sknkitEdition") && !newest.includes(`"${document.documentElement.dataset.edition}"`);
  // Only once, since a server may be out of step with itself.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!isStale || visit?.type === "reload") return;
  history.replaceState(null, "", href);
  location.reload();
}
