// The way from an empty page to running Python. The build joins this folder's scripts into boot.js.
// They keep to older syntax (no `?.`), so that an old browser gets as far as its message.

function browserIsNewEnough() {
  return Boolean(
    window.WebAssembly && WebAssembly.Tag && window.DecompressionStream && window.structuredClone &&
    HTMLScriptElement.supports && HTMLScriptElement.supports("importmap")
  );
}

function addStyle(css) {
  const link = addToHead("link", { rel: "stylesheet", href: blobUrl(css, "text/css") });
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

// Resolves to the reason why the game did not start, if it did not.
async function start() {
  if (!browserIsNewEnough()) return "too_old";
  const assets = await loadAssets().catch(console.error);
  if (!assets) return "failed";
  host.licencesUrl = blobUrl(assets.get("licences.html"), "text/html");
  try {
    await addStyle(assets.get("style.css"));
    await startPython(assets);
    assets.clear();
  } catch (error) {
    console.error(error);
    const unreadable = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    return unreadable ? "too_old" : "crashed";
  } finally {
    keepOffline();
  }
  if (!("ready" in root.dataset)) return "crashed";
}

window.trestegHost = host;
showLoading();
start().then((reason) => {
  if (!reason) return;
  showFailure(reason);
  // A release that cannot start must not shut out the one that mends it.
  const reload = retryButton.onclick;
  retryButton.onclick = () => (host.releaseWaiting ? takeRelease() : reload());
});
