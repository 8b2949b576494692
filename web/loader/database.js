// The second copy of what the game stores, read before Python starts: see saves/storage/mirror.py.

const DATABASE_WAIT_MS = 3000;

const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = request.onblocked = reject;
});

let database = null;
// Changes wait here while there is no connection, and are written when there is one.
let unwritten = {};
let connecting = true;

async function connect() {
  const opening = indexedDB.open(CACHE);
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  const connection = await result(opening);
  // Whoever deletes it must not have to wait for this page.
  connection.onversionchange = () => connection.close();
  return connection;
}

async function readDatabase() {
  const connection = await connect();
  const texts = connection.transaction("texts").objectStore("texts");
  const [keys, values] = await Promise.all([texts.getAllKeys(), texts.getAll()].map(result));
  const copied = Object.fromEntries(keys.map((key, place) => [key, values[place]]));
  return { connection, copied: JSON.stringify(copied) };
}

// Gives a function that waits for the database, but not for long: it may also answer later.
// The wait is counted from that call, so that a slow start does not use it up.
function openDatabase() {
  const read = readDatabase().then(({ connection, copied }) => {
    host.copied = copied;
    useConnection(connection);
  }).catch(noteFailure);
  return () => Promise.race([read, new Promise((done) => setTimeout(done, DATABASE_WAIT_MS))]);
}

function noteFailure() {
  connecting = false;
  if (!host.copyFails) updateHost({ copyFails: true });
}

function useConnection(connection) {
  database = connection;
  connecting = false;
  write();
  updateHost({ copyFails: false });
}

function write() {
  if (!Object.keys(unwritten).length) return;
  const transaction = database.transaction("texts", "readwrite", { durability: "strict" });
  const texts = transaction.objectStore("texts");
  const changes = unwritten;
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) texts.delete(key);
    else texts.put(text, key);
  }
  unwritten = {};
  transaction.onabort = () => {
    unwritten = Object.assign(changes, unwritten);
    noteFailure();
  };
  transaction.oncomplete = () => host.copyFails && updateHost({ copyFails: false });
  transaction.commit();
}

function changeCopy(json) {
  for (const [key, text] of Object.entries(JSON.parse(json))) {
    // A name is written only once, so one that is deleted before that need not be remembered.
    if (text === null && unwritten[key]) delete unwritten[key];
    else unwritten[key] = text;
  }
  if (connecting || !database) return;
  try {
    write();
  } catch (error) {
    // iOS closes the connection of a tab in the background, so it may have to be opened again.
    connecting = true;
    connect().then(useConnection).catch(noteFailure);
  }
}

// A full disk then spares what is stored. Firefox would ask the child, so it is not asked.
function askToPersist() {
  const storage = navigator.storage;
  if (storage && storage.persist && !/Firefox/.test(navigator.userAgent)) {
    storage.persist().catch(() => {});
  }
}
