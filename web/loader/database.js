// The second copy of what the game stores, read before Python starts: see saves/storage/mirror.py.

const DATABASE_WAIT_MS = 3000;

const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = request.onblocked = reject;
});

let database = null;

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

// Gives a function that resolves to its texts as JSON, which is "null" where it is denied or does
// not answer. The wait is counted from that call, so that a slow start does not use it up.
function openDatabase() {
  const read = readDatabase().catch(() => ({}));
  const givingUp = () => new Promise((resolve) => setTimeout(resolve, DATABASE_WAIT_MS, {}));
  return async () => {
    const { connection, copied } = await Promise.race([read, givingUp()]);
    database = connection;
    return copied || "null";
  };
}

function write(changes) {
  const transaction = database.transaction("texts", "readwrite", { durability: "strict" });
  const texts = transaction.objectStore("texts");
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) texts.delete(key);
    else texts.put(text, key);
  }
  transaction.commit();
}

let unwritten = null;

// iOS closes the connection of a tab in the background, so it may have to be opened again.
function changeCopy(json) {
  if (!database) return;
  const changes = JSON.parse(json);
  if (unwritten) return void Object.assign(unwritten, changes);
  try {
    write(changes);
  } catch (error) {
    unwritten = changes;
    connect()
      .then((connection) => ((database = connection), write(unwritten)))
      .catch(() => (database = null))
      .then(() => (unwritten = null));
  }
}

// A full disk then spares what is stored. Firefox would ask the child, so it is not asked.
function askToPersist() {
  const storage = navigator.storage;
  if (storage && storage.persist && !/Firefox/.test(navigator.userAgent)) {
    storage.persist().catch(() => {});
  }
}
