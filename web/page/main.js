// Starts the program, and gives it the page's time and size.
import { arrival, followHistory, followScreen } from "./address.js";
import * as files from "./files.js";
import { followKeys } from "./keys.js";
import { keepAwake, runKiosk } from "./kiosk.js";
import * as language from "./language.js";
import { followMirror, show } from "./mirror.js";
import { canvas, exhibit, part, stand } from "./parts.js";
import { followPointers, hasJustPointed } from "./pointers.js";
import * as storage from "./storage.js";
import * as text from "./text.js";

const dozeMilliseconds = 200; // between looks at the clock while nothing moves
const longestSide = 4096; // in pixels, which any WebGL 2 can draw
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Program} */
let program;
/** @type {Wishes | undefined} */
let wishes;
let answer = { text: "", succeeded: false };
let lastFrame = performance.now();
let frameRequest = 0;
let dozeTimer = 0;

// A hidden tab gets no frames, and so rests.
function wake() {
  clearTimeout(dozeTimer);
  frameRequest ||= requestAnimationFrame((now) => {
    frameRequest = 0;
    const elapsed = Math.max(now - lastFrame, 0);
    lastFrame = now;
    program.frame(elapsed);
  });
}

/** @type {Browser} */
const browser = {
  ...files,
  ...language,
  ...storage,
  ...text,
  address: () => (location.protocol.startsWith("http") ? location.origin + location.pathname : ""),
  today: () => new Date().toLocaleDateString("sv"), // Sweden writes 2026-03-01
  ownSettings: () => part("settings", HTMLScriptElement).text,
  isHandheld: () => matchMedia("(pointer: coarse)").matches,
  canFillTheScreen: () => Boolean(document.fullscreenEnabled),
  mirror: (json) => wishes && show(json, wishes),
  wantsLessMotion: () => lessMotion.matches,
  follow(next) {
    followScreen(next);
    keepAwake(next.awake);
    if (next.cursor !== wishes?.cursor) exhibit.style.cursor = next.cursor || next.mode === "ambient" ? "" : "none";
    if (next.language !== wishes?.language) {
      document.documentElement.lang = next.language;
      part("legal", HTMLElement).textContent = next.licenses;
      part("by-hand-cause", HTMLElement).textContent = next.copyByHand;
      part("by-hand-close", HTMLElement).textContent = next.close;
    }
    if (wishes && next.fullscreen !== wishes.fullscreen) void setFullscreen(next.fullscreen);
    wishes = next;
    wake();
  },
  awaitFrame(soon) {
    if (soon) return;
    cancelAnimationFrame(frameRequest);
    frameRequest = 0;
    dozeTimer = window.setTimeout(wake, dozeMilliseconds);
  },
  answer(result, succeeded) {
    answer = { text: result, succeeded };
  },
  fail(cause) {
    console.error(cause);
    if (wishes) wake();
    else throw new Error(cause);
  },
};

/** @param {boolean} fullscreen */
async function setFullscreen(fullscreen) {
  try {
    if (fullscreen) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    await Promise.resolve(); // the program may be in the middle of a call
    program.leaveFullscreen();
  }
}

/**
 * Gives the canvas one pixel for each of the screen's.
 * @param {ResizeObserverSize} [exact]
 * @returns {[width: number, height: number, density: number]}
 */
function fitCanvas(exact) {
  const box = canvas.getBoundingClientRect();
  const isSound = exact && Math.abs(exact.inlineSize - box.width * devicePixelRatio) < 2;
  const wanted = isSound ? [exact.inlineSize, exact.blockSize] : [box.width * devicePixelRatio, box.height * devicePixelRatio];
  const share = Math.min(1, longestSide / Math.max(...wanted));
  const [width, height] = wanted.map((side) => Math.max(Math.round(side * share), 1));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return [width, height, devicePixelRatio * share];
}

function followPage() {
  /** @param {ResizeObserverSize} [exact] */
  const resize = (exact) => {
    const [width, height, density] = fitCanvas(exact);
    const covered = visualViewport?.scale === 1 ? canvas.clientHeight - visualViewport.height : 0; // by a phone's keyboard
    program.resize(width, height, density, Math.max(Math.round(covered * density), 0));
    program.frame(0); // a canvas that has changed its size is blank
  };
  new ResizeObserver(([entry]) => resize(entry.devicePixelContentBoxSize?.[0])).observe(canvas);
  visualViewport?.addEventListener("resize", () => resize());
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => (resize(), watchDensity()), { once: true });
  watchDensity();

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // asks for it back
    program.setHasContext(false);
  });
  canvas.addEventListener("webglcontextrestored", () => program.setHasContext(true));
  lessMotion.addEventListener("change", () => program.reloadSettings());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || program.leaveFullscreen());
  document.addEventListener("visibilitychange", () => {
    lastFrame = performance.now();
    program.keep();
  });
  addEventListener("pagehide", () => program.keep());
}

async function unpackedProgram() {
  const digits = atob(part("program", HTMLScriptElement).text.trim());
  const bytes = new Uint8Array(digits.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = digits.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  addEventListener("hashchange", () => {
    exhibit.inert = location.hash === "#licenses";
    if (wishes?.mode !== "desk") location.reload();
  });
  if (location.hash === "#licenses") return;
  if (!document.createElement("canvas").getContext("webgl2")) return stand("no-webgl");
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return stand("too-old");
  const [wasmBinary] = await Promise.all([unpackedProgram(), text.loadFonts()]);
  program = await loadProgram({ wasmBinary, browser });
  program.start(...fitCanvas(), ...arrival());
  followPage();
  if (wishes?.mode === "desk") followHistory(program);
  if (wishes?.mode === "kiosk") runKiosk(program);
  if (wishes?.mode !== "ambient") {
    document.documentElement.classList.add("hands-on");
    followPointers(program);
    followMirror(program, hasJustPointed);
    followKeys(program, () => /** @type {Wishes} */ (wishes));
    files.followFiles(program);
  }
  globalThis.vivarium = {
    state: () => JSON.parse(program.state()),
    replay(journal) {
      program.replay(journal);
      if (!answer.succeeded) throw new Error(answer.text);
      return answer.text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
    },
  };
  stand("running");
}

start().catch((/** @type {unknown} */ error) => {
  stand("failed");
  throw error;
});
