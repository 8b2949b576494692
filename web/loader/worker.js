// The service worker: keeps one release whole, and answers for the page and its loader.
// The page reads the assets from the same cache by itself.

const FOLDER = new URL(".", location.href);
const CACHE = RELEASE.cachePrefix + FOLDER.pathname;

const absolute = (url) => new URL(url, FOLDER).href;
// An asset has its hash in its name. The other files get theirs here, so that releases never mix.
const keyOf = (file) => absolute(file.name ? file.url : `${file.url}?${file.integrity}`);
const FILES = [...RELEASE.assets, ...RELEASE.shell];

async function kept(file) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(keyOf(file));
  if (cached) return cached;
  // Use the copy that the page has just fetched, if it is the right one.
  const download = (mode) => fetch(file.url, { integrity: file.integrity, cache: mode });
  const response = await download("force-cache").catch(() => download("reload"));
  await cache.put(keyOf(file), response.clone());
  return response;
}

async function dropOtherReleases() {
  // A still newer release may be filling the cache. It will tidy up in its turn.
  if (registration.installing) return;
  const cache = await caches.open(CACHE);
  const ours = new Set(FILES.map(keyOf));
  const others = (await cache.keys()).filter((request) => !ours.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(kept))));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  const file = RELEASE.shell.find((file) => absolute(file.url) === url);
  if (file) {
    event.respondWith(kept(file).catch(() => fetch(event.request)));
  } else if (url === FOLDER.href || url === absolute("index.html")) {
    // The page is a part of this script, out of reach of hosts that redirect or rewrite it.
    event.respondWith(new Response(RELEASE.page, { headers: { "Content-Type": "text/html" } }));
  }
});
