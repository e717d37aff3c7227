// The two sides of the page: the program of src/host/web/main.cpp, and what it asks of the browser.

interface Program {
  start(width: number, height: number, density: number): void;
  resize(width: number, height: number, density: number): void;
  /** `id` is -1 for the mouse. The phases are down, move and up; the buttons left, middle and right. */
  point(id: number, phase: number, x: number, y: number, button: number): void;
  turnWheel(x: number, y: number, steps: number): void;
  pressKey(chord: string, repeated: boolean): void;
  typeText(text: string): void;
  compose(text: string): void;
  paste(text: string): void;
  openFile(name: string, bytes: Uint8Array): void;
  reloadSettings(): void;
  frame(milliseconds: number): void;
  keep(): void;
  setHasContext(hasContext: boolean): void;
  leaveFullscreen(): void;
  replay(journal: string): void;
  state(): string;
  takesKey(chord: string): boolean;
}

interface Wishes {
  typing: boolean;
  /** Letters are wanted, but the screen has keys of its own for them. */
  spelling: boolean;
  cursor: boolean;
  fullscreen: boolean;
  language: string;
  /** For the dialog that shows text to be copied by hand. */
  copyByHand: string;
  close: string;
  takesInput: boolean;
}

interface Locale {
  name(): string;
  pluralCategory(count: number): string;
  wholeNumber(digits: string): string;
  fraction(value: number, significantDigits: number): string;
  uppercase(text: string): string;
  lowercase(text: string): string;
}

interface Browser {
  // text.js
  textWidth(text: string, face: number, size: number, tracking: number): number;
  drawText(text: string, face: number, size: number, tracking: number, width: number, coverage: Uint8Array): void;
  // language.js
  folded(text: string): string;
  composed(text: string): string;
  decomposed(text: string): string;
  locale(code: string, thousands: string, decimal: string): Locale;
  languages(): readonly string[];
  // files.js
  pickFile(): void;
  download(name: string, bytes: Uint8Array): void;
  downloadPicture(name: string, width: number, pixels: Uint8Array): void;
  /** Where the browser refuses, it shows the text instead, and gives false. */
  copy(text: string): boolean;
  askForPaste(): void;
  // storage.js
  storedItems(): { name: string; length: number }[];
  stored(name: string): string | null;
  store(name: string, text: string): boolean;
  unstore(name: string): void;
  isReload(): boolean;
  // main.js
  /** Empty unless others can reach the page. */
  address(): string;
  today(): string;
  linkPart(name: string): string | null;
  wantsLessMotion(): boolean;
  follow(wishes: Wishes): void;
  awaitFrame(soon: boolean): void;
  answer(text: string, succeeded: boolean): void;
  fail(cause: string): void;
}

declare function loadProgram(module: { wasmBinary: ArrayBuffer; browser: Browser }): Promise<Program>;

/** For scripts and tests. It is there once the exhibit runs. */
declare var vivarium: {
  state(): Record<string, unknown>;
  replay(journal: string): Record<string, unknown>[];
};
