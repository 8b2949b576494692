// The loading screen: progress, and a plain message when the game cannot start.

const root = document.documentElement;
const progressBar = document.getElementById("loader-progress");
const message = document.getElementById("loader-message");
const retryButton = document.getElementById("loader-retry");

// The link's language goes before the stored one, as it will once the game has read the link.
function chosenLanguages() {
  const linked = /language(?:=|%3D)([a-z]+)/.exec(location.hash);
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem(`${CACHE}#settings`)).language;
  } catch (error) {
    // Nothing is stored, or storage is denied.
  }
  return [linked && linked[1], stored];
}

const language = chosenLanguages()
  .concat(navigator.languages.map((tag) => tag.split("-")[0]))
  .find((code) => Object.keys(RELEASE.words).includes(code)) || "sv";
const words = RELEASE.words[language];

// Starting Python takes the rest of the bar.
const DOWNLOAD_SHARE = 0.8;

function showLoading() {
  // The page may have given up waiting for this script.
  document.getElementById("loader-missing").hidden = retryButton.hidden = true;
  root.lang = language;
  message.dir = words.direction;
  message.textContent = words.loading;
  retryButton.textContent = words.retry;
}

function showProgress(fraction) {
  progressBar.value = fraction;
}

// `reason` is "failed", "crashed" or "too_old". The first one is the cause; the rest follow from it.
function showFailure(reason) {
  if ("ready" in root.dataset || message.dataset.failure) return;
  message.dataset.failure = reason;
  message.textContent = words[reason];
  retryButton.hidden = false;
}
