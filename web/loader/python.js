// Starts PyScript on assets in memory. It asks for a stock self-hosted layout, and an import map
// and a stand-in for fetch answer, so hosts' file types and the single file make no difference.

function blobUrl(content, type) {
  return URL.createObjectURL(new Blob([content], { type }));
}

function addToHead(tag, properties) {
  return document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

function answerImports(assets) {
  const imports = {};
  for (const [name, content] of assets) {
    if (/\.m?js$/.test(name)) imports[name] = imports[`./${name}`] = blobUrl(content, "text/javascript");
  }
  addToHead("script", { type: "importmap", text: JSON.stringify({ imports }) });
}

// Returns a function that puts the real fetch back.
function answerFetches(assets) {
  const realFetch = window.fetch;
  window.fetch = async (url, options) => {
    const name = new URL(url, FOLDER).href.slice(FOLDER.href.length);
    return assets.has(name) ? new Response(assets.get(name)) : realFetch(url, options);
  };
  return () => (window.fetch = realFetch);
}

// Pyodide only logs a failure to compile, and then waits for ever. Compiling here also starts it early.
function answerInstantiation(compiled) {
  const real = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    WebAssembly.instantiateStreaming = real;
    const module = await compiled;
    const instantiated = WebAssembly.instantiate(module, imports);
    instantiated.catch(() => showFailure("crashed"));
    return { module, instance: await instantiated };
  };
}

// PyScript stops if it cannot open its list of installed packages, which some frames deny.
// We install none, so an empty list will do everywhere.
function answerIndexedDb() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) } });
}

// PyScript would search every change to the page for Python to run. That costs time at each tap,
// and would let markup that slipped in run code, whatever the Content-Security-Policy says.
async function importPyScript() {
  const observe = MutationObserver.prototype.observe;
  MutationObserver.prototype.observe = () => {};
  const pyscript = await import("pyscript/core.js");
  MutationObserver.prototype.observe = observe;
  return pyscript;
}

function configure({ hooks }) {
  // This hook is for workers, which we have none of, and would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter }) => {
    showProgress(0.95);
    // Take the precompiled package before PyScript writes its source where Python looks first.
    interpreter.runPython("import pyscript");
  });
}

// Resolves when the page's <script type="py"> has run.
function startPython(assets) {
  return new Promise((resolve, reject) => {
    const compiled = WebAssembly.compile(assets.get("pyodide/pyodide.asm.wasm"));
    compiled.catch(reject);
    answerInstantiation(compiled);
    answerImports(assets);
    answerIndexedDb();
    const restoreFetch = answerFetches(assets);
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    addEventListener("py:done", () => resolve(restoreFetch()), { once: true });
    import("pyodide/pyodide.asm.mjs").catch(reject);
    importPyScript().then(configure).catch(reject);
  });
}
