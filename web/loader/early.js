// Shows the first screen as Python last drew it, while Python starts: see shell/early.py.
// A tap on an animal is only marked and passed on. Python decides what it means.

const app = document.getElementById("app");
const EARLY_SCREEN = absolute("first-screen?");
const SEATS = ["yellow", "red"];
const PAINT_WAIT_MS = 100;
let tooLate = false;

// A class's link carries new medals each lesson, which the first screen does not show.
const currentLink = () => location.hash.slice(1).replace(/&pupils=[^&]*/, "");
const earlyKey = (link) => EARLY_SCREEN + encodeURIComponent(`${RELEASE.id} ${link}`);

// It is always the screen of a visit with no link. `ofLink` says that it is this link's too.
// A reload shows it if the history's state is one of the words in `states`.
async function keepFirstScreen(html, ofLink, states) {
  const screen = JSON.stringify({ html, states, lang: root.lang, dir: root.dir });
  const keys = ["", ...(ofLink ? [currentLink()] : [])].map(earlyKey);
  const cache = await openCache();
  if (cache) await Promise.all(keys.map((key) => cache.put(key, new Response(screen))));
}

async function forgetFirstScreens() {
  const cache = await openCache();
  const kept = cache ? await cache.keys() : [];
  await Promise.all(kept.map((key) => key.url.startsWith(EARLY_SCREEN) && cache.delete(key)));
}

async function findEarlyScreen() {
  // A reload goes back to where it was, and to the class that was opened last.
  const isReload = history.state !== null;
  const cache = await openCache();
  const read = async (link) => (await cache.match(earlyKey(link))).text();
  const text = await read(currentLink());
  if (isReload && text !== (await read(""))) return null;
  const screen = JSON.parse(text);
  if (isReload && !screen.states.split(" ").includes(history.state)) return null;
  return screen.lang === language ? screen : null;
}

// A finger that slides a little gives no click, so a press is followed to its end.
let pressed = null;
function markSlide(event) {
  const [press, slip] = [pressed, 48];
  pressed = event.type === "pointerdown" ? event : null;
  if (!press || event.type !== "pointerup") return;
  if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < slip) markTap(press);
}

function markTap(event) {
  const animal = event.target.closest("[data-early] .animal:not([data-seat])");
  const seat = SEATS[host.earlyTaps.length];
  if (!animal || !seat) return;
  animal.dataset.seat = seat;
  host.earlyTaps.push(animal.dataset.tap);
}

async function showEarlyScreen(found, styled) {
  // Python would then read another link than the screen was kept for.
  addEventListener("hashchange", stopShowingEarly);
  const screen = await found;
  await styled;
  if (!screen || tooLate) return;
  root.dir = screen.dir;
  app.innerHTML = screen.html;
  root.dataset.early = "";
  // Python may redraw the button between a mouse's press and its click.
  for (const name of ["mousedown", "click"]) app.addEventListener(name, markTap);
  for (const name of ["pointerdown", "pointerup"]) app.addEventListener(name, markSlide);
}

// A tab that is out of sight paints nothing, and must start all the same.
const painted = () => new Promise((done) => {
  requestAnimationFrame(() => setTimeout(done));
  setTimeout(done, PAINT_WAIT_MS);
});

function stopShowingEarly() {
  tooLate = true;
  if (!("early" in root.dataset)) return;
  delete root.dataset.early;
  app.textContent = "";
  host.earlyTaps.length = 0;
}
