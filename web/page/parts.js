// The parts of index.html.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

// It holds the canvas and the mirror.
export const exhibit = part("exhibit", HTMLElement);
export const canvas = /** @type {HTMLCanvasElement} */ (exhibit.firstElementChild);

/**
 * Shows one of the messages in place of the exhibit, or with "running" none.
 * @param {"running" | "no-webgl" | "too-old" | "failed"} standing
 */
export function stand(standing) {
  document.documentElement.dataset.standing = standing;
}
