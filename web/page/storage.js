// The browser's storage. It throws where it is full or switched off, as it may be in a frame.

/** @template Result @param {() => Result} use @param {Result} otherwise */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

// A tab has its own copy of its boards, so that a reload never brings another tab's.
/** @param {string} name */
const isOwn = (name) => name === "lab" || name === "play";

/** @type {Browser["stored"]} */
export function stored(name) {
  const key = `vivarium.${name}`;
  return attempt(() => (isOwn(name) ? sessionStorage.getItem(key) : null) ?? localStorage.getItem(key), null) ?? "";
}

/** @type {Browser["store"]} */
export function store(name, text) {
  return attempt(() => {
    if (isOwn(name)) sessionStorage.setItem(`vivarium.${name}`, text);
    localStorage.setItem(`vivarium.${name}`, text);
    return true;
  }, false);
}

// A place counts only under the link that it was reached by.
const link = location.hash;

/** @type {Browser["notePlace"]} */
export function notePlace(place) {
  attempt(() => sessionStorage.setItem("vivarium.place", `${place} ${link}`), undefined);
}

/** @type {Browser["placeBeforeReload"]} */
export function placeBeforeReload() {
  const [place, ...noted] = (attempt(() => sessionStorage.getItem("vivarium.place"), null) ?? "").split(" ");
  return noted.join(" ") === link ? place : "";
}
