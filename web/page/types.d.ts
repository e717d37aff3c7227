// The two sides of the page: the program of src/host/web/main.cpp, and what it asks of the browser.

interface Program {
    start(width: number, height: number, density: number, link: [string, string][], isBack: boolean): void;
  followLink(link: [string, string][], isBack: boolean): void;
  closeSheet(): void;
  dismissNotice(): void;
  /** `covered` pixels at the bottom lie under a keyboard. */
  resize(width: number, height: number, density: number, covered: number): void;
  /** A widget, by its id. */
  focus(id: string): void;
  activate(id: string): void;
  setClock(year: number, month: number, day: number, minutes: number): void;
  finish(): void;
/** `id` is -1 for the mouse. The phases are down, move and up; the buttons left, middle and right. */
  point(id: number, phase: number, x: number, y: number, button: number): void;
  turnWheel(x: number, y: number, steps: number): void;
  pressKey(chord: string, repeated: boolean): void;
  typeText(text: string): void;
  setText(beforeCaret: string, afterCaret: string): void;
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
  mode: "desk" | "kiosk" | "ambient";
  /** These three are an Address of src/exhibit/app/links.h. */
  link: string;
  detail: string;
  place: string;
  hasSheet: boolean;
  /** No pattern is on its way to the board. */
  isSettled: boolean;
  awake: boolean;
  title: string;
  licenses: string;
  typing: boolean;
  selectsAll: boolean;
  /** Letters are wanted, but the screen has keys of its own for them. */
  spelling: boolean;
  cursor: boolean;
  fullscreen: boolean;
  language: string;
  /** For the dialog that shows text to be copied by hand. */
  copyByHand: string;
  close: string;
}

interface Entry {
  id: string;
  role: "button" | "toggle" | "slider" | "canvas" | "text_line" | "text";
  label: string;
  value: string;
  details: string;
  enabled: boolean;
  selected: boolean;
  /** In the canvas's pixels. */
  rect: number[];
}

interface Outline {
  title: string;
  summary: string;
  focus: string;
  entries: Entry[];
  news: string[];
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
  // main.js
  /** Empty unless others can reach the page. */
  address(): string;
  today(): string;
  /** What `vivarium page` has put into the page, if anything. */
  ownSettings(): string;
  isHandheld(): boolean;
  canFillTheScreen(): boolean;
  mirror(outline: string): void;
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
