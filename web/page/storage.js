// The browser's storage, as bytes under names. It throws where it is full or switched off, as it may be in a frame.

const prefix = "vivarium.";

/** @template Result @param {() => Result} use @param {Result} otherwise */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @param {string} name */
const keyOf = (name) => prefix + name.replace("solved.json", "solved");

// A tab has its own copy of its place, so that a reload never brings another tab's.
/** @param {string} name */
const isOwn = (name) => name === "place.json";

/** @type {Browser["storedItems"]} */
export function storedItems() {
  return attempt(() => Object.entries(localStorage), [])
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => ({ name: key.slice(prefix.length), length: String(text).length }));
}

/** @type {Browser["stored"]} */
export function stored(name) {
  return attempt(() => (isOwn(name) ? sessionStorage.getItem(keyOf(name)) : null) ?? localStorage.getItem(keyOf(name)), null);
}

/** @type {Browser["store"]} */
export function store(name, text) {
  return attempt(() => {
    if (isOwn(name)) sessionStorage.setItem(keyOf(name), text);
    localStorage.setItem(keyOf(name), text);
    return true;
  }, false);
}

/** @type {Browser["unstore"]} */
export function unstore(name) {
  attempt(() => localStorage.removeItem(keyOf(name)), undefined);
}

// In release 1.1 a tab had its own copy of its boards, which another tab may have replaced in the shared storage.
attempt(() => {
  for (const [index, key] of [keyOf("lab"), keyOf("play")].entries()) {
    const own = sessionStorage.getItem(key);
    if (own !== null && own !== localStorage.getItem(key)) localStorage.setItem(keyOf(`earlier/${Date.now() + index}.rle`), own);
    sessionStorage.removeItem(key);
  }
}, undefined);
