// The way from an empty page to running Python. The build joins this folder's scripts into boot.js.
// They keep to older syntax (no `?.`), so that an old browser gets as far as its message.

// Together these admit no browser that lacks anything which the game or the runtime uses.
// tests/test_browser_floor.py holds that, against MDN's data.
function browserIsNewEnough() {
  // The last is asked only to keep out a Chrome older than 112, which Pyodide needs.
  return Boolean(
    window.WebAssembly && WebAssembly.Tag && window.DecompressionStream &&
    HTMLScriptElement.supports && HTMLScriptElement.supports("importmap") &&
    Array.prototype.toSorted && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh") &&
    CSS.supports("animation-composition", "add")
  );
}

// The page takes its own copy of the licences, which a new release then cannot pull away.
async function preparePage(assets) {
  const link = addToHead("link", { rel: "stylesheet", href: assets.get("style.css") });
  const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  const [licences, faces] = await Promise.all(
    ["licences.html", "faces.svg"].map((name) => fetch(assets.get(name)))
  );
  host.licencesUrl = URL.createObjectURL(await licences.blob());
  document.body.insertAdjacentHTML("beforeend", await faces.text());
  await styled;
}

// Resolves to the reason why the game did not start, if it did not.
async function start() {
  if (!browserIsNewEnough()) return "too_old";
  const waitForDatabase = openDatabase();
  const assets = await loadAssets().catch(console.error);
  // A page without an origin, in a strict sandbox or opened from disk, may fetch nothing.
  if (!assets && origin === "null" && !SINGLE_FILE) {
    return location.replace(host.singleFileUrl + location.hash);
  }
  if (!assets) return "failed";
  showProgress(DOWNLOAD_SHARE);
  const wasm = fetchToCompile(WASM, assets.get(WASM), keepOffline());
  const earlyScreen = findEarlyScreen().catch(() => null);
  const page = showEarlyScreen(earlyScreen, preparePage(assets));
  const lastSteps = async () => {
    await page;
    await waitForDatabase();
  };
  try {
    // Python's long steps would hold the early screen back, so that is painted first.
    if (await earlyScreen) await page.then(painted);
    await startPython(assets, wasm, lastSteps);
    // The scanner is not imported until it is needed.
    assets.forEach((url, name) => name.startsWith("qr/") || URL.revokeObjectURL(url));
  } catch (error) {
    console.error(error);
    const unreadable = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    return unreadable ? "too_old" : "crashed";
  }
  if (!("ready" in root.dataset)) return "crashed";
  delete root.dataset.early;
  askToPersist();
}

window.trestegHost = host;
showLoading();
start().then((reason) => {
  if (!reason) return;
  stopShowingEarly();
  showFailure(reason);
  // A release that cannot start must not shut out the one that mends it.
  const reload = retryButton.onclick;
  retryButton.onclick = () => (host.releaseWaiting ? takeRelease() : reload());
});
