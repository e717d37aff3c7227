// What a screen reader says unasked. It all goes through one polite queue.
import { part } from "./parts.js";

const region = part("news", HTMLElement);
const mostKept = 6;

/** @param {string[]} texts */
export function announce(texts) {
  for (const text of texts.filter((one) => one.trim() !== "")) {
    region.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (region.childElementCount > mostKept) region.firstElementChild?.remove();
  }
}
