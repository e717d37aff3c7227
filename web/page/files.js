// Files and the clipboard.
import { typingField } from "./mirror.js";
import { part } from "./parts.js";

const chooser = part("chooser", HTMLInputElement);
const byHand = part("by-hand", HTMLDialogElement);
const byHandText = part("by-hand-text", HTMLTextAreaElement);
const mostBytes = 64 * 2 ** 20; // the program refuses any more
let copied = "";
/** @type {(text: string) => void} */
let paste = () => {};
let takeBackNotice = () => {};

/** @param {string} name @param {Blob} blob */
function offer(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {Browser["download"]} */
export function download(name, bytes) {
  offer(name, new Blob([bytes.slice()], { type: "application/octet-stream" }));
}

/** @type {Browser["downloadPicture"]} */
export function downloadPicture(name, width, pixels) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const film = Object.assign(document.createElement("canvas"), { width, height: image.height });
  film.getContext("2d")?.putImageData(image, 0, 0);
  film.toBlob((blob) => blob && offer(name, blob));
}

/** @type {Browser["pickFile"]} */
export function pickFile() {
  chooser.value = "";
  chooser.click();
}

/** @param {string} text */
function showToCopy(text) {
  byHandText.value = text;
  byHand.showModal();
  byHandText.select();
}

/**
 * By a copy event, since a page that is not served securely has no navigator.clipboard. Older Safari fires none.
 * @type {Browser["copy"]}
 */
export function copy(text) {
  copied = text;
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    isCopied = event.clipboardData !== null;
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  isCopied = document.execCommand("copy") && isCopied;
  document.removeEventListener("copy", fill);
  if (isCopied) return true;
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => (showToCopy(text), takeBackNotice()));
  else showToCopy(text);
  return Boolean(navigator.clipboard);
}

/**
 * For the Paste button. Where the browser will not tell, it pastes what was last copied here.
 * @type {Browser["askForPaste"]}
 */
export function askForPaste() {
  void Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => copied)
    .then(paste);
}

/** @param {Program} program */
export function followFiles(program) {
  paste = (text) => program.paste(text);
  takeBackNotice = () => program.dismissNotice();
  /** @param {File} file */
  const open = async (file) => program.openFile(file.name, new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()));
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    event.preventDefault();
    const text = data?.getData("text/plain") ?? "";
    if (data?.files.length && (event.type === "drop" || text === "")) void open(data.files[0]);
    else paste(text);
  };
  for (const type of ["keydown", "paste"]) byHand.addEventListener(type, (event) => event.stopPropagation());
  chooser.addEventListener("change", () => chooser.files?.length && void open(chooser.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => event.target === typingField() || take(event, event.clipboardData));
}
