// Keys, and typed text. Text goes through an unseen field, which is what brings up a phone's keyboard.
import { canvas, part } from "./parts.js";

const field = part("typing", HTMLInputElement);
const filler = " "; // so that a phone's Backspace has something to delete
/** @type {Record<string, string>} */
const names = { " ": "space", Enter: "return", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const namedKeys = /^(Escape|Tab|Backspace|Delete|Home|End|PageUp|PageDown|F\d+)$/;
let isTyping = false;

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
 * @param {boolean} typing
 * @param {boolean} needsKeyboard on a touch screen
 */
export function setTyping(typing, needsKeyboard) {
  field.inputMode = needsKeyboard ? "text" : "none";
  if (typing === isTyping) return;
  isTyping = typing;
  field.value = filler;
  (typing ? field : canvas).focus({ preventScroll: true });
}

/** @param {Program} program */
export function followKeys(program) {
  addEventListener("keydown", (event) => {
    const chord = chordOf(event);
    if (chord === null || event.altKey || event.isComposing || chord === "ctrl+v") return;
    if (/^(ctrl\+|(shift\+)?f\d)/.test(chord) && !program.takesKey(chord)) return;
    if (isTyping && [...event.key].length === 1 && !chord.startsWith("ctrl+")) return; // it comes as text
    event.preventDefault();
    program.pressKey(chord, event.repeat);
  });

  const takeText = () => {
    const text = field.value;
    field.value = filler;
    if (text === "") program.pressKey("backspace", false);
    else if (text !== filler) program.typeText(text.startsWith(filler) ? text.slice(filler.length) : text);
  };
  field.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.isComposing) program.compose(field.value.slice(filler.length));
    else takeText();
  });
  field.addEventListener("compositionend", () => {
    program.compose("");
    takeText();
  });
  // The keyboard comes back with a tap, after it has been put away.
  canvas.addEventListener("pointerup", () => (isTyping ? field : canvas).focus({ preventScroll: true }));
}
