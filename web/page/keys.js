// Keys, and typed text. A line's text is in the mirror's field, which any input method can edit as it likes.
import { idOf, noteKey, restFocus, typingField } from "./mirror.js";
import { exhibit } from "./parts.js";

/** @type {Record<string, string>} */
const names = { " ": "space", Enter: "return", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const namedKeys = /^(Escape|Backspace|Delete|Home|End|PageUp|PageDown|F\d+)$/;

/**
 * As the native program names it: a sign by the character, and a letter of another script by its place.
 * @param {KeyboardEvent} event
 */
function chordOf(event) {
  let name = names[event.key] ?? event.key.toLowerCase();
  const isCharacter = [...name].length === 1;
  if (!isCharacter && !(event.key in names) && !namedKeys.test(event.key)) return null;
  if (isCharacter && name >= "\u0370" && event.code.startsWith("Key")) name = event.code.slice(3).toLowerCase();
  const isSign = isCharacter && !/[a-z]/.test(name);
  return `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.shiftKey && !isSign ? "shift+" : ""}${name}`;
}

/**
 * Enter and Space press a button by the browser's own means. A letter is a shortcut only while no control has the focus,
 * so that a spoken command cannot set one off.
 * @param {KeyboardEvent} event @param {string} chord @param {Program} program @param {boolean} isTyping
 */
function isForTheExhibit({ target, key }, chord, program, isTyping) {
  if (/^(ctrl\+|(shift\+)?f\d)/.test(chord)) return program.takesKey(chord) && !(target === typingField() && /^ctrl\+([acxyz]|left|right|shift\+z)$/.test(chord));
  // The staff's PIN has a line too, but its pad takes the keys.
  if (target === typingField()) return !isTyping || ["return", "escape", "up", "down"].includes(chord);
  const isOnAControl = idOf(target) !== undefined && !(target instanceof HTMLDivElement);
  return !isOnAControl || (chord !== "return" && [...key].length > 1);
}

/** @param {Program} program @param {() => Wishes} wishes */
export function followKeys(program, wishes) {
  addEventListener("keydown", (event) => {
    const chord = chordOf(event);
    if (chord === null || event.altKey || event.isComposing || chord === "ctrl+v" || event.target instanceof HTMLAnchorElement) return;
    const isLetter = [...event.key].length === 1 && !chord.startsWith("ctrl+") && !(chord === "space" && event.target instanceof HTMLButtonElement);
    if (isLetter && wishes().typing) return restFocus(); // it then comes as text
    const isSpelled = isLetter && wishes().spelling;
    if (!isSpelled && !isForTheExhibit(event, chord, program, wishes().typing)) return;
    event.preventDefault();
    noteKey();
    if (isSpelled) program.typeText(event.key);
    else program.pressKey(chord, event.repeat);
  });

  const takeText = () => {
    const field = typingField();
    if (!(field instanceof HTMLInputElement) || !wishes().typing) return;
    const caret = field.selectionEnd ?? field.value.length;
    program.setText(field.value.slice(0, caret), field.value.slice(caret));
  };
  exhibit.addEventListener("input", ({ target }) => target === typingField() && takeText());
  exhibit.addEventListener("keyup", ({ target, key }) => target === typingField() && /^(Arrow(Left|Right)|Home|End)$/.test(key) && takeText());
}

/**
 * A phone's keyboard comes up only for a tap on the line itself.
 * @param {PointerEvent} event
 */
export function focusAfterPress({ clientX, clientY }) {
  const field = typingField();
  if (field instanceof HTMLInputElement && field === document.elementFromPoint(clientX, clientY)) {
    field.inputMode = "text";
    field.blur();
  } else if (field instanceof HTMLInputElement && field !== document.activeElement) {
    field.inputMode = "none";
  }
  restFocus();
}
