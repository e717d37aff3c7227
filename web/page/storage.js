// The browser's storage. It throws where it is full or switched off, as it may be in a frame.

/** @template Result @param {() => Result} use @param {Result} otherwise */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @type {Browser["stored"]} */
export function stored(name) {
  return attempt(() => localStorage.getItem(`vivarium.${name}`), null) ?? "";
}

/** @type {Browser["store"]} */
export function store(name, text) {
  return attempt(() => {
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
