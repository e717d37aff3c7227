// The screen as real HTML, lying unseen over the canvas, for a screen reader and for Tab.
import { announce } from "./news.js";
import { canvas, exhibit, part } from "./parts.js";

const mirror = part("mirror", HTMLElement);
const heading = Object.assign(document.createElement("h1"), { className: "unseen", tabIndex: -1 });
const summary = Object.assign(document.createElement("p"), { className: "unseen", id: "summary" });
heading.setAttribute("aria-describedby", summary.id);

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {Outline | undefined} */
let last;
let isMovingFocus = false;

/** @type {Record<Entry["role"], [tag: string, attributes: Record<string, string>]>} */
const kinds = {
  button: ["button", { type: "button" }],
  toggle: ["button", { type: "button", role: "switch" }],
  slider: ["input", { type: "range" }],
  canvas: ["div", { role: "application", tabindex: "0" }],
  text_line: ["input", { type: "text", inputmode: "none", autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" }],
  text: ["p", {}],
};

/** @param {HTMLElement} element @param {Record<string, string | false>} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {HTMLElement} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * What is scrolled out of view lies beside the page.
 * @param {Entry} entry
 */
function styleOf({ rect, role }) {
  const [x, y, width, height] = rect.map((pixels) => Math.round((pixels * canvas.clientWidth) / canvas.width));
  if (Math.min(width, height) < (role === "text" ? 1 : 24)) return "left:-10000px;width:44px;height:44px";
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

/** @param {HTMLElement} element @param {Entry} entry @param {string | false} detailsId */
function fill(element, entry, detailsId) {
  const { role, label, value } = entry;
  const isNamedByText = role === "button" || role === "toggle" || role === "text";
  if (isNamedByText) setText(element, label);
  setAttributes(element, {
    style: styleOf(entry),
    "data-id": role !== "text" && entry.id,
    "aria-label": !isNamedByText && label,
    "aria-describedby": detailsId,
    "aria-disabled": !entry.enabled && "true",
    "aria-checked": role === "toggle" && String(entry.selected),
    "aria-pressed": role === "button" && entry.selected && "true",
    "aria-valuetext": role === "slider" && value,
  });
  if (element instanceof HTMLInputElement && role === "text_line" && element.value !== value) element.value = value;
}

/** @param {Entry[]} entries */
function arrange(entries) {
  /** @type {Map<string, HTMLElement>} */
  const next = new Map();
  /** @param {string} key @param {Entry["role"]} role */
  const keep = (key, role) => {
    while (next.has(key)) key += "+";
    const [tag, attributes] = kinds[role];
    const element = elements.get(key) ?? document.createElement(tag);
    if (!elements.has(key)) setAttributes(element, attributes);
    next.set(key, element);
    return element;
  };
  let before = "";
  for (const entry of entries) {
    if (entry.role !== "text") before = `${entry.role} ${entry.id}`;
    const element = keep(entry.role === "text" ? `after ${before}` : before, entry.role);
    const details = entry.role === "canvas" ? [entry.details, entry.value].filter(Boolean).join(". ") : entry.details;
    const detailsId = details !== "" && `about-${entry.id.replaceAll(" ", "-")}`;
    fill(element, entry, detailsId);
    if (!detailsId) continue;
    const note = keep(`about ${before}`, "text");
    setAttributes(note, { id: detailsId, class: "unseen", hidden: entry.role !== "canvas" && "" });
    setText(note, details);
  }
  for (const [key, element] of elements) if (!next.has(key)) element.remove();
  elements = next;

  // Moving the element that has the focus would take that away, so the others move around it.
  const order = [heading, summary, ...next.values()];
  const anchor = Math.max(order.findIndex((element) => element === document.activeElement), 0);
  if (!heading.isConnected) mirror.append(heading);
  for (let index = anchor - 1; index >= 0; --index) {
    if (order[index].nextSibling !== order[index + 1]) order[index + 1].before(order[index]);
  }
  for (let index = anchor + 1; index < order.length; ++index) {
    if (order[index - 1].nextSibling !== order[index]) order[index - 1].after(order[index]);
  }
}

/** @param {EventTarget | null} target */
export const idOf = (target) => (target instanceof HTMLElement ? target.dataset.id : undefined);

export function typingField() {
  return mirror.querySelector("input[type=text]");
}

/** @param {Element | null | undefined} element */
function moveFocus(element) {
  if (!(element instanceof HTMLElement) || element === document.activeElement) return;
  isMovingFocus = true;
  element.focus({ preventScroll: true });
  isMovingFocus = false;
}

// After a press by a pointer, keys go to the exhibit as a whole.
export function restFocus() {
  moveFocus(typingField() ?? heading);
}

/** @param {string} json @param {Wishes} wishes */
export function show(json, wishes) {
  const outline = /** @type {Outline} */ (JSON.parse(json));
  const hadFocus = mirror.contains(document.activeElement);
  const hadField = typingField() !== null;
  isMovingFocus = true;
  setText(heading, outline.title || wishes.title);
  setText(summary, outline.summary);
  arrange(outline.entries);
  isMovingFocus = false;
  document.title = wishes.place === "" || wishes.mode !== "desk" ? wishes.title : `${outline.title} · ${wishes.title}`;

  const isNewScreen = last !== undefined && outline.summary !== last.summary;
  const field = typingField();
  const focused = [...elements.values()].find((element) => outline.focus !== "" && idOf(element) === outline.focus);
  if (field && !hadField) moveFocus(field);
  else if (hadFocus && isNewScreen) moveFocus(heading);
  else if (hadFocus && (outline.focus !== last?.focus || !mirror.contains(document.activeElement))) moveFocus(focused ?? field ?? heading);
  if (field instanceof HTMLInputElement && wishes.selectsAll) field.select();

  /** @param {Outline | undefined} one */
  const reading = (one) => one?.entries.find((entry) => entry.role === "canvas")?.value ?? "";
  const moved = !isNewScreen && hasPressedAKey && reading(outline) !== reading(last) ? [reading(outline)] : [];
  hasPressedAKey = false;
  announce([...moved, ...outline.news.filter((text) => !last?.news.includes(text))]);
  last = outline;
}

// A running board changes under the cursor by itself, which is no news.
let hasPressedAKey = false;
export function noteKey() {
  hasPressedAKey = true;
}

/** @param {Program} program @param {(click: MouseEvent) => boolean} hasJustPointed */
export function followMirror(program, hasJustPointed) {
  mirror.addEventListener("focusin", ({ target }) => isMovingFocus || program.focus(target === typingField() ? "" : (idOf(target) ?? "")));
  mirror.addEventListener("focusout", ({ relatedTarget }) => {
    const hasLeft = !isMovingFocus && relatedTarget instanceof Node && !exhibit.contains(relatedTarget);
    if (hasLeft) program.focus("");
  });
  mirror.addEventListener("click", (click) => {
    const id = idOf(click.target);
    if (id === undefined || click.target instanceof HTMLInputElement || hasJustPointed(click)) return;
    noteKey();
    program.activate(id);
  });
  mirror.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "range") return;
    const way = target.valueAsNumber > 50 ? "up" : "down";
    target.valueAsNumber = 50;
    program.focus(idOf(target) ?? "");
    program.pressKey(way, false);
  });
}
