// The offline copy and new releases, as tresteg/browser/host.py sees them.

const host = {
  offline: SINGLE_FILE ? "file" : "working",
  releaseWaiting: false,
  framed: self !== top,
  folder: FOLDER.pathname,
  singleFileUrl: new URL("tresteg.html", FOLDER).href,
  licencesUrl: "",
  takeRelease,
};
const CAME_FROM_WORKER = workerAnswers();
let registration = null;
let newWorker = null;

function updateHost(changes) {
  Object.assign(host, changes);
  dispatchEvent(new Event("tresteg:host"));
}

// Calls back with the worker's state now, and at each change.
function watch(worker, callback) {
  worker.addEventListener("statechange", () => callback(worker.state));
  callback(worker.state);
}

function holdsThisRelease(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (answer) => resolve(answer.data === RELEASE.id);
    worker.postMessage("which release", [port2]);
  });
}

function offerRelease(worker) {
  newWorker = worker;
  updateHost({ releaseWaiting: true });
}

function watchFirstInstall(worker) {
  watch(worker, async (state) => {
    if (state === "redundant" && host.offline === "working") updateHost({ offline: "unavailable" });
    if (state !== "activated") return;
    updateHost({ offline: "ready" });
    // A release may have come out while this page was downloading.
    const claimed = workerAnswers() && !CAME_FROM_WORKER;
    if (claimed && !(await holdsThisRelease(worker)) && !newWorker) offerRelease(worker);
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
  });
}

function askHostAgain() {
  if (document.hidden) return;
  if (host.offline === "unavailable") registerWorker();
  else lookForRelease();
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
