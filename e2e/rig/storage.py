"""Copies a device's IndexedDB out as JSON, and back in as the version that wrote it had it."""

_HELPERS = """
  const answer = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
"""
_DUMP = """
  const db = await answer(indexedDB.open(database));
  const stores = {};
  for (const name of db.objectStoreNames) {
    const store = db.transaction(name).objectStore(name);
    const { keyPath, autoIncrement, indexNames } = store;
    const indexes = {};
    for (const index of indexNames) indexes[index] = store.index(index).keyPath;
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    stores[name] = { keyPath, autoIncrement, indexes, keys, values };
  }
  db.close();
  return { version: db.version, stores };
"""
_LOAD = """
  const opening = indexedDB.open("macromap", dump.version);
  opening.onupgradeneeded = () => {
    for (const [name, { indexes, keys, values, ...options }] of Object.entries(dump.stores)) {
      const store = opening.result.createObjectStore(name, options);
      for (const index of Object.entries(indexes)) store.createIndex(...index);
      values.forEach((value, n) => store.put(value, options.keyPath ? undefined : keys[n]));
    }
  };
  (await answer(opening)).close();
"""


def dump_storage(device, database="macromap"):
    return device.page.evaluate(f"async (database) => {{{_HELPERS}{_DUMP}}}", database)


def load_storage(device, dump):
    """For a device that has never opened the app."""
    device.open("healthz").page.evaluate(f"async (dump) => {{{_HELPERS}{_LOAD}}}", dump)
