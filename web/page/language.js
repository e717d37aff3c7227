// What ICU does for the native program.

/** @type {Browser["folded"]} */
export function folded(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replaceAll("’", "'").toLowerCase();
}

/** @type {Browser["composed"]} */
export function composed(text) {
  return text.normalize("NFC");
}

/** @type {Browser["decomposed"]} */
export function decomposed(text) {
  return text.normalize("NFKD");
}

/** @type {Browser["languages"]} */
export function languages() {
  return navigator.languages;
}

/** @type {Browser["locale"]} */
export function locale(code, thousands, decimal) {
  const plurals = new Intl.PluralRules(code);
  /** @type {Map<number | undefined, Intl.NumberFormat>} */
  const formats = new Map();
  /** @type {Record<string, string>} */
  const signs = { group: thousands, decimal };
  /** @param {number | bigint} value @param {number} [digits] */
  const written = (value, digits) => {
    const format = formats.get(digits) ?? new Intl.NumberFormat(code, { maximumSignificantDigits: digits });
    formats.set(digits, format);
    return format.formatToParts(value).map((piece) => signs[piece.type] || piece.value).join("");
  };
  return {
    name: () => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
    pluralCategory: (count) => plurals.select(count),
    wholeNumber: (digits) => written(BigInt(digits)),
    fraction: written,
    uppercase: (text) => text.toLocaleUpperCase(code),
    lowercase: (text) => text.toLocaleLowerCase(code),
  };
}
