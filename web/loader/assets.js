// Gets the release's gzipped assets: from the single file, the offline copy or the host.

const FOLDER = new URL(".", location.href);
const SINGLE_FILE = document.getElementById("boot.js") !== null;
const STALL_MS = 30000;

// Resolves to null where there is no cache: plain http, a frame that is denied storage.
async function openCache() {
  try {
    return SINGLE_FILE ? null : await caches.open(RELEASE.cachePrefix + FOLDER.pathname);
  } catch (error) {
    return null;
  }
}

// Gzip's own checksum makes this throw on a file that is cut short or is something else.
function gunzip(blob) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function readEmbedded(asset) {
  const base64 = document.getElementById(asset.url).text;
  if (Uint8Array.fromBase64) return new Blob([Uint8Array.fromBase64(base64)]);
  return (await fetch(`data:;base64,${base64}`)).blob();
}

async function download(asset, cacheMode, onBytes) {
  const response = await fetch(asset.url, { cache: cacheMode });
  if (!response.ok) throw new Error(`${asset.url}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes((received += read.value.length));
  }
  return new Blob(chunks);
}

async function verify(asset, blob) {
  // Plain http has no digests, but nothing is kept there either.
  if (!crypto.subtle) return;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== asset.integrity) {
    throw new Error(`${asset.url} is not the file that was published`);
  }
}

async function loadAsset(asset, cache, onBytes) {
  if (SINGLE_FILE) return gunzip(await readEmbedded(asset));

  const fromCache = async () => gunzip(await (await cache.match(asset.url)).blob());
  const fromHost = async (cacheMode) => {
    const blob = await download(asset, cacheMode, onBytes);
    const [content] = await Promise.all([gunzip(blob), verify(asset, blob)]);
    // The page fills the offline copy itself, so that the service worker need not download it again.
    if (cache) await cache.put(asset.url, new Response(blob)).catch(console.warn);
    return content;
  };
  // The last try goes past the HTTP cache, where a filter's page may lie.
  return fromCache().catch(() => fromHost("default")).catch(() => fromHost("reload"));
}

// Resolves to a map from each asset's plain name to its content.
async function loadAssets() {
  const cache = await openCache();
  const total = RELEASE.assets.reduce((sum, asset) => sum + asset.size, 0);
  const received = new Map();
  let stall;
  const count = (asset, bytes) => {
    received.set(asset, Math.min(bytes, asset.size));
    showProgress((DOWNLOAD_SHARE * [...received.values()].reduce((a, b) => a + b)) / total);
    clearTimeout(stall);
    stall = setTimeout(showFailure, STALL_MS, "failed");
  };
  const load = async (asset) => {
    count(asset, 0);
    const content = await loadAsset(asset, cache, (bytes) => count(asset, bytes));
    count(asset, asset.size);
    return [asset.name, content];
  };
  const assets = new Map(await Promise.all(RELEASE.assets.map(load)));
  clearTimeout(stall);
  return assets;
}
