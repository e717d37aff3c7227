// The mouse, fingers and the wheel.
import { focusAfterPress } from "./keys.js";
import { canvas, exhibit } from "./parts.js";

const mouse = -1;
const [down, move, up] = [0, 1, 2];
const buttonBits = [1, 4, 2]; // of the left, the middle and the right one

/** @param {MouseEvent} event @returns {[number, number]} */
function pixelOf(event) {
  const box = canvas.getBoundingClientRect();
  return [
    Math.round(((event.clientX - box.left) * canvas.width) / box.width),
    Math.round(((event.clientY - box.top) * canvas.height) / box.height),
  ];
}

let pressEndedAt = -Infinity;

// Whether a click is only the end of a press that the program has had. A key or a screen reader makes one with no press.
/** @param {MouseEvent} click */
export const hasJustPointed = (click) => click.detail > 0 && click.timeStamp - pressEndedAt < 500;

/** @param {Program} program */
export function followPointers(program) {
  /** @type {Map<number, [id: number, x: number, y: number]>} */
  const fingers = new Map();
  let nextFinger = 0;
  let heldButtons = 0;

  // A second button comes as a move, so presses are read off the buttons that are held.
  /** @param {PointerEvent} event */
  const followMouse = (event) => {
    program.point(mouse, move, ...pixelOf(event), 0);
    const held = event.type === "pointermove" && heldButtons === 0 ? 0 : event.buttons;
    for (const [button, bit] of buttonBits.entries()) {
      if ((held ^ heldButtons) & bit) program.point(mouse, held & bit ? down : up, ...pixelOf(event), button);
    }
    heldButtons = held;
  };
  /** @param {PointerEvent} event @param {number} phase */
  const followFinger = (event, phase) => {
    if (fingers.size === 0) nextFinger = 0;
    const last = fingers.get(event.pointerId);
    if (!last && phase !== down) return;
    /** @type {[number, number, number]} */
    const now = last && event.type === "pointercancel" ? last : [last?.[0] ?? nextFinger++, ...pixelOf(event)];
    if (phase === up) fingers.delete(event.pointerId);
    else fingers.set(event.pointerId, now);
    program.point(now[0], phase, now[1], now[2], 0);
  };

  const phases = /** @type {const} */ ([["pointerdown", down], ["pointermove", move], ["pointerup", up], ["pointercancel", up]]);
  for (const [type, phase] of phases) {
    exhibit.addEventListener(type, (event) => {
      const wasHeld = heldButtons !== 0 || fingers.has(event.pointerId);
      if (phase === down && (event.buttons === 0 || event.pointerType === "")) return;
      if (phase === down) canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") followMouse(event);
      else followFinger(event, phase);
      if (phase !== up || !wasHeld) return;
      if (!document.querySelector("dialog[open]")) focusAfterPress(event);
      pressEndedAt = event.timeStamp;
    });
  }
  exhibit.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse" && heldButtons === 0) program.point(mouse, move, -1, -1, 0);
  });
  exhibit.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
      program.turnWheel(...pixelOf(event), -(event.deltaY || event.deltaX) / notch);
    },
    { passive: false },
  );
  // Each of these would move the focus, select, zoom or open a menu.
  for (const type of ["mousedown", "touchend", "contextmenu"]) exhibit.addEventListener(type, (event) => event.cancelable && event.preventDefault());
}
