// The offline copy, which the page and the service worker both fill and read.

const FOLDER = new URL(".", location.href);
// Caches belong to the origin, so the name holds the path.
const CACHE = `tresteg:${FOLDER.pathname}`;

const absolute = (url) => new URL(url, FOLDER).href;

// Assets are kept unpacked and properly typed, because only then does the browser keep their
// compiled code too. This address exists in the offline copy alone.
const unpackedUrl = (asset) => absolute(`${asset.url}/${asset.name}`);

// Gzip's own checksum makes this throw on a file that is cut short or is something else.
function unpack(asset, blob) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": asset.type } }).blob();
}
