// The service worker: keeps one release whole, and answers for it without a network.

// `url` is what the page asks for, and `key` holds a hash, so that releases never mix.
const FILES = [
  ...RELEASE.assets.map((file) => ({ file, url: unpackedUrl(file), key: unpackedUrl(file) })),
  ...RELEASE.shell.map((file) => {
    return { file, url: absolute(file.url), key: absolute(`${file.url}?${file.integrity}`) };
  }),
];

async function kept({ file, key }) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(key);
  if (cached) return cached;
  // Use the copy that the page has just fetched, if it is the right one.
  const download = (mode) => fetch(file.url, { integrity: file.integrity, cache: mode });
  const blob = await (await download("force-cache").catch(() => download("reload"))).blob();
  const content = RELEASE.assets.includes(file) ? await unpack(file, blob) : blob;
  await cache.put(key, new Response(content));
  return new Response(content);
}

async function dropOtherReleases() {
  // A still newer release may be filling the cache. It will tidy up in its turn.
  if (registration.installing) return;
  const cache = await caches.open(CACHE);
  const ours = new Set(FILES.map(({ key }) => key));
  const others = (await cache.keys()).filter((request) => !ours.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(kept))));

addEventListener("activate", (event) => {
  // Claim the page of a first visit too, which is waiting to compile the runtime from here.
  event.waitUntil(Promise.all([clients.claim(), dropOtherReleases()]));
});

addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data === "take over") skipWaiting();
  if (data === "which release") ports[0].postMessage(RELEASE.id);
  if (data === "mend it") {
    const mending = Promise.all(FILES.map(kept)).then(() => true, () => false);
    event.waitUntil(mending.then((whole) => ports[0].postMessage(whole)));
  }
});

const bare = (url) => url.replace(/[?#].*/, "");
const isPage = (url) => [FOLDER.href, absolute("index.html")].includes(bare(url));

addEventListener("fetch", (event) => {
  const url = bare(event.request.url);
  const file = FILES.find((file) => file.url === url);
  // Mail and chat programs may spell a link's # as %23.
  const [page, fragment] = event.request.url.split(/%23(?=(?:v|r|class)(?:=|%3D))/i);
  if (fragment && event.request.mode === "navigate" && isPage(page)) {
    event.respondWith(Response.redirect(`${page}#${fragment}`));
  } else if (file) {
    event.respondWith(kept(file).catch(() => fetch(event.request)));
  } else if (isPage(url)) {
    // The page is a part of this script, out of reach of hosts that redirect or rewrite it.
    event.respondWith(new Response(RELEASE.page, { headers: { "Content-Type": "text/html" } }));
  }
});
