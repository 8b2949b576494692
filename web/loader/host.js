// The offline copy and new releases, as tresteg/shell/browser/tab.py sees them.

const host = {
  offline: SINGLE_FILE ? "file" : "working",
  releaseWaiting: false,
  framed: self !== top,
  folder: FOLDER.pathname,
  singleFileUrl: new URL("tresteg.html", FOLDER).href,
  licencesUrl: "",
  scannerUrl: "qr/decode.js", // A name in the import map.
  copied: "null", // What the database held, as JSON, once it has answered.
  copyFails: true,
  earlyTaps: [],
  changeCopy,
  lookForRelease,
  takeRelease,
  // A promise that reached Python would start its event loop, which is slow to import.
  checkCopy: () => void checkCopy(),
  keepFirstScreen: (...given) => void keepFirstScreen(...given).catch(console.warn),
  forgetFirstScreens: () => void forgetFirstScreens().catch(console.warn),
  begin: (target, method, ...given) => void target[method](...given).catch(() => {}),
  share: (url, ended) => void navigator.share({ url }).then(() => ended(""), (error) => ended(error.name)),
};
const CAME_FROM_WORKER = workerAnswers();
let registration = null;
let newWorker = null;
let checking = false;

function updateHost(changes) {
  Object.assign(host, changes);
  dispatchEvent(new Event("tresteg:host"));
}

// Calls back with the worker's state now, and at each change.
function watch(worker, callback) {
  worker.addEventListener("statechange", () => callback(worker.state));
  callback(worker.state);
}

function ask(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (answer) => resolve(answer.data);
    worker.postMessage(question, [port2]);
  });
}

const holdsThisRelease = async (worker) => (await ask(worker, "which release")) === RELEASE.id;

function offerRelease(worker) {
  newWorker = worker;
  updateHost({ releaseWaiting: true });
}

function watchFirstInstall(worker) {
  watch(worker, async (state) => {
    if (state === "redundant" && host.offline === "working") updateHost({ offline: "unavailable" });
    if (state !== "activated") return;
    // A release may have come out while this page was downloading.
    const claimed = workerAnswers() && !CAME_FROM_WORKER;
    if (claimed && !(await holdsThisRelease(worker)) && !newWorker) offerRelease(worker);
    checkCopy();
  });
}

function watchNewRelease(worker) {
  watch(worker, async (state) => {
    if (state !== "installed") return;
    // After a hard reload the page runs it already, and the next reload must not go back.
    if (await holdsThisRelease(worker)) worker.postMessage("take over");
    else offerRelease(worker);
  });
}

// Other tabs are safe: a running game fetches nothing more.
function takeRelease() {
  if (!newWorker) return;
  newWorker.postMessage("take over");
  watch(newWorker, (state) => {
    if (state === "activated" || state === "redundant") location.reload();
  });
}

// Resolves when the offline copy is whole, or cannot be made.
function keepOffline() {
  return new Promise((resolve) => {
    if (SINGLE_FILE) return resolve();
    addEventListener("tresteg:host", resolve, { once: true });
    registerWorker();
    // A Chromebook's tab may stay open for weeks, on a network that comes and goes.
    document.addEventListener("visibilitychange", askHostAgain);
    addEventListener("online", askHostAgain);
    addEventListener("offline", checkCopy);
  });
}

function askHostAgain() {
  if (document.hidden) return;
  if (host.offline === "unavailable") registerWorker();
  else lookForRelease();
  checkCopy();
}

async function isWhole() {
  const cache = await openCache();
  const kept = new Set(cache ? (await cache.keys()).map((request) => request.url) : []);
  const hasLoader = [...kept].some((url) => url.startsWith(absolute("boot.js?")));
  // A newer release may have taken this one's place.
  return hasLoader && (Boolean(newWorker) || RELEASE.assets.every((asset) => kept.has(unpackedUrl(asset))));
}

// Another app on the origin, or a full disk, may have deleted it. The worker then fetches it again.
async function checkCopy() {
  const worker = registration && registration.active;
  if (!worker || worker.state !== "activated" || checking) return;
  checking = true;
  if (!(await isWhole())) {
    updateHost({ offline: "working" });
    updateHost({ offline: (await ask(worker, "mend it")) ? "ready" : "unavailable" });
  } else if (host.offline !== "ready") updateHost({ offline: "ready" });
  checking = false;
}

function lookForRelease() {
  if (registration) registration.update().catch(() => {});
}

async function registerWorker() {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    const [first, ...newer] = [registration.active, registration.waiting, registration.installing]
      .filter(Boolean);
    watchFirstInstall(first);
    newer.forEach(watchNewRelease);
    registration.onupdatefound = ({ target }) => {
      if (target.installing !== first) watchNewRelease(target.installing);
    };
    // A hard reload goes past the worker, and past the browser's own look for a release.
    if (first.state === "activated" && !workerAnswers()) lookForRelease();
  } catch (error) {
    updateHost({ offline: "unavailable" });
  }
}
