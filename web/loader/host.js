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

function watchFirstInstall(worker) {
  watch(worker, (state) => {
    if (state === "activated") updateHost({ offline: "ready" });
    if (state === "redundant" && host.offline === "working") updateHost({ offline: "unavailable" });
  });
}

function watchNewRelease(worker) {
  watch(worker, (state) => {
    if (state !== "installed") return;
    newWorker = worker;
    updateHost({ releaseWaiting: true });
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
  });
}

async function registerWorker() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const [first, ...newer] = [registration.active, registration.waiting, registration.installing]
      .filter(Boolean);
    watchFirstInstall(first);
    newer.forEach(watchNewRelease);
    registration.addEventListener("updatefound", () => {
      if (registration.installing !== first) watchNewRelease(registration.installing);
    });
    // A Chromebook's tab may stay open for weeks: look for a release whenever it comes back.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch (error) {
    updateHost({ offline: "unavailable" });
  }
}
