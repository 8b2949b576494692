// The loading screen: progress, and a plain message when the game cannot start.

const root = document.documentElement;
const progressBar = document.getElementById("loader-progress");
const message = document.getElementById("loader-message");
const retryButton = document.getElementById("loader-retry");

const language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in RELEASE.words) || "sv";
const words = RELEASE.words[language];

// Starting Python takes the rest of the bar.
const DOWNLOAD_SHARE = 0.8;

function showLoading() {
  root.lang = language;
  message.dir = words["language.direction"];
  message.textContent = words["loader.loading"];
  retryButton.textContent = words["loader.retry"];
}

function showProgress(fraction) {
  progressBar.value = fraction;
}

// `reason` is "failed", "crashed" or "too_old". The first one is the cause; the rest follow from it.
function showFailure(reason) {
  if ("ready" in root.dataset || message.dataset.failure) return;
  message.dataset.failure = reason;
  message.textContent = words[`loader.${reason}`];
  retryButton.hidden = false;
}
