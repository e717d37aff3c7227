// Measures and draws text for the program.

// In the order of base::Face: the weight, and the family.
const faces = /** @type {const} */ ([
  [400, "Inter"],
  [500, "Inter"],
  [600, "Inter"],
  [700, "Inter Display"],
  [400, "JetBrains Mono"],
]);
const sheet = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));

export async function loadFonts() {
  await Promise.all([...document.fonts].map((font) => font.load()));
}

/** @param {number} face @param {number} size */
function setFont(face, size) {
  const [weight, family] = faces[face];
  pen.font = `${weight} ${size}px "${family}", "Vivarium Hangul", sans-serif`;
}

/** @type {Browser["textWidth"]} */
export function textWidth(text, face, size, tracking) {
  setFont(face, size);
  return Math.ceil(pen.measureText(text).width + tracking * size * Math.max([...text].length - 1, 0));
}

/**
 * Its baseline is `size` from the top. With tracking, each letter goes where the text up to it would end, which keeps
 * the kerning.
 * @type {Browser["drawText"]}
 */
export function drawText(text, face, size, tracking, width, coverage) {
  if (coverage.length === 0) return;
  const height = coverage.length / width;
  if (sheet.width < width) sheet.width = width;
  if (sheet.height < height) sheet.height = height;
  pen.clearRect(0, 0, width, height);
  pen.fillStyle = "white";
  setFont(face, size);
  let upToHere = "";
  for (const [gaps, piece] of (tracking === 0 ? [text] : [...text]).entries()) {
    upToHere += piece;
    pen.fillText(piece, pen.measureText(upToHere).width - pen.measureText(piece).width + gaps * tracking * size, size);
  }
  const pixels = pen.getImageData(0, 0, width, height).data;
  for (let index = 0; index < coverage.length; ++index) coverage[index] = pixels[4 * index + 3];
}
